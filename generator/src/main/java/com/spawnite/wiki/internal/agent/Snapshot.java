package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.emit.search.WikiSearch;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.pipeline.Fingerprint;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.List;
import java.util.stream.Collectors;

/** One load of the wiki, with what the tools make from it when they first need it. */
final class Snapshot {
  private static final int MOST_ERRORS = 10;

  private final LoadResult loaded;
  private final boolean isReusable;
  private final Lazy<WikiSearch> search = new Lazy<>(() -> new WikiSearch(wiki()));
  private final Lazy<PageReading> reading = new Lazy<>(() -> new PageReading(wiki()));

  Snapshot(Loader loader) {
    long start = System.currentTimeMillis();
    loaded = loader.load();
    // Windows cannot replace a jar that is open.
    loaded.close();
    isReusable =
        isLoaded() && loaded.dependsOnFilesAlone() && Fingerprint.isSettled(loaded.stamps(), start);
  }

  /** Tells whether another load would give the same wiki. */
  boolean isCurrent() {
    return isReusable && loaded.stamps().stillHold();
  }

  boolean isLoaded() {
    return loaded.wiki() != null;
  }

  /** Returns the wiki, or refuses with the errors that kept it from loading. */
  Wiki wiki() {
    Wiki wiki = loaded.wiki();
    if (wiki == null) {
      throw new ToolException(
          "The wiki cannot be read. Fix these files, then call again:\n"
              + problems().stream()
                  .filter(problem -> problem.severity() == Severity.ERROR)
                  .limit(MOST_ERRORS)
                  .map(Problem::toString)
                  .collect(Collectors.joining("\n")));
    }
    return wiki;
  }

  List<Problem> problems() {
    return loaded.problems();
  }

  WikiSearch search() {
    return search.get();
  }

  PageReading reading() {
    return reading.get();
  }
}
