package com.spawnite.wiki.internal.emit;

import java.util.stream.Collectors;
import com.spawnite.wiki.internal.base.Lazy;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.emit.search.SearchEmitter;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.emit.twin.TwinEmitter;
import com.spawnite.wiki.internal.graph.Wiki;

/**
 * The files of a {@link Site}, for a server. After a save only a page is wanted, so the search index
 * and the twins are not even listed until one of them is.
 */
public final class PreviewSite {
  private final Site pages;
  private final Lazy<Map<OutputPath, SiteFile>> search;
  private final Lazy<Map<OutputPath, SiteFile>> twins;

  public PreviewSite(Wiki wiki, Problems problems) {
    pages = Site.pagesOf(wiki, problems);
    search = listedLater(new SearchEmitter(), wiki);
    twins = listedLater(new TwinEmitter(), wiki);
  }

  public @Nullable SiteFile file(OutputPath path) {
    SiteFile file = pages.file(path);
    if (file != null) {
      return file;
    }
    return (path.value().startsWith(SiteLayout.SEARCH + "/") ? search : twins).get().get(path);
  }

  private static Lazy<Map<OutputPath, SiteFile>> listedLater(Emitter emitter, Wiki wiki) {
    return new Lazy<>(
        () ->
            emitter.files(wiki, new Problems()).stream()
                .collect(Collectors.toMap(SiteFile::path, file -> file)));
  }
}
