package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.List;

/** Produces one group of a site's files, such as the HTML pages or the search index. */
public interface Emitter {
  /**
   * Lists its files, quickly: the dev server asks after every save, and then reads only a few. What
   * a user could have got wrong is checked here, since nothing may fail once writing has begun.
   */
  List<SiteFile> files(Wiki wiki, Problems problems);
}
