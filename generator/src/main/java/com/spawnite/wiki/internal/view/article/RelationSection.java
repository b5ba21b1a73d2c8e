package com.spawnite.wiki.internal.view.article;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.Pager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries at the other end of one relation.
 *
 * @param columns the headings of the links' values; empty where they have only amounts
 * @param cards the entries that are shown whole
 * @param groups the others: together, or apart for each list that the links were drawn from
 * @param all the whole list, where it is longer than a page holds
 * @param dataUrl the script that holds every row of a table that is longer than a page
 */
public record RelationSection(
    String id,
    String title,
    int count,
    List<String> columns,
    List<Article> cards,
    List<Group> groups,
    @Nullable OutputPath all,
    @Nullable OutputPath dataUrl) {
  private static final String AMOUNT = "amount";
  private static final int MOST_CARDS = 40;

  /** One entry, with its link's amount, or else with a cell for each column. */
  public record Row(EntryNode entry, @Nullable String amount, List<String> cells) {}

  /** The links of one list, under the values that all of them share. */
  public record Group(String caption, List<Row> rows) {}

  /** Returns a section for each relation of an entry, in both directions. */
  static List<RelationSection> of(
      EntryNode entry,
      Wiki wiki,
      Function<EntryNode, @Nullable Article> card,
      Function<String, @Nullable OutputPath> longList) {
    Map<Relation, Map<List<Object>, Edge>> byRelation = new LinkedHashMap<>();
    Messages messages = wiki.messages();
    Relation partOf = new Relation("part of", messages.get("related.part-of"), false);
    Relation madeOf = new Relation("parts", messages.get("map.made-of"), false);
    Stream.of(
            Stream.ofNullable(entry.parent())
                .map(parent -> Edge.of(null, partOf, parent, Map.of())),
            entry.links().stream(),
            entry.parts().stream().map(part -> Edge.of(null, madeOf, part, Map.of())),
            entry.allBacklinks().stream())
        .flatMap(edges -> edges)
        .forEach(
            edge ->
                byRelation
                    .computeIfAbsent(edge.relation(), key -> new LinkedHashMap<>())
                    .putIfAbsent(List.of(edge.node(), edge.group(), edge.values()), edge));
    List<RelationSection> sections = new ArrayList<>();
    byRelation.forEach(
        (relation, edges) -> {
          OutputPath all = edges.size() > NodeList.BOUND ? longList.apply(relation.title()) : null;
          sections.add(section(entry, relation, edges.values(), card, all, messages));
        });
    return sections;
  }

  public List<Row> rows() {
    return groups.size() == 1
        ? groups.get(0).rows()
        : groups.stream().flatMap(group -> group.rows().stream()).toList();
  }

  /** Returns the rows that the page itself holds of a table. */
  public List<Row> firstRows() {
    return rows().subList(0, Math.min(rows().size(), NodeList.BOUND));
  }

  /** Returns the steps through a table's pages, which need a script. */
  public Pager pager() {
    return new Pager(
        1,
        (rows().size() + NodeList.BOUND - 1) / NodeList.BOUND,
        page -> all != null ? all : requireNonNull(dataUrl));
  }

  /** Tells whether it shows anything that the map does not. */
  boolean saysMoreThanTheMap() {
    return !cards.isEmpty()
        || !columns.isEmpty()
        || groups.size() > 1
        || rows().stream().anyMatch(row -> row.entry.image() != null);
  }

  private static RelationSection section(
      EntryNode entry,
      Relation relation,
      Collection<Edge> edges,
      Function<EntryNode, @Nullable Article> card,
      @Nullable OutputPath all,
      Messages messages) {
    Map<EntryNode, Article> cards = new LinkedHashMap<>();
    List<Edge> plain = new ArrayList<>();
    for (Edge edge : edges) {
      Article whole = cards.size() < MOST_CARDS ? card.apply(edge.node()) : cards.get(edge.node());
      if (whole != null) {
        cards.put(edge.node(), whole);
      } else {
        plain.add(edge);
      }
    }
    // A backlink's group is one of another entry's.
    boolean isOwn =
        plain.stream().anyMatch(edge -> edge.group() > 0)
            && new HashSet<>(entry.links()).containsAll(plain);
    Collection<List<Edge>> lists =
        plain.stream()
            .collect(
                Collectors.groupingBy(
                    edge -> isOwn ? edge.group() : 0, LinkedHashMap::new, Collectors.toList()))
            .values();
    List<String> keys =
        plain.stream().flatMap(edge -> edge.values().keySet().stream()).distinct().toList();
    List<String> others = keys.stream().filter(key -> !key.equals(AMOUNT)).toList();
    boolean isTable =
        !others.isEmpty()
            && (!isOwn
                || others.stream()
                    .anyMatch(
                        key ->
                            lists.stream()
                                .anyMatch(
                                    list ->
                                        list.stream()
                                                .map(edge -> edge.values().get(key))
                                                .distinct()
                                                .count()
                                            > 1)));
    List<String> columns =
        new ArrayList<>(
            isTable ? keys.stream().map(key -> label(key, messages)).toList() : List.of());
    List<Group> groups = new ArrayList<>();
    int room = isTable || all == null ? Integer.MAX_VALUE : NodeList.BOUND - cards.size();
    for (List<Edge> list : lists) {
      List<Row> rows =
          list.stream()
              .limit(room)
              .map(edge -> row(edge, isTable ? keys : List.of(), isTable && isOwn, messages))
              .toList();
      room -= rows.size();
      if (!rows.isEmpty()) {
        groups.add(new Group(isTable ? "" : caption(list.get(0), others, messages), rows));
      }
    }
    if (isTable && isOwn) {
      columns.add("#");
    }
    String name = SafeNames.of(relation.name());
    return new RelationSection(
        "sw:related:" + name,
        relation.title(),
        (int) edges.stream().map(Edge::node).distinct().count(),
        columns,
        List.copyOf(cards.values()),
        groups,
        all,
        isTable && plain.size() > NodeList.BOUND
            ? new OutputPath(
                SiteLayout.LISTS + "/related/" + entry.url().withExtension(name) + ".js")
            : null);
  }

  private static String label(String key, Messages messages) {
    return messages.getOrElse("related." + key, Words.title(key));
  }

  private static String caption(Edge edge, List<String> keys, Messages messages) {
    return keys.stream()
        .filter(key -> edge.values().get(key) != null)
        .map(
            key ->
                label(key, messages)
                    + ": "
                    + PropertyStyle.UNSTYLED.format(edge.values().get(key), messages))
        .collect(Collectors.joining(", "));
  }

  private static Row row(Edge edge, List<String> columns, boolean withGroup, Messages messages) {
    Function<String, String> text =
        key -> PropertyStyle.UNSTYLED.format(edge.values().get(key), messages);
    String amount = text.apply(AMOUNT);
    return new Row(
        edge.node(),
        amount.isEmpty() ? null : messages.get("link.amount", amount),
        Stream.concat(
                columns.stream().map(text),
                Stream.ofNullable(withGroup ? Integer.toString(edge.group()) : null))
            .toList());
  }
}
