package com.spawnite.wiki.internal.text;

/** Keeps users' text as text in HTML. */
public final class Html {
  private Html() {}

  /** Returns the text, safe in an element's content and in a double-quoted attribute. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  public static StringBuilder escape(String text, StringBuilder out) {
    return out.append(escape(text));
  }
}
