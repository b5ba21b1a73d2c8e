package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.value.Numeral;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a type to text from a format that has none. */
public final class Scalars {
  /** The exponent has three digits at most, since a hash such as 12e4567 is not a quantity. */
  private static final Pattern JSON_NUMBER =
      Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?(?:[eE][-+]?\\d{1,3})?");

  private Scalars() {}

  /** Returns a number or a boolean where JSON would write it just so, and otherwise the text. */
  public static Object exact(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    return isJsonNumber(text) ? new Numeral(text) : text;
  }

  /** Reads a number, also as {@code +5}, {@code .5} or {@code 5.}; an id like 007 is none. */
  public static @Nullable Numeral number(String text) {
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
    return !text.isEmpty() && text.charAt(0) <= '9' && JSON_NUMBER.matcher(text).matches();
  }
}
