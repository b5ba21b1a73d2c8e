package com.spawnite.wiki.internal.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs the items of two lists in order, so that the pairs are as alike as they can be. */
final class Alignment {
  /** Comparing each item with each other is quadratic, so longer lists are paired by position. */
  private static final int MOST_COMPARISONS = 10_000;

  /** The positions of one item before and after; -1 where it was added or removed. */
  record Pair(int before, int after) {}

  private Alignment() {}

  static List<Pair> of(List<@Nullable Object> before, List<@Nullable Object> after) {
    int rows = before.size();
    int columns = after.size();
    int[][] best = (long) rows * columns > MOST_COMPARISONS ? null : scores(before, after);
    List<Pair> pairs = new ArrayList<>();
    int i = 0;
    int j = 0;
    while (i < rows || j < columns) {
      boolean canPair =
          i < rows
              && j < columns
              && (best == null
                  || best[i][j] == best[i + 1][j + 1] + likeness(before.get(i), after.get(j)));
      if (canPair) {
        pairs.add(new Pair(i++, j++));
      } else if (j == columns || (i < rows && best != null && best[i][j] == best[i + 1][j])) {
        pairs.add(new Pair(i++, -1));
      } else {
        pairs.add(new Pair(-1, j++));
      }
    }
    return pairs;
  }

  /** Returns the best total likeness from each two positions to the ends of the lists. */
  private static int[][] scores(List<@Nullable Object> before, List<@Nullable Object> after) {
    int[][] best = new int[before.size() + 1][after.size() + 1];
    for (int i = before.size() - 1; i >= 0; i--) {
      for (int j = after.size() - 1; j >= 0; j--) {
        int paired = best[i + 1][j + 1] + likeness(before.get(i), after.get(j));
        best[i][j] = Math.max(paired, Math.max(best[i + 1][j], best[i][j + 1]));
      }
    }
    return best;
  }

  /** Counts the values that two items share. A word names an item better than a number does. */
  private static int likeness(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Map<?, ?> first && b instanceof Map<?, ?> second) {
      return first.entrySet().stream()
          .mapToInt(field -> likeness(field.getValue(), second.get(field.getKey())))
          .sum();
    }
    if (!ValueDiff.isSame(a, b)) {
      return 0;
    }
    return a instanceof String ? 3 : 1;
  }
}
