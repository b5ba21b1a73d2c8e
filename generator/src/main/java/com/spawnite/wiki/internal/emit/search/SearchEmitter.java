package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.List;

/** The search index and the script that reads it. */
public final class SearchEmitter implements Emitter {
  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    return List.of();
  }
}
