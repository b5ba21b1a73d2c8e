package com.spawnite.wiki.internal.markdown.inline;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The stack of unmatched delimiter runs, which pairs them by CommonMark's rules. */
final class Delimiters {
  private static final String MARKS = "*_~=";

  private @Nullable Delimiter last;

  @Nullable Delimiter last() {
    return last;
  }

  void push(Delimiter run) {
    run.previous = last;
    if (last != null) {
      last.next = run;
    }
    last = run;
  }

  /** Pairs the runs that follow the given one, and then removes them from the stack. */
  void pair(@Nullable Delimiter bottom) {
    int floor = bottom == null ? -1 : bottom.at;
    Delimiter closer = null;
    for (Delimiter run = last; run != null && run.at > floor; run = run.previous) {
      closer = run;
    }
    if (closer == null) {
      return;
    }
    // For each kind of closer, this holds the position up to which no opener was found.
    int[] floors = new int[MARKS.length() * 6];
    Arrays.fill(floors, floor);
    while (closer != null) {
      int sort = MARKS.indexOf(closer.mark) * 6 + (closer.canOpen ? 3 : 0) + closer.length % 3;
      Delimiter opener = closer.canClose ? opener(closer, floors[sort]) : null;
      if (opener != null) {
        join(opener, closer);
      } else if (closer.canClose) {
        floors[sort] = closer.at - 1;
      }
      if (opener == null || closer.left == 0) {
        if (closer.left == 0 || !closer.canOpen) {
          remove(closer);
        }
        closer = closer.next;
      }
    }
    last = bottom;
    if (bottom != null) {
      bottom.next = null;
    }
  }

  private static @Nullable Delimiter opener(Delimiter closer, int floor) {
    for (Delimiter run = closer.previous; run != null && run.at > floor; run = run.previous) {
      if (run.mark == closer.mark && run.canOpen && fit(run, closer)) {
        return run;
      }
    }
    return null;
  }

  private static boolean fit(Delimiter opener, Delimiter closer) {
    if (closer.mark == '~' || closer.mark == '=') {
      return opener.length == closer.length;
    }
    return !(opener.canClose || closer.canOpen)
        || closer.length % 3 == 0
        || (opener.length + closer.length) % 3 != 0;
  }

  private static void join(Delimiter opener, Delimiter closer) {
    int used = opener.left >= 2 && closer.left >= 2 ? 2 : 1;
    opener.opens.add(
        switch (opener.mark) {
          case '~' -> "del";
          case '=' -> "mark";
          default -> used == 2 ? "strong" : "em";
        });
    closer.closes++;
    opener.left -= used;
    closer.left -= used;
    opener.next = closer;
    closer.previous = opener;
    if (opener.left == 0) {
      remove(opener);
    }
  }

  private static void remove(Delimiter run) {
    if (run.previous != null) {
      run.previous.next = run.next;
    }
    if (run.next != null) {
      run.next.previous = run.previous;
    }
  }
}
