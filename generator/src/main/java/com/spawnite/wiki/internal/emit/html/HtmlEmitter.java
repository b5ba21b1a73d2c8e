package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.List;

/** Every HTML page, the theme, and the sitemap. */
public final class HtmlEmitter implements Emitter {
  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    return List.of();
  }
}
