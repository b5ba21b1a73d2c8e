package com.spawnite.wiki.internal.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A number that keeps the digits it was written with: {@code 1.10} stays {@code 1.10}. */
public final class Numeral extends Number {
  private static final long serialVersionUID = 1L;

  private static final int SHOWN_DIGITS = 6;

  private final String digits;
  private final String shown;

  /** Takes the text of a JSON number. */
  public Numeral(String digits) {
    this(digits, digits);
  }

  private Numeral(String digits, String shown) {
    this.digits = digits;
    this.shown = shown;
  }

  /** Returns the same number, whose text has a fraction cut to six significant digits. */
  public Numeral rounded() {
    if (digits.length() <= SHOWN_DIGITS || digits.length() > 400) {
      return this;
    }
    BigDecimal exact = decimal();
    int extra = Math.min(exact.precision() - SHOWN_DIGITS, exact.scale());
    if (extra <= 0 || exact.scale() > 100) {
      return this;
    }
    BigDecimal cut = exact.setScale(exact.scale() - extra, RoundingMode.HALF_UP);
    return new Numeral(digits, cut.stripTrailingZeros().toPlainString());
  }

  /** Returns the digits as they were written. */
  public String digits() {
    return digits;
  }

  public BigDecimal decimal() {
    return new BigDecimal(digits);
  }

  @Override
  public int intValue() {
    return (int) longValue();
  }

  @Override
  public long longValue() {
    try {
      return Long.parseLong(digits);
    } catch (NumberFormatException notAWholeLong) {
      return (long) doubleValue();
    }
  }

  @Override
  public float floatValue() {
    return (float) doubleValue();
  }

  @Override
  public double doubleValue() {
    return Double.parseDouble(digits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Numeral numeral && digits.equals(numeral.digits);
  }

  @Override
  public int hashCode() {
    return digits.hashCode();
  }

  @Override
  public String toString() {
    return shown;
  }
}
