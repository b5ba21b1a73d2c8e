package com.spawnite.wiki.internal.markdown.scan;

import java.util.ArrayList;
import java.util.List;

/** Parses the {@code key="value"} options after a fence's language or in a directive's braces. */
public final class Options {
  private Options() {}

  /**
   * One option.
   *
   * @param key empty for a value that stands alone
   * @param braced whether the value stands in braces
   */
  public record Option(String key, String value, boolean braced) {}

  public static List<Option> parse(String text) {
    List<Option> options = new ArrayList<>();
    Lookahead ahead = new Lookahead(text);
    int at = Chars.skipWhitespace(text, 0);
    while (at < text.length()) {
      int keyEnd = Chars.skipWord(text, at, "-_");
      int equals = Chars.skipSpaces(text, keyEnd);
      boolean keyed = keyEnd > at && Chars.at(text, equals) == '=';
      int start = keyed ? Chars.skipSpaces(text, equals + 1) : at;
      String closer = closerOf(Chars.at(text, start));
      int close = closer.isEmpty() ? -1 : ahead.find(closer, start + 1);
      int end = close < 0 ? Chars.skipTo(text, start, " \t\n") : close + 1;
      String value = close < 0 ? text.substring(start, end) : text.substring(start + 1, close);
      options.add(
          new Option(
              keyed ? text.substring(at, keyEnd) : "", value, close >= 0 && closer.equals("}")));
      at = Chars.skipWhitespace(text, Chars.skipRun(text, end, ','));
    }
    return options;
  }

  private static String closerOf(char opener) {
    return switch (opener) {
      case '"' -> "\"";
      case '\'' -> "'";
      case '“' -> "”";
      case '{' -> "}";
      default -> "";
    };
  }
}
