package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.builtin.KindRole;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What lies to the right of a map's centre, before anything is folded. */
public final class Groups {

  private static final Comparator<EntryNode> BY_KIND =
      Comparator.comparing(EntryNode::tier)
          .thenComparing(entry -> entry.kind().name())
          .thenComparing(EntryNode.ORDER);

  private final Wiki wiki;
  private final Entities entities;
  private final Lazy<Set<EntryNode>> namesakes = new Lazy<>(this::findNamesakes);
  private final Lazy<Map<EntryNode, Integer>> dataOrder = new Lazy<>(this::numberEntries);
  private final Lazy<Map<String, EntryNode>> rowEntries = new Lazy<>(this::indexRowEntries);
  private final String madeOf;
  private final Relation refersTo;

  Groups(Wiki wiki) {
    this.wiki = wiki;
    this.entities = new Entities(wiki.world(), wiki.messages().get("used-by"));
    this.madeOf = wiki.messages().get("map.made-of");
    this.refersTo = Relation.forward(null, wiki.messages());
  }

  public Entities entities() {
    return entities;
  }

  /** Returns the kinds that have an entry. */
  public NodeList ofHome() {
    List<KindNode> kinds = wiki.kinds().stream().filter(kind -> !kind.entries().isEmpty()).toList();
    return NodeList.of(OutputPath.HOME, "kinds", madeOf, kinds, Groups::nodeOfKind)
        .withParts(i -> of(kinds.get(i)));
  }

  /** Returns a kind's entries. */
  public NodeList of(KindNode kind) {
    return NodeList.of(kind.url(), "entries", madeOf, kind.entries(), it -> node(it, false, null))
        .withParts(i -> partsOf(kind.entries().get(i)));
  }

  /** Returns an entry's groups in the map's order; none is empty. */
  public List<NodeList> of(EntryNode entry) {
    List<NodeList> groups = new ArrayList<>();
    NodeList parts = partsOf(entry);
    if (parts != null) {
      groups.add(parts);
    }
    Map<Relation, List<Edge>> byRelation = new LinkedHashMap<>();
    byRelation.put(refersTo, new ArrayList<>());
    for (List<Edge> edges : List.of(entry.links(), entry.backlinks())) {
      for (Edge edge : edges) {
        byRelation.computeIfAbsent(edge.relation(), relation -> new ArrayList<>()).add(edge);
      }
    }
    byRelation.values().removeIf(List::isEmpty);
    byRelation.forEach((relation, edges) -> groups.add(linked(entry, relation, edges)));
    if (!entry.entry().usedBy().isEmpty()) {
      groups.add(entities.merged(entry));
    }
    return groups;
  }

  /** Returns an entry's parts, which for the running scene include its rows; null for none. */
  public @Nullable NodeList partsOf(EntryNode entry) {
    List<EntryNode> parts = entry.parts();
    List<World.Row> rows = isRunningScene(entry) ? wiki.world().tree() : List.of();
    int count = parts.size();
    if (count == 0 && rows.isEmpty()) {
      return null;
    }
    return new NodeList(
        entry.url(),
        "parts",
        madeOf,
        count + rows.size(),
        i -> i < count ? node(parts.get(i), true, null) : node(rows.get(i - count)),
        i -> i < count ? partsOf(parts.get(i)) : childrenOf(entry, rows.get(i - count), i));
  }

  public boolean isRunningScene(EntryNode entry) {
    return entry.kind().role() == KindRole.SCENE && entry.name().equals(wiki.world().scene());
  }

  /** Returns an entry's node, which says its kind where asked to. */
  public MapNode node(EntryNode entry, boolean withKind, @Nullable String note) {
    String name = !entry.isApi() && namesakes.get().contains(entry) ? entry.name() : null;
    return MapNode.of(
        entry, name, withKind && !entry.isApi() ? entry.kind().singularTitle() : null, note);
  }

  private static MapNode nodeOfKind(KindNode kind) {
    return MapNode.ofPage(
        kind.title(), Integer.toString(kind.entries().size()), kind.url(), kind.tier());
  }

  private MapNode node(World.Row row) {
    String key = row.entity();
    if (key != null) {
      return MapNode.ofRow(row.name(), "#" + key, List.of(key));
    }
    EntryNode named = rowEntries.get().get(Words.loose(row.name()));
    MapNode node = MapNode.ofRow(row.name(), null, List.of());
    return named == null ? node : node.opening(named.url(), null, named);
  }

  private @Nullable NodeList childrenOf(EntryNode scene, World.Row row, int position) {
    return row.children().isEmpty()
        ? null
        : NodeList.of(scene.url(), "row-" + position, row.name(), row.children(), this::node);
  }

  private NodeList linked(EntryNode entry, Relation relation, List<Edge> edges) {
    if (relation.keepsDataOrder()) {
      edges.sort(Comparator.comparing(edge -> dataOrder.get().getOrDefault(edge.node(), 0)));
    } else if (edges.size() > Maps.HUB) {
      edges.sort(Comparator.comparing(Edge::node, BY_KIND));
    } else {
      edges.sort((a, b) -> EntryNode.ORDER.compare(a.node(), b.node()));
    }
    Function<Edge, MapNode> node = edge -> node(edge.node(), true, valuesOf(entry, edge));
    return NodeList.of(entry.url(), "links " + relation.key(), relation.title(), edges, node)
        .withParts(i -> partsOf(edges.get(i).node()));
  }

  private @Nullable String valuesOf(EntryNode entry, Edge edge) {
    if (edge.values().isEmpty()) {
      return null;
    }
    StringJoiner text = new StringJoiner(", ");
    for (String key : edge.values().keySet()) {
      Object value = edge.values().get(key);
      if (key.equals("amount") && value instanceof Number) {
        text.add(wiki.messages().get("link.amount", value.toString()));
      } else if (value != null && wiki.edition().isForPlayers()) {
        PropertyStyle style = entry.styleBeside(edge, key);
        text.add(style.label() + " " + style.format(value, wiki.messages()));
      } else if (value != null) {
        text.add(key + " " + (Values.isScalar(value) ? value : Json.compact(value)));
      }
    }
    return text.length() == 0 ? null : text.toString();
  }

  private Set<EntryNode> findNamesakes() {
    Set<EntryNode> found = new HashSet<>();
    for (KindNode kind : wiki.kinds()) {
      Map<String, EntryNode> byTitle = new HashMap<>();
      for (EntryNode entry : kind.entries()) {
        EntryNode other = byTitle.put(entry.title(), entry);
        if (other != null) {
          found.add(entry);
          found.add(other);
        }
      }
    }
    return found;
  }

  private Map<EntryNode, Integer> numberEntries() {
    Map<EntryNode, Integer> positions = new HashMap<>();
    wiki.entries().forEach(entry -> positions.put(entry, positions.size()));
    return positions;
  }

  private Map<String, EntryNode> indexRowEntries() {
    Map<String, EntryNode> byName = new HashMap<>();
    for (KindNode kind : wiki.kinds()) {
      if (kind.role() == KindRole.TREE_ROW) {
        kind.entries().forEach(entry -> byName.putIfAbsent(Words.loose(entry.name()), entry));
      }
    }
    return byName;
  }
}
