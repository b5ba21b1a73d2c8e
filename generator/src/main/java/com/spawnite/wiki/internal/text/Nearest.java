package com.spawnite.wiki.internal.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the name that a misspelt one most likely meant. A look-up compares only a bounded number of
 * names, those that begin or end most like the given one, so many misses stay cheap.
 */
public final class Nearest {
  private static final int COMPARE_ALL_BELOW = 64;
  private static final int NEIGHBOURS = 3;
  private static final int LONGEST_COMPARED = 120;

  private final Map<String, String> byKey = new HashMap<>();
  private final String[] forwards;
  private final String[] backwards;

  public Nearest(Collection<String> names) {
    for (String name : names) {
      byKey.merge(key(name), name, (a, b) -> a.compareTo(b) <= 0 ? a : b);
    }
    forwards = byKey.keySet().stream().sorted().toArray(String[]::new);
    backwards = byKey.keySet().stream().map(Nearest::reversed).sorted().toArray(String[]::new);
  }

  /** Returns the closest name, or null where none is close. */
  public @Nullable String to(String misspelt) {
    String wanted = key(misspelt);
    String best = null;
    int bestDistance = Math.max(2, wanted.length() / 2) + 1;
    for (String candidate : candidates(wanted)) {
      int distance = distance(wanted, candidate, bestDistance);
      if (distance < bestDistance && distance < Math.max(wanted.length(), candidate.length())) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return best == null ? null : byKey.get(best);
  }

  /** Returns the name that differs from this by one edit or one swap of letters, or null. */
  public @Nullable String withinOneEdit(String misspelt) {
    String nearest = to(misspelt);
    if (nearest == null) {
      return null;
    }
    char[] typed = key(misspelt).toCharArray();
    char[] meant = key(nearest).toCharArray();
    int at = Arrays.mismatch(typed, meant);
    boolean isSwap =
        at >= 0
            && at + 1 < Math.min(typed.length, meant.length)
            && typed[at] == meant[at + 1]
            && typed[at + 1] == meant[at]
            && Arrays.equals(typed, at + 2, typed.length, meant, at + 2, meant.length);
    return isSwap || distance(key(misspelt), key(nearest), 2) < 2 ? nearest : null;
  }

  /** Returns the name that this is a slip of the keyboard for, or null. A long one may have two. */
  public @Nullable String slipFor(String misspelt) {
    String nearest = to(misspelt);
    boolean isLong = nearest != null && Math.min(key(misspelt).length(), key(nearest).length()) > 5;
    return isLong && distance(key(misspelt), key(requireNonNull(nearest)), 3) < 3
        ? nearest
        : withinOneEdit(misspelt);
  }

  /** Returns a hint that names the closest name, or {@code otherwise} where none is close. */
  public String hint(String misspelt, String otherwise) {
    String nearest = to(misspelt);
    return nearest == null ? otherwise : "did you mean \"" + nearest + "\"?";
  }

  private List<String> candidates(String wanted) {
    if (forwards.length < COMPARE_ALL_BELOW) {
      return Arrays.asList(forwards);
    }
    List<String> candidates = new ArrayList<>(around(forwards, wanted));
    for (String key : around(backwards, reversed(wanted))) {
      candidates.add(reversed(key));
    }
    return candidates;
  }

  private static List<String> around(String[] sorted, String key) {
    int found = Arrays.binarySearch(sorted, key);
    int at = found >= 0 ? found : -found - 1;
    return Arrays.asList(sorted)
        .subList(Math.max(0, at - NEIGHBOURS), Math.min(sorted.length, at + NEIGHBOURS));
  }

  private static String key(String name) {
    String loose = Words.loose(name);
    return loose.substring(Math.max(0, loose.length() - LONGEST_COMPARED));
  }

  private static String reversed(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  /** Returns the edit distance, or {@code limit} as soon as it cannot be less than that. */
  private static int distance(String a, String b, int limit) {
    if (Math.abs(a.length() - b.length()) >= limit) {
      return limit;
    }
    int[] row = new int[b.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      int least = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
        least = Math.min(least, row[j]);
      }
      if (least >= limit) {
        return limit;
      }
    }
    return row[b.length()];
  }
}
