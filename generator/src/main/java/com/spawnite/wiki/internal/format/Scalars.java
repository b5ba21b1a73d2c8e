package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.value.Numeral;
import org.jspecify.annotations.Nullable;

/** Gives a type to text from a format that has none. */
final class Scalars {
  private Scalars() {}

  /** Returns a number or a boolean where JSON would write it just so, and otherwise the text. */
  static Object exact(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    return isJsonNumber(text) ? new Numeral(text) : text;
  }

  /** Reads a number, also as {@code +5}, {@code .5} or {@code 5.}; an id like 007 is none. */
  static @Nullable Numeral number(String text) {
    if (isJsonNumber(text)) {
      return new Numeral(text);
    }
    boolean negative = text.startsWith("-");
    String digits = negative || text.startsWith("+") ? text.substring(1) : text;
    if (digits.startsWith(".") && digits.length() > 1) {
      digits = "0" + digits;
    } else if (digits.endsWith(".") && digits.indexOf('.') == digits.length() - 1) {
      digits = digits.substring(0, digits.length() - 1);
    }
    return !digits.startsWith("-") && isJsonNumber(digits)
        ? new Numeral(negative ? "-" + digits : digits)
        : null;
  }

  private static boolean isJsonNumber(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int end = endOfDigits(text, start);
    if (end == start || (text.charAt(start) == '0' && end > start + 1)) {
      return false;
    }
    if (text.startsWith(".", end)) {
      start = end + 1;
      end = endOfDigits(text, start);
    }
    if (end > start && (text.startsWith("e", end) || text.startsWith("E", end))) {
      start = end + (text.startsWith("-", end + 1) || text.startsWith("+", end + 1) ? 2 : 1);
      end = endOfDigits(text, start);
      // A hash such as 12e4567 is no quantity.
      if (end - start > 3) {
        return false;
      }
    }
    return end > start && end == text.length();
  }

  private static int endOfDigits(String text, int start) {
    int i = start;
    while (i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9') {
      i++;
    }
    return i;
  }
}
