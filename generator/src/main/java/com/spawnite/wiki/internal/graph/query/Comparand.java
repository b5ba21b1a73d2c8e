package com.spawnite.wiki.internal.graph.query;

import com.spawnite.wiki.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A value's text as a query compares it: numbers as numbers, and before words.
 *
 * @param quantity null for text that is no number
 */
record Comparand(String text, @Nullable Quantity quantity) implements Comparable<Comparand> {
  static Comparand of(String text) {
    return new Comparand(text, Quantity.parse(text));
  }

  /** Returns null for text that is no number. */
  @Nullable String unit() {
    return quantity == null ? null : quantity.unit();
  }

  @Override
  public int compareTo(Comparand other) {
    if (quantity != null && other.quantity != null) {
      int order = quantity.number().compareTo(other.quantity.number());
      return order != 0 ? order : quantity.unit().compareTo(other.quantity.unit());
    }
    return quantity == null && other.quantity == null
        ? Words.NATURAL_ORDER.compare(text, other.text)
        : quantity == null ? 1 : -1;
  }
}
