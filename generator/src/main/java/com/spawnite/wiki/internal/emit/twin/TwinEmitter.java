package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.List;

/** A Markdown twin of each page, and {@code llms.txt}. */
public final class TwinEmitter implements Emitter {
  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    return List.of();
  }
}
