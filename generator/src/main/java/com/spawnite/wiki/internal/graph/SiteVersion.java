package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version that a site can switch to.
 *
 * @param label null for a current version that has no number
 * @param base its folder with a slash after it; empty for the current one
 * @param pages the pages that it has
 */
public record SiteVersion(@Nullable String label, String base, Set<OutputPath> pages) {
  public static SiteVersion of(@Nullable String label, Wiki wiki) {
    Set<OutputPath> pages = new HashSet<>();
    Stream.of(wiki.entries(), wiki.kinds(), wiki.pages())
        .flatMap(Collection::stream)
        .forEach(node -> pages.add(node.url()));
    wiki.folders().forEach(folder -> pages.add(folder.url()));
    wiki.tags().forEach(tag -> pages.add(tag.url()));
    return new SiteVersion(label, wiki.languages().base(), pages);
  }

  /** Returns a page if this version has it, or else the nearest one above it. */
  public OutputPath nearest(OutputPath page) {
    for (SourcePath at = new SourcePath(page.value());
        !pages.contains(page) && !at.equals(SourcePath.ROOT);
        at = at.parent()) {
      for (String name : List.of("package-summary.html", "index.html")) {
        OutputPath above = new OutputPath(at.parent().child(name).value());
        if (pages.contains(above)) {
          return above;
        }
      }
    }
    return pages.contains(page) ? page : OutputPath.HOME;
  }
}
