package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.base.MarkdownText;
import com.spawnite.wiki.internal.base.Values;
import com.spawnite.wiki.internal.base.Words;
import com.spawnite.wiki.internal.diff.EntryChange.LinkChange;
import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.diff.EntryChange.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts each change to one entry into a line of Markdown. */
final class ChangeLines {
  private static final int LONGEST_COMPOUND = 160;
  private static final Map<String, String> FIELD_NAMES =
      Map.of("image", "Picture", "page", "Manual page", "parent", "Part of");

  private final Function<EntryId, String> names;

  ChangeLines(Function<EntryId, String> names) {
    this.names = names;
  }

  List<String> of(EntryChange change) {
    List<String> lines = new ArrayList<>();
    change.values().forEach(value -> lines.add(value(value)));
    lines.addAll(links(change.links()));
    change.fields().forEach(field -> lines.add(field(field)));
    Status page = change.page();
    if (page != null) {
      lines.add(
          page == Status.ADDED
              ? "Has a page now"
              : page == Status.REMOVED ? "Its page is removed" : "Its page is updated");
    }
    return lines;
  }

  private static String value(Value value) {
    // 5 and "5" would read alike.
    boolean quoted = show(value.before()).equals(show(value.after()));
    return line(
        MarkdownText.escape(value.path()),
        value,
        shown ->
            MarkdownText.escape(
                quoted
                    ? Json.compact(shown)
                    : shown instanceof Map<?, ?> ? nested(shown) : show(shown)));
  }

  private String field(Value field) {
    return line(
        FIELD_NAMES.getOrDefault(field.path(), Words.capitalize(field.path())),
        field,
        shown ->
            EntryId.parse(show(shown))
                .filter(id -> field.path().equals("parent"))
                .map(id -> names.apply(id) + " (" + MarkdownText.escape(id.kind()) + ")")
                .orElseGet(() -> MarkdownText.escape(show(shown))));
  }

  private static String line(String label, Value value, Function<@Nullable Object, String> show) {
    return label
        + ": "
        + switch (value.status()) {
          case ADDED -> show.apply(value.after()) + " (new)";
          case REMOVED -> "removed (was " + show.apply(value.before()) + ")";
          case CHANGED -> show.apply(value.before()) + " → " + show.apply(value.after());
        };
  }

  /** Where one target took another's place, one line says so. */
  private List<String> links(List<LinkChange> links) {
    Map<List<String>, List<LinkChange>> alike = new LinkedHashMap<>();
    for (LinkChange link : links) {
      alike
          .computeIfAbsent(
              List.of(Objects.toString(link.relation(), ""), link.target().kind()),
              key -> new ArrayList<>())
          .add(link);
    }
    List<String> lines = new ArrayList<>();
    for (List<LinkChange> group : alike.values()) {
      List<LinkChange> added =
          group.stream().filter(link -> link.status() == Status.ADDED).toList();
      List<LinkChange> removed =
          group.stream().filter(link -> link.status() == Status.REMOVED).toList();
      if (added.size() == 1 && removed.size() == 1) {
        lines.add(link(added.get(0)) + " instead of " + names.apply(removed.get(0).target()));
        group.removeIf(link -> link.status() != Status.CHANGED);
      }
      group.forEach(link -> lines.add(link(link)));
    }
    return lines;
  }

  private String link(LinkChange link) {
    String relation = Objects.requireNonNullElse(link.relation(), "refers to");
    String target = " " + names.apply(link.target());
    if (link.status() == Status.REMOVED) {
      return "No longer " + MarkdownText.escape(relation) + target;
    }
    boolean isNew = link.status() == Status.ADDED;
    String values =
        link.values().stream()
            .map(
                value ->
                    isNew
                        ? MarkdownText.escape(value.path() + ": " + show(value.after()))
                        : value(value))
            .collect(Collectors.joining(", "));
    return MarkdownText.escape(isNew ? "Now " + relation : Words.capitalize(relation))
        + target
        + (values.isEmpty() ? "" : " (" + values + ")");
  }

  private static String show(@Nullable Object value) {
    if (value == null || Values.isScalar(value)) {
      return value == null
          ? "none"
          : value.toString().isBlank() ? Json.compact(value) : value.toString();
    }
    Stream<String> items =
        value instanceof Map<?, ?> map
            ? map.entrySet().stream().map(field -> field.getKey() + ": " + nested(field.getValue()))
            : Values.list(value).stream().map(ChangeLines::nested);
    String text = items.limit(LONGEST_COMPOUND).collect(Collectors.joining(", "));
    if (text.codePointCount(0, text.length()) > LONGEST_COMPOUND) {
      return text.substring(0, text.offsetByCodePoints(0, LONGEST_COMPOUND)) + "…";
    }
    return text.isEmpty() ? "empty" : text;
  }

  private static String nested(@Nullable Object value) {
    if (value instanceof Map<?, ?>) {
      return "{" + show(value) + "}";
    }
    return value instanceof List<?> ? "(" + show(value) + ")" : show(value);
  }
}
