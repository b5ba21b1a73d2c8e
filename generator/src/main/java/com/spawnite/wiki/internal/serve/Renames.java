package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.view.page.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Guesses where a page went, from the pages that appeared around the load in which it vanished. */
final class Renames {
  private static final int MOST_GUESSES = 3;

  private final Map<String, List<String>> successors = new HashMap<>();
  private Set<String> known = Set.of();
  private List<String> lastAdded = List.of();
  private List<String> lastRemoved = List.of();

  /** Notes a new load. A rename may take two loads, with the copy before or after the deletion. */
  synchronized void follow(Wiki wiki) {
    Set<String> now = byAddress(wiki).keySet();
    List<String> added =
        known.isEmpty() ? List.of() : now.stream().filter(url -> !known.contains(url)).toList();
    List<String> removed = known.stream().filter(url -> !now.contains(url)).toList();
    known = now;
    if (!added.isEmpty() || !removed.isEmpty()) {
      for (String url : removed.isEmpty() ? lastRemoved : removed) {
        successors.put(url, added.isEmpty() ? lastAdded : added);
      }
      lastRemoved = added.isEmpty() ? removed : List.of();
      lastAdded = removed.isEmpty() ? added : List.of();
    }
  }

  /** Returns the pages that may be meant by an address that has none. */
  synchronized List<Node> guesses(String address, Wiki wiki) {
    Map<String, Node> nodes = byAddress(wiki);
    List<String> urls = successors.getOrDefault(address, List.of());
    if (urls.isEmpty() || urls.size() > MOST_GUESSES) {
      // A moved folder renames many pages at once, each of which keeps its file's name.
      String file = address.substring(address.lastIndexOf('/') + 1);
      urls = new ArrayList<>(urls.stream().filter(url -> url.endsWith("/" + file)).toList());
      urls.add(new Nearest(nodes.keySet()).to(address));
    }
    return urls.stream()
        .distinct()
        .map(nodes::get)
        .filter(Objects::nonNull)
        .limit(MOST_GUESSES)
        .toList();
  }

  private static Map<String, Node> byAddress(Wiki wiki) {
    Map<String, Node> nodes = new LinkedHashMap<>();
    new Views(wiki).nodes().forEach(node -> nodes.put(node.url().value(), node));
    return nodes;
  }
}
