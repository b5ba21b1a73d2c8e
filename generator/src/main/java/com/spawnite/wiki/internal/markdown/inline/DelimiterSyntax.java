package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;

/** Parses emphasis, GitHub's {@code ~~strikethrough~~} and Obsidian's {@code ==marks==}. */
final class DelimiterSyntax {
  private DelimiterSyntax() {}

  static boolean parse(InlineReader in, int at) {
    String text = in.text;
    char mark = text.charAt(at);
    int end = Chars.skipRun(text, at, mark);
    int length = end - at;
    int before = at == 0 ? ' ' : text.codePointBefore(at);
    int after = end == text.length() ? ' ' : text.codePointAt(end);
    // A quoted value is a word, although it is written with punctuation: **:value{cooldown}**s.
    before = in.justBefore(at) instanceof Inline.Widget ? 'a' : before;
    after = in.page.widgetAt(text, end) != null ? 'a' : after;
    // With no spaces between words, punctuation says nothing of a run's side: **警告：**竜.
    boolean unspaced =
        mark != '_' && in.page.hasExtensions() && (Chars.isCjk(before) || Chars.isCjk(after));
    boolean opens = unspaced ? !isWhitespace(after) && !isClosing(after) : flanks(before, after);
    boolean closes = unspaced ? !isWhitespace(before) && !isOpening(before) : flanks(after, before);
    if (mark == '_' && opens && closes) {
      opens = isPunctuation(before);
      closes = isPunctuation(after);
    }
    // Ranges and comparisons stay as they are: 5~10, x==1.
    boolean inWord = Chars.isAlphanumeric(in.at(at - 1)) && Chars.isAlphanumeric(in.at(end));
    boolean fits =
        switch (mark) {
          case '=' -> length == 2 && !inWord;
          case '~' -> length == 2 || (length == 1 && !inWord);
          default -> true;
        };
    if (!fits || !(opens || closes)) {
      return in.pass(end);
    }
    Delimiter run = new Delimiter(mark, length, in.source.origin(at), opens, closes);
    in.delimiters.push(run);
    return in.take(at, end, run);
  }

  private static boolean flanks(int outside, int inside) {
    return !isWhitespace(inside)
        && (!isPunctuation(inside) || isWhitespace(outside) || isPunctuation(outside));
  }

  private static boolean isOpening(int c) {
    return Character.getType(c) == Character.START_PUNCTUATION;
  }

  private static boolean isClosing(int c) {
    return Character.getType(c) == Character.END_PUNCTUATION || "、。，：".indexOf(c) >= 0;
  }

  private static boolean isWhitespace(int c) {
    return c == '\n' || c == '\t' || c == '\f' || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  private static boolean isPunctuation(int c) {
    int type = Character.getType(c);
    // The categories of punctuation and of symbols are numbered in one row.
    return type >= Character.DASH_PUNCTUATION && type <= Character.FINAL_QUOTE_PUNCTUATION;
  }
}
