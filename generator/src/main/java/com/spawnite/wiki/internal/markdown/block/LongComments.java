package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Comments;
import com.spawnite.wiki.internal.markdown.scan.PageSource;

/**
 * Finds the comments that open inside a line of prose and close on a later one, before the lines
 * between can start blocks of their own.
 */
final class LongComments {
  private final Blocks blocks;
  private final PageSource page;
  private final String text;
  private int nextOpener = -1;

  LongComments(Blocks blocks) {
    this.blocks = blocks;
    this.page = blocks.page();
    this.text = page.text();
  }

  void findIn(Line line) {
    int at = Math.max(line.start(), blocks.hiddenUntil());
    if (nextOpener < at) {
      int mdxOpener = page.isMdx() ? next("{/*", at) : text.length();
      nextOpener = Math.min(mdxOpener, Math.min(next("%%", at), next("<!--", at)));
    }
    while (nextOpener < line.end() && at < line.end()) {
      int end = text.charAt(at) == '`' ? -1 : Comments.end(page.lookahead(), at, page);
      if (end > line.end() && isRealComment(line, at, end)) {
        blocks.hide(at, end);
        page.openLongComment(at);
      } else if (end < 0 || end > line.end()) {
        end = step(at, line.end());
      }
      at = end;
    }
  }

  private int next(String marker, int from) {
    int found = page.hasExtensions() ? page.lookahead().find(marker, from) : -1;
    return found < 0 ? text.length() : found;
  }

  /** Steps over an escape, a code span or one character. */
  private int step(int at, int lineEnd) {
    if (text.charAt(at) != '`') {
      return at + (text.charAt(at) == '\\' ? 2 : 1);
    }
    int start = Chars.skipRun(text, at, '`');
    int close = page.lookahead().find(text.substring(at, start), start);
    return close < 0 || close > lineEnd ? lineEnd : close + start - at;
  }

  /** Returns whether a comment really starts here, since prose may just mention its marker. */
  private boolean isRealComment(Line line, int at, int end) {
    boolean mentioned =
        text.charAt(at) == '%'
            ? Chars.isDigit(Chars.at(text, at - 1)) || isTableRow(line)
            : next("<!--", at + 1) < end;
    return !mentioned && !endsInFence("```", at, end) && !endsInFence("~~~", at, end);
  }

  private boolean isTableRow(Line line) {
    return text.charAt(line.start()) == '|'
        || line.matched().getBlockParser().getBlock() instanceof Table;
  }

  private boolean endsInFence(String marks, int at, int end) {
    boolean inFence = false;
    for (int fence = next(marks, at); fence < end; ) {
      inFence = !inFence;
      fence = next(marks, Chars.skipRun(text, fence, marks.charAt(0)));
    }
    return inFence;
  }
}
