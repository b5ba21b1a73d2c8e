package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.api.internal.LoopbackServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The thread that loads the site again whenever its input changes. */
public final class Rebuilder implements AutoCloseable {
  /** One save causes several events. After a pause this long, the save counts as finished. */
  private static final long QUIET_MILLIS = 8;

  private static final Duration LONGEST_BURST = Duration.ofMillis(200);
  private static final long SWEEP_MILLIS = 1000;

  /** The pause between two checks of every input is at least this many times as long as a check. */
  private static final int SWEEP_SHARE = 50;

  private final LiveSite site;
  private final BlockingQueue<Path> events = new LinkedBlockingQueue<>();
  private final Thread thread = LoopbackServer.daemon("spawnite-wiki-rebuilder", this::run);
  private long sweepPauseMillis = SWEEP_MILLIS;

  public Rebuilder(LiveSite site) {
    this.site = site;
  }

  public void start() {
    thread.start();
  }

  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join(5000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try (Watcher watcher = new Watcher(site.roots(), events::add)) {
      site.reload();
      while (!Thread.currentThread().isInterrupted()) {
        Inputs inputs = site.inputs();
        // What changed before the new watches were in place made no event.
        boolean missed = watcher.follow(inputs.folders()) && inputs.areStale();
        if (missed || awaitChange()) {
          awaitQuiet();
          site.showSavedPages();
          site.reload();
        }
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  /** Waits for an event about an input. If none comes in time, checks every input. */
  private boolean awaitChange() throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(sweepPauseMillis);
    for (long left = 1; left > 0; left = deadline - System.nanoTime()) {
      Path path = events.poll(left, TimeUnit.NANOSECONDS);
      if (path != null && site.inputs().dependOn(path)) {
        return true;
      }
    }
    long start = System.nanoTime();
    boolean stale = site.inputs().areStale();
    long took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    sweepPauseMillis = Math.max(SWEEP_MILLIS, took * SWEEP_SHARE);
    return stale;
  }

  private void awaitQuiet() throws InterruptedException {
    long deadline = System.nanoTime() + LONGEST_BURST.toNanos();
    while (events.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) != null
        && System.nanoTime() - deadline < 0) {
      events.clear();
    }
  }
}
