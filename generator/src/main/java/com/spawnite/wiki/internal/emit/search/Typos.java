package com.spawnite.wiki.internal.emit.search;

/** What counts as a slip of the finger, as in {@code names.js}. */
final class Typos {
  private static final int SHORTEST = 4;

  private Typos() {}

  /** Allows one letter added, dropped or changed, or two neighbours swapped. */
  static boolean isOneEdit(String name, String typed) {
    int a = name.length();
    int b = typed.length();
    if (Math.max(a, b) < SHORTEST || Math.abs(a - b) > 1) {
      return false;
    }
    int start = 0;
    while (start < a && start < b && name.charAt(start) == typed.charAt(start)) {
      start++;
    }
    while (a > start && b > start && name.charAt(a - 1) == typed.charAt(b - 1)) {
      a--;
      b--;
    }
    return (a - start <= 1 && b - start <= 1)
        || (a - start == 2
            && a == b
            && name.charAt(start) == typed.charAt(start + 1)
            && name.charAt(start + 1) == typed.charAt(start));
  }
}
