package com.spawnite.wiki.internal.graph.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.graph.Connections;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Derives what entries say about one another: tiers, order, parts and backlinks. */
public final class EntryLinker {
  private EntryLinker() {}

  public static Map<EntryNode, Connections> link(Wiki wiki) {
    List<EntryNode> entries = new ArrayList<>(wiki.entries());
    // Code names are mostly English, so their order means nothing in another language.
    Function<EntryNode, String> name =
        wiki.language().isEnglish() ? EntryNode::name : EntryNode::title;
    Comparator<EntryNode> byName = Comparator.comparing(name, wiki.language().order());
    entries.sort(byName.thenComparing(entry -> entry.kind().name()));
    Set<EntryNode> used = usedByGame(wiki);
    Headings headings = new Headings(wiki);
    Map<EntryNode, Connections> all = new HashMap<>();
    for (EntryNode entry : entries) {
      List<Edge> links = new ArrayList<>();
      for (Link link : entry.entry().links()) {
        EntryNode target = wiki.entry(link.target());
        if (target != null) {
          Relation heading = headings.forward(link.relation(), entry, target);
          links.add(Edge.of(link.relation(), heading, target, link.values()));
        }
      }
      boolean isUsed = used.contains(entry) || !entry.entry().usedBy().isEmpty();
      Tier tier =
          !entry.isEngine() || wiki.isEngineSite() ? Tier.GAME : isUsed ? Tier.USED : Tier.UNUSED;
      all.put(entry, Connections.outward(tier, all.size(), parentOf(entry, wiki), links));
    }
    entries.sort(Comparator.comparing(entry -> requireNonNull(all.get(entry)).tier()));
    addPartsAndBacklinks(entries, entry -> requireNonNull(all.get(entry)), headings);
    return all;
  }

  private static @Nullable EntryNode parentOf(EntryNode entry, Wiki wiki) {
    EntryId parent = entry.entry().parent();
    return parent == null ? null : wiki.entry(parent);
  }

  /** Returns the entries that the game's own entries link to, or are parts of. */
  private static Set<EntryNode> usedByGame(Wiki wiki) {
    Set<EntryNode> used = new HashSet<>();
    Set<EntryNode> ancestors = new HashSet<>();
    for (EntryNode entry : wiki.entries()) {
      if (!entry.isEngine()) {
        entry.entry().links().forEach(link -> used.add(wiki.entry(link.target())));
        EntryNode above = parentOf(entry, wiki);
        while (above != null && ancestors.add(above)) {
          above = parentOf(above, wiki);
        }
      }
    }
    used.addAll(ancestors);
    return used;
  }

  private static void addPartsAndBacklinks(
      List<EntryNode> ordered, Function<EntryNode, Connections> connections, Headings headings) {
    for (EntryNode source : ordered) {
      EntryNode parent = connections.apply(source).parent();
      if (parent != null) {
        connections.apply(parent).parts().add(source);
      }
      for (Edge link : connections.apply(source).links()) {
        if (!link.node().equals(parent)) {
          Relation heading = headings.backward(link.word(), source, link.node());
          Edge back =
              new Edge(
                  link.word(),
                  heading,
                  source,
                  link.values(),
                  link.group(),
                  link.isChoice(),
                  false);
          connections.apply(link.node()).allBacklinks().add(back);
        }
      }
    }
    for (EntryNode entry : ordered) {
      Connections own = connections.apply(entry);
      Set<EntryNode> targets = own.links().stream().map(Edge::node).collect(toSet());
      own.allBacklinks().stream()
          .filter(backlink -> !targets.contains(backlink.node()))
          .forEach(own.backlinks()::add);
    }
  }
}
