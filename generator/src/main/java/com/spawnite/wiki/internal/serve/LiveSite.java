package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.internal.pipeline.Purpose;
import com.spawnite.wiki.internal.pipeline.Versions;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last good site, and the problems of the input as it is now. Loads never overlap. */
public final class LiveSite implements AutoCloseable {
  private static final Duration LONGEST_DROPPING = Duration.ofSeconds(2);

  /** A page shows a running game as it was at most this long ago. */
  private static final Duration FRESH = Duration.ofMillis(250);

  /** An author saves few pages at once. If more change, the rest wait for the full load. */
  private static final int MOST_SHOWN_EARLY = 8;

  private final WikiRequest request;
  private final Path folder;
  private final Loader loader;
  private final @Nullable LiveWorld game;
  private final BiConsumer<List<String>, List<Problem>> listener;
  private final ChangeFeed feed = new ChangeFeed();
  private final Renames renames = new Renames();
  private volatile Inputs inputs = Inputs.NONE;
  private volatile @Nullable Preview good;
  private volatile List<Source> sources = List.of();
  private volatile long loadedAt;
  private volatile boolean isStale;
  private volatile boolean closed;

  public LiveSite(
      WikiRequest request,
      @Nullable LiveWorld game,
      BiConsumer<List<String>, List<Problem>> listener) {
    this.request = request;
    this.folder = NativePaths.real(request.folder());
    this.loader = Versions.loader(request, Purpose.PREVIEW, null);
    this.game = game;
    this.listener = listener;
  }

  Path folder() {
    return folder;
  }

  /** Returns the folders to watch for changes. */
  List<Path> roots() {
    Stream<Path> engines =
        request.engines().stream().map(engine -> NativePaths.real(engine.path()));
    return Stream.concat(Stream.of(folder), engines).toList();
  }

  ChangeFeed feed() {
    return feed;
  }

  Inputs inputs() {
    return inputs;
  }

  /** Returns the last load that gave a site. */
  @Nullable Preview good() {
    return good;
  }

  @Nullable Wiki wiki() {
    Preview load = good;
    return load == null ? null : load.wiki();
  }

  Settings settings() {
    Wiki wiki = wiki();
    return wiki == null ? Settings.DEFAULT : wiki.settings();
  }

  Renames renames() {
    return renames;
  }

  /**
   * Returns the game and the engines that are read from their folders, also after a failed load.
   */
  List<Source> editableSources() {
    return sources.stream().filter(Source::isEditable).toList();
  }

  /** Tells whether the last load failed, so that the site shown is an earlier one. */
  boolean isStale() {
    return isStale;
  }

  boolean hasLoaded() {
    return feed.revision() > 0;
  }

  void awaitFirstLoad() {
    feed.awaitOtherThan(0);
  }

  /** Returns the world as it is now, or null before there is any. */
  @Nullable World world() {
    if (game != null) {
      return hasLoaded() ? game.copyWorld() : null;
    }
    catchUpWithFiles();
    Wiki wiki = wiki();
    return wiki == null ? null : wiki.world();
  }

  /** Loads again if the files or the running game may have changed. */
  void catchUp() {
    if (changesByItself() || inputs.areStale()) {
      reloadIfOlderThan(System.nanoTime());
    }
  }

  void catchUpWithFiles() {
    if (inputs.areStale()) {
      reloadIfOlderThan(System.nanoTime());
    }
  }

  void catchUpWithGame() {
    if (changesByItself()) {
      reloadIfOlderThan(System.nanoTime() - FRESH.toNanos());
    }
  }

  private boolean changesByItself() {
    return game != null || request.url() != null || !request.kinds().kinds().isEmpty();
  }

  /** Requests that come together share one load. */
  private void reloadIfOlderThan(long moment) {
    if (hasLoaded() && loadedAt - moment < 0) {
      synchronized (this) {
        if (loadedAt - moment < 0) {
          reload();
        }
      }
    }
  }

  /**
   * Shows the text of saved pages ahead of the load that must follow, which on a large wiki takes
   * much longer. Only that load updates the problems, and what other pages say of these.
   */
  synchronized void showSavedPages() throws InterruptedException {
    Preview load = good;
    boolean shown = false;
    try {
      for (Path file : inputs.staleFiles().limit(MOST_SHOWN_EARLY).toList()) {
        shown |= load != null && load.showAgain(file);
      }
    } catch (RuntimeException | StackOverflowError e) {
      // The load meets the same fault, and reports it.
    }
    if (shown) {
      feed.advance();
    }
  }

  /** Loads the wiki and shows it. A load that caught a file in the middle of a save is repeated. */
  synchronized void reload() {
    long deadline = System.nanoTime() + LONGEST_DROPPING.toNanos();
    while (!closed) {
      long start = System.nanoTime();
      Preview load;
      try {
        load = load();
      } catch (RuntimeException | VirtualMachineError | LinkageError e) {
        inputs = Inputs.NONE.completedBy(inputs);
        announce(Map.of(), List.of(crash(e)));
        return;
      }
      List<FileChange> changes = load.inputs().changesSince(inputs);
      if (!closed && !load.caughtASave(changes, start - deadline > 0)) {
        loadedAt = start;
        show(load, changes);
        return;
      }
    }
  }

  private Preview load() {
    if (game != null) {
      return Preview.ofRunningGame(loader, game, inputs);
    }
    Preview last = good;
    return Preview.of(last == null ? loader.load() : loader.loadAfter(last.loaded()), inputs);
  }

  private void show(Preview load, List<FileChange> changes) {
    Map<String, FileChange.Type> files = new LinkedHashMap<>();
    changes.forEach(change -> files.put(load.labelOf(change.file()), change.type()));
    if (!load.parts().isEmpty()) {
      good = load;
      renames.follow(load.wiki());
    }
    sources = load.loaded().sources();
    inputs = load.inputs();
    announce(files, load.problems());
  }

  private void announce(Map<String, FileChange.Type> files, List<Problem> problems) {
    isStale = problems.stream().anyMatch(problem -> problem.severity() == Severity.ERROR);
    if (!closed && feed.publish(files, problems)) {
      try {
        listener.accept(List.copyOf(files.keySet()), problems);
      } catch (RuntimeException e) {
        // The listener's own fault is reported as any thread's would be, and serving goes on.
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
      }
    }
  }

  @Override
  public void close() {
    closed = true;
  }

  private Problem crash(Throwable cause) {
    return Code.SERVER_FAILED.at(
        Place.of(request.folder().toString()),
        "the wiki could not be loaded: " + cause,
        cause instanceof OutOfMemoryError
            ? "give Java more memory, as with -Xmx4g"
            : "this is a fault in Spawnite Wiki; please report it, with what you changed last");
  }
}
