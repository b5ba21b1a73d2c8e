package com.spawnite.wiki.internal.output;

import com.spawnite.wiki.internal.emit.SiteFile;
import java.util.List;
import java.util.function.IntConsumer;

/** Takes a site's files in parts, and changes nothing until it has all of them. */
public interface SiteOutput extends AutoCloseable {
  /**
   * Takes some of the files, or throws a {@link ProblemException}. {@code onEach} hears how many
   * are done.
   */
  void add(List<SiteFile> files, IntConsumer onEach);

  /** Puts the files in place of the earlier site, and returns how many differed. */
  int commit();

  /** Discards what was not committed. */
  @Override
  default void close() {}
}
