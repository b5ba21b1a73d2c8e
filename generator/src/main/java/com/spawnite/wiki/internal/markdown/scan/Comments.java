package com.spawnite.wiki.internal.markdown.scan;

import com.spawnite.wiki.internal.base.Code;

/** The three ways to write a comment: HTML's, Obsidian's and MDX's. */
public final class Comments {
  private Comments() {}

  /** Reports an HTML comment that starts here and has no end. */
  public static void reportUnclosed(int offset, PageSource page) {
    page.report(
        Code.DROPPED_HTML,
        offset,
        "this comment is never closed, so it hides what follows it",
        "end it with -->");
  }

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
