package com.spawnite.wiki.internal.value;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tries several ways to find one thing. */
public final class Firsts {
  private Firsts() {}

  /** Returns what the first of these items gives, of those that give anything, or else null. */
  public static <T, R> @Nullable R of(Iterable<T> items, Function<T, @Nullable R> find) {
    for (T item : items) {
      R found = find.apply(item);
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
