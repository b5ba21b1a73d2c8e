package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.graph.EntryNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The world's entities, by the names that the entity tree gives them. */
public final class Entities {
  /** The id of an entry's section <i>Used by</i>. */
  public static final String SECTION_ID = "sw:used-by";

  private final Map<String, String> names = new HashMap<>();

  private final String title;

  Entities(World world, String title) {
    this.title = title;
    collect(world.tree());
  }

  /** Returns the id of a row under <i>Used by</i>. */
  public static String rowId(int position) {
    return SECTION_ID + ":" + position;
  }

  /** Returns {@code Player #1}, or the key alone where the tree has no row for it. */
  public String label(String key) {
    String name = names.get(key);
    return name == null ? key : name + " #" + key;
  }

  /** Returns a node for each entity that carries an entry. */
  public NodeList rows(EntryNode entry) {
    Function<String, MapNode> row = key -> MapNode.ofRow(label(key), null, List.of(key));
    return NodeList.of(entry.url(), "entities", title, entry.entry().usedBy(), row);
  }

  /** Returns the entities that carry an entry, those of one name merged: {@code Yeti ×4}. */
  NodeList merged(EntryNode entry) {
    Map<String, List<Integer>> byName = new LinkedHashMap<>();
    List<String> keys = entry.entry().usedBy();
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      byName.computeIfAbsent(names.getOrDefault(key, key), name -> new ArrayList<>()).add(i);
    }
    Function<Map.Entry<String, List<Integer>>, MapNode> node =
        named -> mergedNode(entry, named.getKey(), named.getValue());
    return NodeList.of(entry.url(), "used-by", title, List.copyOf(byName.entrySet()), node);
  }

  private MapNode mergedNode(EntryNode entry, String name, List<Integer> positions) {
    int first = positions.get(0);
    List<String> keys =
        positions.stream().limit(NodeList.BOUND).map(entry.entry().usedBy()::get).toList();
    MapNode node =
        MapNode.ofRow(positions.size() == 1 ? name : name + " ×" + positions.size(), null, keys);
    return first < NodeList.BOUND
        ? node.opening(entry.url(), rowId(first), null)
        : node.opening(rows(entry).pageUrl(first / NodeList.BOUND + 1), null, null);
  }

  private void collect(List<World.Row> rows) {
    for (World.Row row : rows) {
      if (row.entity() != null) {
        names.putIfAbsent(row.entity(), row.name());
      }
      collect(row.children());
    }
  }
}
