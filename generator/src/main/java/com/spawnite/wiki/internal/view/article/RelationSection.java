package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries at the other end of one relation.
 *
 * @param columns the headings of the links' values; empty where they have only amounts
 * @param cards the entries that are shown whole
 * @param rows the others
 * @param all the whole list, where it is longer than a page holds
 */
public record RelationSection(
    String id,
    String title,
    int count,
    List<String> columns,
    List<Article> cards,
    List<Row> rows,
    @Nullable OutputPath all) {
  private static final String AMOUNT = "amount";
  private static final int MOST_CARDS = 40;

  /** One entry, with its link's amount, or else with a cell for each column. */
  public record Row(EntryNode entry, @Nullable String amount, List<String> cells) {}

  /** Returns a section for each relation of an entry, in both directions. */
  static List<RelationSection> of(
      EntryNode entry,
      Wiki wiki,
      Function<EntryNode, @Nullable Article> card,
      Function<String, @Nullable OutputPath> longList) {
    Map<Relation, Map<EntryNode, Edge>> byRelation = new LinkedHashMap<>();
    Messages messages = wiki.messages();
    Relation partOf = new Relation("part of", messages.get("related.part-of"), false);
    Relation madeOf = new Relation("parts", messages.get("map.made-of"), false);
    Stream.of(
            Stream.ofNullable(entry.parent())
                .map(parent -> new Edge(null, partOf, parent, Map.of())),
            entry.links().stream(),
            entry.parts().stream().map(part -> new Edge(null, madeOf, part, Map.of())),
            entry.allBacklinks().stream())
        .flatMap(edges -> edges)
        .forEach(
            edge ->
                byRelation
                    .computeIfAbsent(edge.relation(), key -> new LinkedHashMap<>())
                    .putIfAbsent(edge.node(), edge));
    List<RelationSection> sections = new ArrayList<>();
    byRelation.forEach(
        (relation, edges) -> {
          OutputPath all = edges.size() > NodeList.BOUND ? longList.apply(relation.title()) : null;
          sections.add(section(relation, edges.values(), card, all, messages));
        });
    return sections;
  }

  /** Tells whether it shows anything that the map does not. */
  boolean saysMoreThanTheMap() {
    return !cards.isEmpty()
        || !columns.isEmpty()
        || rows.stream().anyMatch(row -> row.entry.image() != null);
  }

  private static RelationSection section(
      Relation relation,
      Collection<Edge> edges,
      Function<EntryNode, @Nullable Article> card,
      @Nullable OutputPath all,
      Messages messages) {
    List<Article> cards = new ArrayList<>();
    List<Edge> plain = new ArrayList<>();
    for (Edge edge : edges.stream().limit(NodeList.BOUND).toList()) {
      Article whole = cards.size() < MOST_CARDS ? card.apply(edge.node()) : null;
      if (whole != null) {
        cards.add(whole);
      } else {
        plain.add(edge);
      }
    }
    List<String> keys =
        plain.stream().flatMap(edge -> edge.values().keySet().stream()).distinct().toList();
    List<String> columns = keys.equals(List.of(AMOUNT)) ? List.of() : keys;
    return new RelationSection(
        "sw:related:" + SafeNames.of(relation.name()),
        relation.title(),
        edges.size(),
        columns.stream()
            .map(key -> messages.getOrElse("related." + key, Words.title(key)))
            .toList(),
        cards,
        plain.stream().map(edge -> row(edge, columns, messages)).toList(),
        all);
  }

  private static Row row(Edge edge, List<String> columns, Messages messages) {
    Function<String, String> text =
        key -> PropertyStyle.UNSTYLED.format(edge.values().get(key), messages);
    String amount = text.apply(AMOUNT);
    return new Row(
        edge.node(),
        amount.isEmpty() ? null : messages.get("link.amount", amount),
        columns.stream().map(text).toList());
  }
}
