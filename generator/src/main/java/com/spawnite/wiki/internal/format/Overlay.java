package com.spawnite.wiki.internal.format;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays one file's values over another's. Each value keeps the place where it was written. */
public final class Overlay {
  private Overlay() {}

  /**
   * Merges objects deeply, with the lower one's keys first. Any other value replaces the lower one,
   * and null removes it.
   */
  public static @Nullable Object of(DataNode upper, DataNode lower) {
    if (!upper.isObject() || !lower.isObject()) {
      return upper.value();
    }
    Set<String> keys = new LinkedHashSet<>(lower.object().keySet());
    keys.addAll(upper.object().keySet());
    DataMap merged = new DataMap(upper.place().file(), false);
    for (String key : keys) {
      boolean isUpper = upper.object().containsKey(key);
      if (!upper.get(key).isEmptyKey() || !lower.get(key).isPresent()) {
        merged.put(key, isUpper ? of(upper.get(key), lower.get(key)) : lower.get(key).value());
        merged.positions.add((isUpper ? upper : lower).get(key).place());
      }
    }
    return merged;
  }
}
