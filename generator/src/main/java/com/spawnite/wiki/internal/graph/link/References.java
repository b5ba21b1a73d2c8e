package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pages of the manual that kinds and engine entries name by their routes.
 *
 * @param byRoute the first kind or entry that names each route
 */
public record References(Map<Node, Reference> byNode, Map<Route, Node> byRoute) {
  public static References find(Wiki wiki, PageIndex pages, Problems problems) {
    References found = new References(new HashMap<>(), new HashMap<>());
    for (KindNode kind : wiki.allKinds()) {
      String route = kind.info().page();
      if (route != null) {
        found.add(kind, Route.parse(route), wiki.primary(), pages);
      }
    }
    for (EntryNode entry : wiki.entries().stream().filter(EntryNode::isEngine).toList()) {
      String route = entry.entry().page();
      Source origin = entry.origin().source();
      Reference ofKind = found.byNode.get(entry.kind());
      if (route == null && ofKind != null) {
        found.byNode.put(entry, new Reference(ofKind.page(), ofKind.anchor(), true));
      } else if (route != null
          && !found.add(entry, Route.parse(route), origin, pages)
          && wiki.isEngineSite()
          && origin.equals(wiki.primary())) {
        // This is reported only when the engine itself is built, since a game cannot fix it.
        problems.add(
            Code.MISSING_PAGE,
            entry.origin().place(),
            entry.id() + " names the route " + route + ", which has no page",
            "write " + Route.parse(route).path() + ".md, or correct the route");
      }
    }
    return found;
  }

  /** Returns the kind or the entry that names this route, with its anchor or else without. */
  @Nullable Node ownerOf(Route route) {
    Node whole = byRoute.get(route);
    return whole != null ? whole : byRoute.get(route.withoutAnchor());
  }

  /** Returns false if the manual has no page at the route. */
  private boolean add(Node node, Route route, Source origin, PageIndex pages) {
    if (!(node instanceof KindNode kind && kind.entries().isEmpty())) {
      byRoute.putIfAbsent(route, node);
    }
    PageNode page = pages.page(origin, route.path());
    if (page == null || page.role() != PageNode.Role.MANUAL) {
      return false;
    }
    byNode.put(node, new Reference(page, route.anchor(), false));
    return true;
  }
}
