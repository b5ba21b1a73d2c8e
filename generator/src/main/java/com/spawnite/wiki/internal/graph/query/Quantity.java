package com.spawnite.wiki.internal.graph.query;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as people write it in text: {@code -12.5%}, {@code $1,200} or {@code 1.5 kg}.
 *
 * @param unit empty for a plain number
 */
record Quantity(BigDecimal number, String unit) {
  /** {@code table-rows.js} reads the same. */
  private static final Pattern WRITTEN =
      Pattern.compile(
          "([-+−]?)(\\p{Sc}?)"
              + "((?:\\d{1,3}(?:,\\d{3}){1,30}|\\d{1,100})(?:\\.\\d{1,100})?(?:[eE][-+]?\\d{1,4})?)"
              + " ?([%‰°×\\p{Sc}\\p{L}]{0,3})");

  /** Returns null for other text. */
  static @Nullable Quantity parse(String text) {
    Matcher parts = WRITTEN.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    BigDecimal size = new BigDecimal(parts.group(3).replace(",", ""));
    boolean isNegative = !parts.group(1).isEmpty() && !parts.group(1).equals("+");
    return new Quantity(isNegative ? size.negate() : size, parts.group(2) + parts.group(4));
  }
}
