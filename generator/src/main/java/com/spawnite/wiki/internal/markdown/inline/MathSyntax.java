package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.text.Html;

/** A formula in TeX. The page holds its exact text, which the site's script hands to KaTeX. */
public final class MathSyntax {
  private MathSyntax() {}

  /** Returns a formula's element, and notes that the page has one. */
  public static String html(String tex, boolean display, PageSource page) {
    page.noteFormula();
    return (display ? "<span class=\"formula formula-display\">" : "<span class=\"formula\">")
        + Html.escape(tex)
        + "</span>";
  }

  /** Parses {@code $…$}, {@code $$…$$} and GitHub's {@code $`…`$}. */
  static boolean parse(InlineReader in, int at) {
    int start = Chars.skipRun(in.text, at, '$');
    int marks = start - at;
    if (marks > 2 || Chars.isAlphanumeric(in.at(at - 1))) {
      return in.pass(start);
    }
    boolean quoted = marks == 1 && in.at(start) == '`';
    int close = nextMark(in.text, quoted ? start + 1 : start);
    int end = close + (quoted ? 2 : marks);
    boolean closed =
        quoted ? in.text.startsWith("`$", close) : Chars.skipRun(in.text, close, '$') == end;
    if (!closed || (marks == 1 && !quoted && isProse(in, start, close))) {
      return in.pass(start);
    }
    String tex = in.text.substring(quoted ? start + 1 : start, close).strip();
    return tex.isEmpty()
        ? in.pass(start)
        : in.take(at, end, new Inline.Drawn(html(tex, marks == 2, in.page), tex, tex));
  }

  /** Finds the next dollar sign or backtick, so that no formula ends inside a code span. */
  private static int nextMark(String text, int from) {
    int i = from;
    while (i < text.length() && text.charAt(i) != '$' && text.charAt(i) != '`') {
      i += text.charAt(i) == '\\' ? 2 : 1;
    }
    return i;
  }

  /** Tells prices and variables from a formula: {@code $5 or $10}, {@code $HOME/$USER}. */
  private static boolean isProse(InlineReader in, int start, int close) {
    return " \t\n:*,.)".indexOf(in.at(start)) >= 0
        || " \t\n/(".indexOf(in.at(close - 1)) >= 0
        || Chars.isAlphanumeric(in.at(close + 1))
        || in.at(close + 1) == '{'
        || in.page.widgetAt(in.text, close + 1) != null;
  }
}
