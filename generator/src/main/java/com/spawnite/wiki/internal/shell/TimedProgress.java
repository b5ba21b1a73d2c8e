package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.request.Progress;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Shows progress only once a build has turned out slow, and then at a steady pace. */
public final class TimedProgress implements Progress {
  private static final long QUIET_MILLIS = 2_000;
  private static final long BAR_MILLIS = 100;
  private static final long LOG_MILLIS = 5_000;
  private static final int BAR_WIDTH = 24;

  private final Consumer<String> out;
  private final boolean asBar;
  private final LongSupplier clock;
  private volatile long next;
  private boolean shown;

  /**
   * Starts the clock.
   *
   * @param out takes whole lines; or, for a bar, text that redraws one line of a terminal
   * @param clock tells milliseconds
   */
  public TimedProgress(Consumer<String> out, boolean asBar, LongSupplier clock) {
    this.out = out;
    this.asBar = asBar;
    this.clock = clock;
    this.next = clock.getAsLong() + QUIET_MILLIS;
  }

  @Override
  public void report(String stage, int done, int total) {
    if (clock.getAsLong() >= next) {
      show(stage, done, total);
    }
  }

  private synchronized void show(String stage, int done, int total) {
    long now = clock.getAsLong();
    if (now >= next) {
      next = now + (asBar ? BAR_MILLIS : LOG_MILLIS);
      shown = true;
      int filled = (int) ((long) done * BAR_WIDTH / total);
      String bar = " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] ";
      out.accept(
          asBar
              ? "\r" + stage + bar + done + "/" + total + "\033[K"
              : stage + ": " + done + " of " + total);
    }
  }

  /** Takes the bar off the terminal. */
  public synchronized void finish() {
    if (shown && asBar) {
      out.accept("\r\033[K");
    }
  }
}
