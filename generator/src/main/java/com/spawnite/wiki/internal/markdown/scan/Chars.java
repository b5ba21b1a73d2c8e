package com.spawnite.wiki.internal.markdown.scan;

/** Classifies ASCII characters, and skips over runs of them. */
public final class Chars {
  private Chars() {}

  /** Returns the character, or a line end for a position outside the text. */
  public static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
  }

  public static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isAlphanumeric(char c) {
    return isLetter(c) || isDigit(c);
  }

  public static boolean isPunctuation(char c) {
    return c > ' ' && c < 127 && !isAlphanumeric(c);
  }

  /** Tells Chinese, Japanese and Korean letters and their punctuation, which need no spaces. */
  public static boolean isCjk(int c) {
    return (c >= 0x2E80 && c <= 0xD7FF)
        || (c >= 0xFF00 && c <= 0xFFEF)
        || (c >= 0x20000 && c <= 0x3FFFF);
  }

  public static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  public static boolean isWhitespace(char c) {
    return isSpace(c) || c == '\n';
  }

  public static int skipSpaces(String text, int from) {
    int i = from;
    while (i < text.length() && isSpace(text.charAt(i))) {
      i++;
    }
    return i;
  }

  public static int skipWhitespace(String text, int from) {
    int i = from;
    while (i < text.length() && isWhitespace(text.charAt(i))) {
      i++;
    }
    return i;
  }

  public static int skipRun(String text, int from, char repeated) {
    int i = from;
    while (i < text.length() && text.charAt(i) == repeated) {
      i++;
    }
    return i;
  }

  /** Steps over ASCII letters, digits and any of the other characters given. */
  public static int skipWord(String text, int from, String others) {
    int i = from;
    while (i < text.length()
        && (isAlphanumeric(text.charAt(i)) || others.indexOf(text.charAt(i)) >= 0)) {
      i++;
    }
    return i;
  }

  /** Returns the position of the first of these characters, or the text's length. */
  public static int skipTo(String text, int from, String stops) {
    int i = from;
    while (i < text.length() && stops.indexOf(text.charAt(i)) < 0) {
      i++;
    }
    return i;
  }

  /** Returns where the range ends without its trailing white space. */
  public static int trimEnd(String text, int start, int end) {
    int i = end;
    while (i > start && isWhitespace(text.charAt(i - 1))) {
      i--;
    }
    return i;
  }

  public static int lineEnd(String text, int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  /** Returns whether only spaces are left on the line. */
  public static boolean endsLine(String text, int from) {
    return at(text, skipSpaces(text, from)) == '\n';
  }
}
