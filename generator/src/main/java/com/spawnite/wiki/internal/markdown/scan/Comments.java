package com.spawnite.wiki.internal.markdown.scan;

import com.spawnite.wiki.internal.problem.Code;

/** Finds the ends of comments in the syntax of HTML, Obsidian and MDX. */
public final class Comments {
  private Comments() {}

  /** Reports an HTML comment that starts here and has no end. */
  public static void reportUnclosed(int offset, PageSource page) {
    String message = "this comment is never closed, so it hides what follows it";
    page.report(Code.DROPPED_HTML, offset, message, "end it with -->");
  }

  /** Returns the end of the comment that starts here, or -1. */
  public static int end(Lookahead ahead, int at, PageSource page) {
    String text = ahead.text();
    if (text.startsWith("<!--", at)) {
      return ahead.after("-->", at + 2);
    }
    if (text.startsWith("%%", at)) {
      int close = ahead.find("%%", at + 2);
      boolean isText = close < 0 || (isPercentage(text, at) && isPercentage(text, close));
      return isText || isInCode(ahead, at, close) ? -1 : close + 2;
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

  /** Returns whether the signs follow a number, as in the format string {@code 50%% faster}. */
  private static boolean isPercentage(String text, int at) {
    return Chars.isDigit(Chars.at(text, at - 1)) && !Chars.isAlphanumeric(Chars.at(text, at + 2));
  }

  /** Returns whether the closing marks stand in a code span that opens after the opening ones. */
  private static boolean isInCode(Lookahead ahead, int open, int close) {
    String text = ahead.text();
    boolean inCode = false;
    for (int i = close - 1; i > open && text.charAt(i) != '\n'; i--) {
      inCode ^= text.charAt(i) == '`' && text.charAt(i - 1) != '`';
    }
    int tick = inCode ? ahead.find("`", close) : -1;
    int lineEnd = tick < 0 ? -1 : ahead.find("\n", close);
    return tick >= 0 && (lineEnd < 0 || tick < lineEnd);
  }
}
