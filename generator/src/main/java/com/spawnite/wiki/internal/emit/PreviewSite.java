package com.spawnite.wiki.internal.emit;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Digest;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.problem.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
  private final Lazy<String> script = new Lazy<>(this::digestScript);
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final List<Site.Output> outputs = Site.outputs();
  private final Map<Site.Output, Map<OutputPath, SiteFile>> listed = new ConcurrentHashMap<>();

  public PreviewSite(Wiki wiki, Problems problems) {
    this.wiki = wiki;
    List<Site.Output> atOnce =
        outputs.stream().filter(output -> output.onRequestFor() == null).toList();
    pages = new Site(wiki, false, atOnce, problems);
  }

  /** Returns a digest of the script that holds this language's messages and settings. */
  public String digestOfScript() {
    return script.get();
  }

  private String digestScript() {
    String name = wiki.languages().isAtRoot() ? "/site.js" : "/language.js";
    SiteFile file = pages.file(wiki.languages().fromRoot(new OutputPath(SiteLayout.THEME + name)));
    try {
      return Digest.sha256(requireNonNull(file).content().bytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes a file's content, or returns null where the site has no such file. */
  public @Nullable Body read(OutputPath path) {
    lock.readLock().lock();
    try {
      SiteFile file = pages.file(path);
      if (file == null) {
        file = listedOnRequest(path);
      }
      return file == null ? null : file.content();
    } finally {
      lock.readLock().unlock();
    }
  }

  /** Changes the wiki while no file is being rendered. Returns false if it would wait too long. */
  public boolean tryToChange(Runnable change) throws InterruptedException {
    if (!lock.writeLock().tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
      return false;
    }
    try {
      change.run();
      listed.clear();
      return true;
    } finally {
      lock.writeLock().unlock();
    }
  }

  private @Nullable SiteFile listedOnRequest(OutputPath path) {
    String folder = wiki.languages().folder();
    for (Site.Output output : outputs) {
      if (output.onRequestFor() != null
          && path.value().startsWith(folder)
          && output.onRequestFor().test(path.value().substring(folder.length()))) {
        return listed.computeIfAbsent(output, this::list).get(path);
      }
    }
    return null;
  }

  private Map<OutputPath, SiteFile> list(Site.Output output) {
    return output.emitter().files(wiki, new Problems()).stream()
        .collect(Collectors.toMap(file -> wiki.languages().fromRoot(file.path()), file -> file));
  }
}
