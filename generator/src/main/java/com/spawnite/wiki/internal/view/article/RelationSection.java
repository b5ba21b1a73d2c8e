package com.spawnite.wiki.internal.view.article;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.CostRule;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.Pager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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
 * @param isSource whether it says how to get the entry
 * @param isOwn whether the entry has the links, and not those at the other end
 * @param columns the headings of the links' values; empty where they have only amounts
 * @param cards the entries that are shown whole
 * @param groups the others: together, or apart for each list that the links were drawn from
 * @param all the whole list, where it is longer than a page holds
 * @param dataUrl the script that holds every row of a table that is longer than a page
 */
public record RelationSection(
    String id,
    boolean isSource,
    boolean isOwn,
    String title,
    int count,
    List<String> columns,
    List<Article> cards,
    List<Group> groups,
    @Nullable OutputPath all,
    @Nullable OutputPath dataUrl) {
  private static final String AMOUNT = "amount";
  private static final int MOST_CARDS = 40;
  private static final int MOST_OF_A_GROUP = 12;

  /** One entry, with its link's amount, or else with a cell for each column. */
  public record Row(EntryNode entry, @Nullable String amount, List<String> cells) {}

  /** The links of one list, under the values that all of them share. */
  public record Group(String caption, boolean isChoice, List<Row> rows) {}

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
    // Backlinks come in the order of their titles, which differs from one language to the next.
    Comparator<Edge> order =
        Comparator.comparing(Question::of)
            .thenComparing(
                edge ->
                    edge.isOwn()
                        ? ""
                        : (edge.node().kind().style().inline() ? "1" : "2")
                            + edge.relation().key());
    byRelation.values().stream()
        .map(edges -> List.copyOf(edges.values()))
        .sorted(Comparator.comparing(edges -> edges.get(0), order))
        .forEach(
            edges -> {
              Relation relation = edges.get(0).relation();
              OutputPath all =
                  edges.size() > NodeList.BOUND ? longList.apply(relation.title()) : null;
              sections.add(section(entry, relation, edges, card, all, messages));
            });
    return sections;
  }

  /**
   * Returns the first uses of each group, such as a tag, that an entry is in. The group's own page
   * has them all, so the site does not grow with members times uses.
   */
  static List<RelationSection> throughGroups(EntryNode entry, Messages messages) {
    List<RelationSection> sections = new ArrayList<>();
    List<EntryNode> groups = new ArrayList<>(List.of(entry));
    for (int i = 0; i < Math.min(groups.size(), MOST_CARDS); i++) {
      EntryNode at = groups.get(i);
      List<Edge> uses = new ArrayList<>();
      for (Edge edge : at.allBacklinks()) {
        CostRule rule = edge.node().kind().style().cost();
        if (edge.word() != null
            && rule.any().contains(edge.word())
            && !groups.contains(edge.node())) {
          groups.add(edge.node());
        } else if (i > 0 && edge.word() != null && rule.needs().contains(edge.word())) {
          uses.add(edge);
        }
      }
      List<Row> rows =
          uses.stream()
              .map(Edge::node)
              .distinct()
              .limit(MOST_OF_A_GROUP)
              .map(use -> new Row(use, null, List.of()))
              .toList();
      if (!rows.isEmpty()) {
        sections.add(
            new RelationSection(
                "sw:as:" + SafeNames.of(at.name()),
                false,
                false,
                messages.get("column.unit", uses.get(0).relation().title(), at.title()),
                uses.size(),
                List.of(),
                List.of(),
                List.of(new Group("", false, rows)),
                uses.size() > MOST_OF_A_GROUP ? at.url() : null,
                null));
      }
    }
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
        || groups.stream().anyMatch(Group::isChoice)
        || rows().stream().anyMatch(row -> row.entry.image() != null);
  }

  private static RelationSection section(
      EntryNode entry,
      Relation relation,
      List<Edge> edges,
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
        plain.stream().anyMatch(edge -> edge.group() > 0) && plain.stream().allMatch(Edge::isOwn);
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
            isTable
                ? keys.stream().map(key -> entry.styleBeside(plain.get(0), key).label()).toList()
                : List.of());
    List<Group> groups = new ArrayList<>();
    int room = isTable || all == null ? Integer.MAX_VALUE : NodeList.BOUND - cards.size();
    for (List<Edge> list : lists) {
      List<Row> rows =
          list.stream()
              .limit(room)
              .map(edge -> row(entry, edge, isTable ? keys : List.of(), isTable && isOwn, messages))
              .toList();
      room -= rows.size();
      if (!rows.isEmpty()) {
        groups.add(
            new Group(
                isTable ? "" : caption(entry, list.get(0), others, messages),
                isOwn && list.get(0).isChoice(),
                rows));
      }
    }
    if (isTable && isOwn) {
      columns.add("#");
    }
    String name = SafeNames.of(relation.key());
    return new RelationSection(
        "sw:related:" + name,
        Question.of(edges.get(0)) == Question.HOW_TO_GET_IT,
        edges.get(0).isOwn(),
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

  /** Returns the heading over a table's entries: their kind, if they share one. */
  public String subject() {
    List<KindNode> kinds = rows().stream().map(row -> row.entry.kind()).distinct().toList();
    return kinds.size() == 1 ? kinds.get(0).singularTitle() : title;
  }

  /** Tells whether it is one plain link, which fits a row of the infobox. */
  boolean isOneLink() {
    return isOwn
        && count == 1
        && cards.isEmpty()
        && columns.isEmpty()
        && rows().size() == 1
        && rows().get(0).amount == null
        && groups.get(0).caption.isEmpty();
  }

  private static String caption(EntryNode entry, Edge edge, List<String> keys, Messages messages) {
    return keys.stream()
        .filter(key -> edge.values().get(key) != null)
        .map(
            key ->
                entry.styleBeside(edge, key).label()
                    + ": "
                    + entry.styleBeside(edge, key).format(edge.values().get(key), messages))
        .collect(Collectors.joining(", "));
  }

  private static Row row(
      EntryNode entry, Edge edge, List<String> columns, boolean withGroup, Messages messages) {
    Function<String, String> text =
        key ->
            (key.equals(AMOUNT) ? PropertyStyle.UNSTYLED : entry.styleBeside(edge, key))
                .format(edge.values().get(key), messages);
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
