package com.spawnite.wiki.internal.text;

/** Keeps users' text as text in HTML. */
public final class Html {
  private Html() {}

  /** Returns the text, safe in an element's content and in a double-quoted attribute. */
  public static String escape(String text) {
    // Nearly all text has nothing to escape, which one pass tells sooner than four.
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c <= '>' && (c == '&' || c == '<' || c == '>' || c == '"')) {
        return text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
      }
    }
    return text;
  }

  public static StringBuilder escape(String text, StringBuilder out) {
    return out.append(escape(text));
  }

  /** Returns an attribute, with a space before it. */
  public static String attribute(String name, String value) {
    return " " + name + "=\"" + escape(value) + "\"";
  }
}
