package com.spawnite.wiki.internal.value;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A number that keeps the digits it was written with: {@code 1.10} stays {@code 1.10}. */
public final class Numeral extends Number {
  private static final long serialVersionUID = 1L;

  private final String digits;

  /** Takes the text of a JSON number. */
  public Numeral(String digits) {
    this.digits = digits;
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
    return digits;
  }
}
