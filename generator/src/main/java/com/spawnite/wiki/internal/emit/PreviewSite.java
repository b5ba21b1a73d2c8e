package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.emit.search.SearchEmitter;
import com.spawnite.wiki.internal.emit.twin.TwinEmitter;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The files of a {@link Site}, for a server. After a save only a page is wanted, so the search
 * index and the twins are not even listed until one of them is.
 */
public final class PreviewSite {
  private static final long PATIENCE_MILLIS = 50;

  private final Wiki wiki;
  private final Site pages;
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private Lazy<Map<OutputPath, SiteFile>> search;
  private Lazy<Map<OutputPath, SiteFile>> twins;

  public PreviewSite(Wiki wiki, Problems problems) {
    this.wiki = wiki;
    pages = Site.pagesOf(wiki, problems);
    search = listedLater(new SearchEmitter(), wiki);
    twins = listedLater(new TwinEmitter(), wiki);
  }

  /** Makes a file's content, or returns null where the site has no such file. */
  public @Nullable Body read(OutputPath path) {
    lock.readLock().lock();
    try {
      SiteFile file = pages.file(path);
      if (file == null) {
        file = (path.value().startsWith(SiteLayout.SEARCH + "/") ? search : twins).get().get(path);
      }
      return file == null ? null : file.content();
    } finally {
      lock.readLock().unlock();
    }
  }

  /** Changes the wiki while no file is being made. Gives up, and says so, behind a slow one. */
  public boolean tryToChange(Runnable change) throws InterruptedException {
    if (!lock.writeLock().tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
      return false;
    }
    try {
      change.run();
      search = listedLater(new SearchEmitter(), wiki);
      twins = listedLater(new TwinEmitter(), wiki);
      return true;
    } finally {
      lock.writeLock().unlock();
    }
  }

  private static Lazy<Map<OutputPath, SiteFile>> listedLater(Emitter emitter, Wiki wiki) {
    return new Lazy<>(
        () ->
            emitter.files(wiki, new Problems()).stream()
                .collect(Collectors.toMap(SiteFile::path, file -> file)));
  }
}
