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
  public record Attribute(String name, String value, Form form, int start, int end) {
    /** Returns the value with its character references decoded. */
    public String text() {
      return form == Form.HTML ? Escapes.decodeHtml(value, true) : value;
    }

    /** Returns whether the value is the address of a single image, sound or video. */
    public boolean isMedium() {
      return name.equalsIgnoreCase("src")
          || name.equalsIgnoreCase("poster")
          || (name.equalsIgnoreCase("srcset")
              && Chars.skipTo(value, 0, ", \t\n") == value.length());
    }
  }

  /** Returns an attribute's text, which is empty if the attribute is missing or is code. */
  public String text(String attributeName) {
    Attribute attribute = attribute(attributeName);
    return attribute == null || attribute.form == Form.CODE ? "" : attribute.text();
  }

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
