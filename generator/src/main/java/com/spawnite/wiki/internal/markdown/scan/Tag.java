package com.spawnite.wiki.internal.markdown.scan;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An opening or closing tag of HTML or of a component. Its positions are in the scanned text. */
public record Tag(
    String name,
    boolean closing,
    boolean selfClosing,
    List<Attribute> attributes,
    int start,
    int end) {

  /** How an attribute's value is written. */
  public enum Form {
    /** No value at all. */
    BARE,
    /** As in HTML, with character references. */
    HTML,
    /** A JavaScript string in braces; the value is the string's. */
    STRING,
    /** Any other JavaScript in braces; the value is its code. */
    CODE
  }

  /** An attribute, with the position of its value inside any quotes. */
  public record Attribute(String name, String value, Form form, int start, int end) {}

  public String lowerName() {
    return name.toLowerCase(Locale.ROOT);
  }

  public @Nullable Attribute attribute(String wanted) {
    for (Attribute attribute : attributes) {
      if (attribute.name.equalsIgnoreCase(wanted)) {
        return attribute;
      }
    }
    return null;
  }
}
