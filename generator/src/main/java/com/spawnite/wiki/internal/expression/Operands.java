package com.spawnite.wiki.internal.expression;

import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Truth;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an operand as the type that an operator or a filter needs. */
public final class Operands {
  static final MathContext PRECISION = MathContext.DECIMAL128;

  /** A fraction with this many digits comes of a division that does not end. */
  private static final int ENDLESS_DIGITS = 28;

  private static final int MOST_DIGITS = 400;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,99}(\\.\\d{0,99})?|\\.\\d{1,99})([eE][-+]?\\d{1,2})?");

  private static final Pattern TWO_READINGS =
      Pattern.compile("[-+]?\\d++(?:(?:[, ]\\d++)++|(?:\\.\\d{3}){2,}+)");

  private Operands() {}

  /** Nothing, zero, a word for false, and an empty text, list or object are false. */
  public static boolean isTrue(@Nullable Object value) {
    if (value instanceof Number number) {
      return number.doubleValue() != 0;
    }
    return !isEmpty(value)
        && !(Values.isScalar(value) && Boolean.FALSE.equals(Truth.of(String.valueOf(value))));
  }

  /** Tells whether a text may be one number or another, as {@code 1,250} may, or a list. */
  public static boolean hasTwoReadings(@Nullable Object value) {
    return value instanceof String text && TWO_READINGS.matcher(text).matches();
  }

  /** Refuses to calculate with such a text, and returns any other value. */
  static @Nullable Object requireOneReading(@Nullable Object value) {
    if (hasTwoReadings(value)) {
      throw new ExpressionException(
          describe(value) + " has two readings, so it is no number until its source gives decimal",
          "name the file as { path: …, decimal: \".\" }, or with decimal: \",\"");
    }
    return value;
  }

  /** Returns a number, or the number that a text spells, or else null. */
  public static @Nullable Numeral parseNumber(@Nullable Object value) {
    if (value instanceof String text && NUMBER.matcher(text.strip()).matches()) {
      return new Numeral(new BigDecimal(text.strip()).toPlainString());
    }
    return value instanceof Number && plain(value) instanceof Numeral numeral ? numeral : null;
  }

  static boolean isEmpty(@Nullable Object value) {
    return value == null
        || (value instanceof String text && text.isBlank())
        || (value instanceof List<?> list && list.isEmpty())
        || (value instanceof Map<?, ?> map && map.isEmpty());
  }

  static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return new Numeral(settled(number).stripTrailingZeros().toPlainString());
    }
    return value instanceof LazyObject object ? object.whole() : value;
  }

  /** Cuts an endless fraction short, so that {@code 10 / 3 * 3} is 10. */
  static BigDecimal settled(BigDecimal number) {
    return number.scale() > 0 && number.precision() >= ENDLESS_DIGITS
        ? number.round(MathContext.DECIMAL64)
        : number;
  }

  /** Returns a number, or null for nothing, as which an empty cell counts. */
  static @Nullable BigDecimal number(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return number;
    }
    if (value instanceof Number && value.toString().length() <= MOST_DIGITS) {
      try {
        return bounded(
            value instanceof Numeral it ? it.decimal() : new BigDecimal(value.toString()));
      } catch (NumberFormatException e) {
        throw tooManyDigits();
      }
    }
    if (value == null || (value instanceof String text && text.isBlank())) {
      return null;
    }
    if (isSigned(value)) {
      return number(parseNumber(value));
    }
    requireOneReading(value);
    throw value instanceof Number
        ? tooManyDigits()
        : new ExpressionException(
            describe(value) + " is not a number",
            "\"| number\" reads a number from a text; for a sheet's cell, give its source a decimal");
  }

  static BigDecimal bounded(BigDecimal number) {
    if (number.signum() == 0) {
      return BigDecimal.ZERO;
    }
    if (Math.abs((long) number.precision() - number.scale()) > MOST_DIGITS) {
      throw tooManyDigits();
    }
    return number;
  }

  private static ExpressionException tooManyDigits() {
    return new ExpressionException(
        "a number has more than " + MOST_DIGITS + " digits", "use smaller numbers");
  }

  static int integer(@Nullable Object value, int otherwise) {
    BigDecimal number = number(value);
    try {
      return number == null ? otherwise : number.intValueExact();
    } catch (ArithmeticException e) {
      throw new ExpressionException(
          describe(value) + " is not a small whole number", "give one, such as 2");
    }
  }

  /** Returns a single value as text. Nothing is the empty text. */
  static String text(@Nullable Object value) {
    if (value != null && !Values.isScalar(value)) {
      throw new ExpressionException(
          describe(value) + " is not a text", "read one of its values, or use \"| join(', ')\"");
    }
    return value == null ? "" : String.valueOf(plain(value));
  }

  /** Returns a list's items. Any other value stands for a list of one, as it does in a path. */
  static List<@Nullable Object> items(@Nullable Object value) {
    return value == null || value instanceof List<?>
        ? Values.list(value)
        : Collections.singletonList(plain(value));
  }

  static String describe(@Nullable Object value) {
    Object shown = value instanceof BigDecimal ? plain(value) : value;
    return shown == null ? "nothing" : Values.describe(shown);
  }

  /** Tells whether a text is a number with a plus, as a sheet keeps a bonus. */
  static boolean isSigned(@Nullable Object value) {
    return value instanceof String text && text.startsWith("+") && NUMBER.matcher(text).matches();
  }
}
