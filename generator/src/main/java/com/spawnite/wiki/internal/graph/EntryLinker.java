package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Derives what entries say about one another: tiers, order, parts and backlinks. */
final class EntryLinker {
  private EntryLinker() {}

  static void link(Wiki wiki) {
    Map<@Nullable String, Relation> headings = new HashMap<>();
    for (EntryNode entry : wiki.entries()) {
      EntryId parent = entry.entry().parent();
      entry.parent = parent == null ? null : wiki.entry(parent);
      for (Link link : entry.entry().links()) {
        EntryNode target = wiki.entry(link.target());
        if (target != null) {
          Relation heading =
              headings.computeIfAbsent(
                  link.relation(), word -> Relation.forward(word, wiki.messages()));
          entry.links.add(new Edge(link.relation(), heading, target, link.values()));
        }
      }
    }
    if (!wiki.isEngineSite()) {
      assignTiers(wiki.entries());
    }
    List<EntryNode> ordered = inOrder(wiki.entries());
    wiki.kindsByName.values().forEach(kind -> kind.entries.clear());
    for (EntryNode entry : ordered) {
      entry.kind().entries.add(entry);
      if (entry.parent != null) {
        entry.parent.parts.add(entry);
      }
    }
    addBacklinks(ordered, wiki);
    wiki.kindsByName.values().stream()
        .filter(kind -> !kind.entries.isEmpty())
        .sorted(
            Comparator.comparing(KindNode::tier).thenComparing(KindNode::name, Words.NATURAL_ORDER))
        .forEach(wiki.kinds::add);
    wiki.kinds.forEach(EntryLinker::markCaseTwins);
  }

  private static void assignTiers(Collection<EntryNode> entries) {
    for (EntryNode entry : entries) {
      entry.tier =
          !entry.isEngine()
              ? Tier.GAME
              : entry.entry().usedBy().isEmpty() ? Tier.UNUSED : Tier.USED;
    }
    Set<EntryNode> climbed = new HashSet<>();
    for (EntryNode entry : entries) {
      if (!entry.isEngine()) {
        entry.links.forEach(link -> markUsed(link.node()));
        for (EntryNode above = entry.parent;
            above != null && climbed.add(above);
            above = above.parent) {
          markUsed(above);
        }
      }
    }
  }

  private static void markUsed(EntryNode entry) {
    if (entry.tier == Tier.UNUSED) {
      entry.tier = Tier.USED;
    }
  }

  private static List<EntryNode> inOrder(Collection<EntryNode> entries) {
    List<EntryNode> ordered = new ArrayList<>(entries);
    ordered.sort(
        Comparator.comparing(EntryNode::name, Words.NATURAL_ORDER)
            .thenComparing(entry -> entry.kind().name()));
    for (int rank = 0; rank < ordered.size(); rank++) {
      ordered.get(rank).rankByName = rank;
    }
    ordered.sort(EntryNode.ORDER);
    return ordered;
  }

  private static void addBacklinks(List<EntryNode> ordered, Wiki wiki) {
    Map<@Nullable String, Relation> headings = new HashMap<>();
    for (EntryNode source : ordered) {
      for (Edge link : source.links) {
        if (!link.node().equals(source.parent)) {
          Relation heading =
              headings.computeIfAbsent(
                  link.word(),
                  word -> Relation.backward(word, wiki.catalog().relations(), wiki.messages()));
          link.node().backlinks.add(new Edge(link.word(), heading, source, link.values()));
        }
      }
    }
    // Stamping an entry's targets by rank spares a set for each entry.
    int[] linkedFrom = new int[ordered.size()];
    for (EntryNode entry : ordered) {
      int stamp = entry.rankByName + 1;
      for (Edge link : entry.links) {
        linkedFrom[link.node().rankByName] = stamp;
      }
      entry.backlinks.removeIf(backlink -> linkedFrom[backlink.node().rankByName] == stamp);
    }
  }

  private static void markCaseTwins(KindNode kind) {
    Map<String, EntryNode> seen = new HashMap<>();
    for (EntryNode entry : kind.entries) {
      EntryNode twin = seen.putIfAbsent(PagePaths.folded(entry.name()), entry);
      if (twin != null) {
        twin.hasCaseTwin = true;
        entry.hasCaseTwin = true;
      }
    }
  }
}
