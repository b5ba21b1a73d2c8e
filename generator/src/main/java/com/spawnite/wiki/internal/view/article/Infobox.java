package com.spawnite.wiki.internal.view.article;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry's properties in words, under headings. */
public record Infobox(List<Group> groups) {
  private static final int LONGEST_PHRASE = 40;
  private static final int LONGEST_TEXT = 400;

  /** Rows under one heading, which is empty for the first. */
  public record Group(String title, List<Row> rows) {}

  /**
   * One property. Its links, a table under its headings, or the sentences of a long value, are
   * shown in place of its text.
   */
  public record Row(
      String label,
      String text,
      List<String> sentences,
      List<EntryNode> links,
      Ranks.@Nullable Rank rank,
      List<List<String>> table) {}

  /**
   * Returns the declared properties; for players, all that say something where none are declared.
   */
  static Infobox of(EntryNode entry, List<RelationSection> singleLinks, Wiki wiki, Ranks ranks) {
    Map<String, PropertyStyle> styles = declared(entry, wiki.messages());
    if (entry.kind().style().properties().isEmpty() && wiki.edition().isForPlayers()) {
      styles = undeclared(entry);
      styles.replaceAll((path, style) -> style.in(wiki.messages()));
    }
    Map<String, List<Row>> groups = new LinkedHashMap<>();
    groups.put("", new ArrayList<>());
    styles.forEach(
        (path, style) -> {
          Object value = path.contains(".*.") ? null : entry.valueAt(path);
          String text = style.format(value, wiki.messages());
          if (!text.isEmpty()) {
            Ranks.Rank rank =
                style.better() != 0 && value instanceof Number number
                    ? ranks.of(entry.kind(), path, style.better(), number)
                    : null;
            groups
                .computeIfAbsent(Objects.toString(style.group(), ""), title -> new ArrayList<>())
                .add(
                    new Row(
                        style.label(),
                        shortened(text),
                        text.length() > LONGEST_PHRASE ? sentences(value, style, wiki) : List.of(),
                        linksOf(entry, path, wiki),
                        rank,
                        table(entry, path, value, wiki.messages())));
          }
        });
    Set<EntryNode> linked = new HashSet<>();
    groups.values().forEach(rows -> rows.forEach(row -> linked.addAll(row.links)));
    for (RelationSection section : singleLinks) {
      EntryNode other = section.rows().get(0).entry();
      if (!linked.contains(other)) {
        requireNonNull(groups.get(""))
            .add(
                new Row(
                    section.title(), other.title(), List.of(), List.of(other), null, List.of()));
      }
    }
    return new Infobox(
        groups.entrySet().stream()
            .filter(group -> !group.getValue().isEmpty())
            .map(group -> new Group(group.getKey(), group.getValue()))
            .toList());
  }

  /** An object of plain values gets a row for each, under its label. */
  private static Map<String, PropertyStyle> declared(EntryNode entry, Messages messages) {
    Map<String, PropertyStyle> all = entry.kind().style().properties();
    Map<String, PropertyStyle> styles = new LinkedHashMap<>();
    all.forEach(
        (path, style) -> {
          Map<String, @Nullable Object> fields = Values.object(Values.at(entry.properties(), path));
          if (fields.isEmpty()
              || fields.containsKey(Values.TAG)
              || !fields.values().stream().allMatch(Values::isScalar)) {
            styles.put(path, style);
          } else {
            fields
                .keySet()
                .forEach(
                    key ->
                        styles.putIfAbsent(
                            path + "." + key,
                            all.getOrDefault(
                                path + "." + key,
                                PropertyStyle.plain(key).in(messages).under(style.label()))));
          }
        });
    return styles;
  }

  /**
   * Leaves out what the page says elsewhere: the entry's names and picture, and its links; and ids.
   */
  private static Map<String, PropertyStyle> undeclared(EntryNode entry) {
    List<@Nullable String> said =
        Arrays.asList(
            entry.name(), entry.title(), entry.description(), entry.entry().image(), "function");
    Map<String, PropertyStyle> styles = new LinkedHashMap<>();
    entry
        .properties()
        .forEach(
            (key, value) -> {
              if (PropertyStyle.isCode(key, value)) {
                return;
              }
              Map<String, @Nullable Object> fields = Values.object(value);
              if (fields.isEmpty()) {
                styles.put(key, PropertyStyle.plain(key));
              }
              fields
                  .keySet()
                  .forEach(
                      inner ->
                          styles.put(
                              key + "." + inner,
                              PropertyStyle.plain(inner).under(Words.title(key))));
            });
    styles
        .keySet()
        .removeIf(
            path ->
                Values.at(entry.properties(), path) instanceof String text && said.contains(text));
    for (String linked : entry.listed().valueLinks().keySet()) {
      for (int end = linked.length(); end >= 0; end = linked.lastIndexOf('.', end - 1)) {
        styles.remove(linked.substring(0, end));
      }
    }

    return styles;
  }

  /** Returns a list of objects as its headings and its rows, and nothing for any other value. */
  private static List<List<String>> table(
      EntryNode entry, String path, @Nullable Object value, Messages messages) {
    List<Map<String, @Nullable Object>> items =
        Values.list(value).stream().map(Values::object).toList();
    if (items.isEmpty()
        || items.size() > NodeList.BOUND
        || items.stream().anyMatch(item -> item.isEmpty() || item.containsKey(Values.TAG))) {
      return List.of();
    }
    Map<String, PropertyStyle> columns = new LinkedHashMap<>();
    items.forEach(
        item ->
            item.keySet()
                .forEach(
                    key ->
                        columns.computeIfAbsent(
                            key, absent -> entry.kind().styleOfPart(path + ".*." + key, key))));
    List<List<String>> table = new ArrayList<>();
    table.add(columns.values().stream().map(PropertyStyle::label).toList());
    for (Map<String, @Nullable Object> item : items) {
      table.add(
          columns.entrySet().stream()
              .map(
                  column ->
                      shortened(column.getValue().format(item.get(column.getKey()), messages)))
              .toList());
    }
    return table;
  }

  private static List<String> sentences(@Nullable Object value, PropertyStyle style, Wiki wiki) {
    boolean isProse =
        Values.list(value).stream()
            .anyMatch(item -> item instanceof String text && text.contains(" "));
    return (isProse ? Values.list(value) : Collections.singletonList(value))
        .stream().map(item -> shortened(style.format(item, wiki.messages()))).toList();
  }

  private static List<EntryNode> linksOf(EntryNode entry, String path, Wiki wiki) {
    return entry.listed().valueLinks().keySet().stream()
        .filter(linked -> (linked + ".").startsWith(path + "."))
        .flatMap(linked -> entry.listed().valueLinks().getOrDefault(linked, List.of()).stream())
        .map(wiki::entry)
        .filter(Objects::nonNull)
        .distinct()
        .limit(NodeList.BOUND)
        .toList();
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_TEXT
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "…";
  }
}
