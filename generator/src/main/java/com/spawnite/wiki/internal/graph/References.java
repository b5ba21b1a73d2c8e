package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ties kinds and engine entries to the manual's pages that their routes name. */
final class References {
  private final Wiki wiki;
  private final PageIndex pages;
  private final Problems problems;
  private final Map<Route, Node> byRoute = new HashMap<>();

  References(Wiki wiki, PageIndex pages, Problems problems) {
    this.wiki = wiki;
    this.pages = pages;
    this.problems = problems;
    for (KindNode kind : wiki.kindsByName.values()) {
      kind.reference = refer(kind.kind().page(), wiki.primary(), kind, !kind.entries.isEmpty());
    }
    for (EntryNode entry : wiki.entries()) {
      if (entry.isEngine()) {
        tie(entry);
      }
    }
  }

  /** Returns the kind or the entry whose page a route is: as a whole, else without its anchor. */
  @Nullable Node ownerOf(Route route) {
    Node whole = byRoute.get(route);
    return whole != null ? whole : byRoute.get(route.withoutAnchor());
  }

  private void tie(EntryNode entry) {
    String route = entry.entry().page();
    Reference ofKind = entry.kind().reference;
    if (route == null) {
      entry.reference = ofKind == null ? null : new Reference(ofKind.page(), ofKind.anchor(), true);
      return;
    }
    entry.reference = refer(route, entry.listed().origin(), entry, true);
    // Only the engine's own author can mend a route, so a game is not told.
    if (entry.reference == null
        && wiki.isEngineSite()
        && entry.listed().origin().equals(wiki.primary())) {
      problems.add(
          Code.MISSING_PAGE,
          entry.listed().place(),
          entry.id() + " names the route " + route + ", which has no page",
          "write " + Route.parse(route).path() + ".md, or correct the route");
    }
  }

  private @Nullable Reference refer(
      @Nullable String written, Source origin, Node node, boolean hasPage) {
    if (written == null) {
      return null;
    }
    Route route = Route.parse(written);
    if (hasPage) {
      byRoute.putIfAbsent(route, node);
    }
    PageNode page = pages.page(origin, route.path());
    if (page == null || page.role != PageNode.Role.MANUAL) {
      return null;
    }
    if (hasPage) {
      page.documents.add(node);
    }
    return new Reference(page, route.anchor(), false);
  }
}
