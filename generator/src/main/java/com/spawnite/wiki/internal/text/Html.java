package com.spawnite.wiki.internal.text;

import org.jspecify.annotations.Nullable;

/** Keeps users' text as text in HTML. */
public final class Html {
  private Html() {}

  /** Returns the text, safe in an element's content and in a double-quoted attribute. */
  public static String escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (entity(text.charAt(i)) != null) {
        return escape(text, new StringBuilder(text.length() + 16)).toString();
      }
    }
    return text;
  }

  public static StringBuilder escape(String text, StringBuilder out) {
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      String entity = entity(text.charAt(i));
      if (entity != null) {
        out.append(text.substring(copied, i)).append(entity);
        copied = i + 1;
      }
    }
    return out.append(text.substring(copied));
  }

  private static @Nullable String entity(char c) {
    if (c > '>') {
      return null;
    }
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      default -> null;
    };
  }
}
