package com.spawnite.wiki.internal.markdown.scan;

import java.util.Locale;
import java.util.regex.Pattern;

/** Scans the parts of links and link definitions. Each scan returns the part's end, or -1. */
public final class LinkSyntax {
  private static final int LONGEST_LABEL = 999;
  private static final Pattern WHITE_SPACE = Pattern.compile("[ \t\n]+");
  // The specification allows a bound, and without one "[a](" repeated takes quadratic time.
  private static final int DEEPEST_PARENTHESES = 32;

  private LinkSyntax() {}

  public static int labelEnd(String text, int at) {
    if (Chars.at(text, at) != '[') {
      return -1;
    }
    int end = delimitedEnd(text, at, ']', "[");
    return end - at - 2 > LONGEST_LABEL ? -1 : end;
  }

  public static int destinationEnd(String text, int at) {
    if (Chars.at(text, at) == '<') {
      return delimitedEnd(text, at, '>', "<\n");
    }
    int depth = 0;
    int i = at;
    for (; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c <= ' ' || c == 127 || (c == ')' && depth == 0)) {
        break;
      } else if (c == '\\' && Chars.isPunctuation(Chars.at(text, i + 1))) {
        i++;
      } else if (c == '(' && ++depth > DEEPEST_PARENTHESES) {
        return -1;
      } else if (c == ')') {
        depth--;
      }
    }
    return depth == 0 ? i : -1;
  }

  public static int titleEnd(String text, int at) {
    char open = Chars.at(text, at);
    if (open == '(') {
      return delimitedEnd(text, at, ')', "(");
    }
    return open == '"' || open == '\'' ? delimitedEnd(text, at, open, "") : -1;
  }

  /** Reads a scanned destination, and its title where {@code titleEnd} is not -1. */
  public static LinkTarget target(SourceText in, int start, int end, int titleStart, int titleEnd) {
    String text = in.text();
    int angle = start < end && text.charAt(start) == '<' ? 1 : 0;
    return new LinkTarget(
        Escapes.unescape(text.substring(start + angle, end - angle)),
        titleEnd < 0 ? null : Escapes.unescape(text.substring(titleStart + 1, titleEnd - 1)),
        in.origin(start, end));
  }

  /** Returns a label in the form that is used for comparison, or "" if it is too long. */
  public static String key(String text, int start, int end) {
    if (end - start > LONGEST_LABEL) {
      return "";
    }
    String label = SourceText.of(text, start, end).text();
    String spaced = WHITE_SPACE.matcher(label).replaceAll(" ");
    return spaced.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
  }

  /** Returns the end of a footnote's {@code [^label]}, or -1. */
  public static int footnoteEnd(String text, int at) {
    if (!text.startsWith("[^", at)) {
      return -1;
    }
    int close = Chars.skipTo(text, at + 2, "[] \t\n");
    return close > at + 2 && Chars.at(text, close) == ']' ? close + 1 : -1;
  }

  /** Returns the end of a {@code [[wikilink]]}, or -1. */
  public static int wikiLinkEnd(String text, int at) {
    if (!text.startsWith("[[", at)) {
      return -1;
    }
    int close = Chars.skipTo(text, at + 2, "[]\n");
    return Chars.skipSpaces(text, at + 2) < close && text.startsWith("]]", close) ? close + 2 : -1;
  }

  /** Scans from an opening mark to its unescaped partner, with no forbidden character between. */
  public static int delimitedEnd(String text, int at, char close, String forbidden) {
    for (int i = at + 1; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == close) {
        return i + 1;
      } else if (c == '\\' && Chars.isPunctuation(Chars.at(text, i + 1))) {
        i++;
      } else if (forbidden.indexOf(c) >= 0) {
        break;
      }
    }
    return -1;
  }
}
