package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Hole;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the pages whose prose links to each entry and page. */
public final class Mentions {
  private Mentions() {}

  /** Returns, for each node, the other pages that mention it, by title. */
  public static Map<Node, List<PageNode>> collect(Wiki wiki) {
    Map<Node, List<PageNode>> mentions = new HashMap<>();
    for (PageNode page :
        PageNode.byTitle(
            wiki.pages().stream()
                .filter(page -> !(page.owner() instanceof EntryNode type && type.isApi()))
                .toList(),
            wiki.language())) {
      Set<Node> seen = new HashSet<>(List.of(page.shownAt()));
      for (Hole hole : page.page().holes()) {
        Node node = mentionedBy(page.target(hole));
        if (node != null && seen.add(node)) {
          mentions.computeIfAbsent(node, key -> new ArrayList<>()).add(page);
        }
      }
    }
    return mentions;
  }

  private static @Nullable Node mentionedBy(Target target) {
    if (target instanceof Target.Internal link) {
      return link.node() instanceof PageNode page ? page.shownAt() : link.node();
    }
    return target instanceof Target.Shown widget ? widget.mention() : null;
  }
}
