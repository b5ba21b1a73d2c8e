package com.spawnite.wiki.internal.graph.query;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The dotted paths that some entries have, indexed once for all the pages that ask. */
public final class PropertyPaths {
  private static final int NAMED_IN_A_HINT = 6;

  private final Set<String> leaves = new LinkedHashSet<>();
  private final Set<String> branches = new HashSet<>();
  private final Lazy<Nearest> nearest = new Lazy<>(() -> new Nearest(leaves));

  public PropertyPaths(List<EntryNode> entries) {
    entries.forEach(entry -> leaves.addAll(Values.leaves(entry.properties()).keySet()));
    for (String leaf : leaves) {
      int dot = leaf.lastIndexOf('.');
      while (dot > 0 && branches.add(leaf.substring(0, dot))) {
        dot = leaf.lastIndexOf('.', dot - 1);
      }
    }
  }

  public boolean has(String path) {
    return leaves.contains(path) || branches.contains(path);
  }

  public String hint(String path) {
    if (leaves.isEmpty()) {
      return "it has no properties; give it some in its registry, or remove the directive";
    }
    String some = leaves.stream().limit(NAMED_IN_A_HINT).collect(Collectors.joining(", "));
    return nearest.get().hint(path, "its properties include " + some);
  }

  private record Known(Map<Node, PropertyPaths> byNode) {}

  /** Returns the paths of an entry, or of all of a kind's. */
  public static PropertyPaths of(Node node, Wiki wiki) {
    List<EntryNode> entries =
        node instanceof KindNode kind ? kind.entries() : List.of((EntryNode) node);
    Known known = wiki.shared(Known.class, same -> new Known(new ConcurrentHashMap<>()));
    return known.byNode().computeIfAbsent(node, key -> new PropertyPaths(entries));
  }
}
