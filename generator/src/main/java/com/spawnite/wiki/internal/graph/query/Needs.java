package com.spawnite.wiki.internal.graph.query;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What each entry of a kind needs of the others, along one relation. Entries are in the data's
 * order.
 *
 * @param title how the relation reads from an entry to what it needs
 */
record Needs(
    String title,
    Map<EntryNode, Integer> positions,
    Map<EntryNode, Set<EntryNode>> before,
    Map<EntryNode, Set<EntryNode>> after) {

  /** Returns the relations among a kind's entries, each under the names of both its ends. */
  static Map<String, Needs> among(Wiki wiki, KindNode kind) {
    Map<EntryNode, Integer> positions = new LinkedHashMap<>();
    wiki.entries().stream()
        .filter(entry -> entry.kind().equals(kind))
        .forEach(entry -> positions.put(entry, positions.size()));
    Map<Relation, Relation> reverse = new HashMap<>();
    Map<String, Needs> all = new LinkedHashMap<>();
    for (EntryNode entry : positions.keySet()) {
      for (Edge link : entry.links()) {
        if (link.node().kind().equals(kind)) {
          Relation back =
              reverse.computeIfAbsent(link.relation(), key -> Relation.backward(link.word(), wiki));
          named(link.relation(), all, positions).add(entry, link.node());
          named(back, all, positions).add(link.node(), entry);
        }
      }
      EntryNode parent = entry.parent();
      if (parent != null && parent.kind().equals(kind)) {
        named(new Relation("parent", wiki.messages().get("tree.parent"), false), all, positions)
            .add(entry, parent);
      }
    }
    return all;
  }

  private static Needs named(
      Relation relation, Map<String, Needs> all, Map<EntryNode, Integer> positions) {
    return all.computeIfAbsent(
        relation.name().toLowerCase(Locale.ROOT),
        name -> new Needs(relation.title(), positions, new HashMap<>(), new HashMap<>()));
  }

  private void add(EntryNode entry, EntryNode needed) {
    before.computeIfAbsent(entry, key -> new LinkedHashSet<>()).add(needed);
    after.computeIfAbsent(needed, key -> new LinkedHashSet<>()).add(entry);
  }

  Set<EntryNode> of(EntryNode entry) {
    return before.getOrDefault(entry, Set.of());
  }

  Set<EntryNode> on(EntryNode entry) {
    return after.getOrDefault(entry, Set.of());
  }

  List<EntryNode> inOrder(Collection<EntryNode> entries) {
    return entries.stream()
        .sorted(Comparator.comparing(entry -> positions.getOrDefault(entry, 0)))
        .toList();
  }

  /** Returns an entry and all that any number of steps lead to from it. */
  static Set<EntryNode> reach(EntryNode start, Function<EntryNode, Collection<EntryNode>> step) {
    Set<EntryNode> found = new HashSet<>(List.of(start));
    Deque<EntryNode> open = new ArrayDeque<>(found);
    while (!open.isEmpty()) {
      for (EntryNode next : step.apply(open.pop())) {
        if (found.add(next)) {
          open.add(next);
        }
      }
    }
    return found;
  }
}
