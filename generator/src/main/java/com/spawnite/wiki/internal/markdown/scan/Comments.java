package com.spawnite.wiki.internal.markdown.scan;

/** The three ways to write a comment: HTML's, Obsidian's and MDX's. */
public final class Comments {
  private Comments() {}

  /** Returns the end of the comment that starts here, or -1. */
  public static int end(Lookahead ahead, int at, PageSource page) {
    String text = ahead.text();
    if (text.startsWith("<!--", at)) {
      return ahead.after("-->", at + 2);
    }
    if (text.startsWith("%%", at)) {
      return ahead.after("%%", at + 2);
    }
    if (page.isMdx() && Chars.at(text, at) == '{') {
      int open = Chars.skipWhitespace(text, at + 1);
      int close = text.startsWith("/*", open) ? ahead.after("*/", open + 2) : -1;
      int brace = close < 0 ? -1 : Chars.skipWhitespace(text, close);
      ahead.spend(brace - close);
      return Chars.at(text, brace) == '}' ? brace + 1 : -1;
    }
    return -1;
  }
}
