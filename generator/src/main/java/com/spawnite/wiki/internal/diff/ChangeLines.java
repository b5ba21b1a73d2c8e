package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.diff.EntryChange.LinkChange;
import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.diff.EntryChange.Value;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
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

  private final Function<EntryId, String> names;
  private final Messages messages;

  ChangeLines(Function<EntryId, String> names, Messages messages) {
    this.messages = messages;
    this.names = names;
  }

  List<String> of(EntryChange change, Function<String, @Nullable PropertyStyle> styles) {
    List<String> lines = new ArrayList<>();
    for (Value value : change.values()) {
      PropertyStyle style = styles.apply(value.path());
      lines.add(
          style == null
              ? value(value)
              : line(
                  MarkdownText.escape(style.label()),
                  value,
                  shown -> MarkdownText.escape(style.format(shown, messages))));
    }
    lines.addAll(links(change.links()));
    change.fields().forEach(field -> lines.add(field(field)));
    Status page = change.page();
    if (page != null) {
      lines.add(messages.get("notes.page." + page.word()));
    }
    return lines;
  }

  private String value(Value value) {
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
        messages.get("notes.field." + field.path()),
        field,
        shown ->
            EntryId.parse(show(shown))
                .filter(id -> field.path().equals("parent"))
                .map(id -> names.apply(id) + " (" + MarkdownText.escape(id.kind()) + ")")
                .orElseGet(() -> MarkdownText.escape(show(shown))));
  }

  private String line(String label, Value value, Function<@Nullable Object, String> show) {
    return label
        + ": "
        + switch (value.status()) {
          case ADDED -> messages.get("notes.value.added", show.apply(value.after()));
          case REMOVED -> messages.get("notes.value.removed", show.apply(value.before()));
          case CHANGED ->
              show.apply(value.before())
                  + (messages.language().direction().equals("rtl") ? " ← " : " → ")
                  + show.apply(value.after());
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
        lines.add(
            messages.get(
                "notes.link.replaced", link(added.get(0)), names.apply(removed.get(0).target())));
        group.removeIf(link -> link.status() != Status.CHANGED);
      }
      group.forEach(link -> lines.add(link(link)));
    }
    return lines;
  }

  private String link(LinkChange link) {
    String relation =
        link.relation() == null
            ? messages.get("notes.link.plain")
            : Relation.label(link.relation(), messages);
    String target = names.apply(link.target());
    if (link.status() == Status.REMOVED) {
      return messages.get("notes.link.removed", MarkdownText.escape(relation), target);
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
    String line =
        isNew
            ? messages.get("notes.link.added", MarkdownText.escape(relation), target)
            : MarkdownText.escape(Words.capitalize(relation)) + " " + target;
    return line + (values.isEmpty() ? "" : " (" + values + ")");
  }

  private String show(@Nullable Object value) {
    if (value == null || Values.isScalar(value)) {
      return value == null
          ? messages.get("notes.value.none")
          : value.toString().isBlank() ? Json.compact(value) : value.toString();
    }
    Stream<String> items =
        value instanceof Map<?, ?> map
            ? map.entrySet().stream().map(field -> field.getKey() + ": " + nested(field.getValue()))
            : Values.list(value).stream().map(this::nested);
    String text = items.limit(LONGEST_COMPOUND).collect(Collectors.joining(", "));
    if (text.codePointCount(0, text.length()) > LONGEST_COMPOUND) {
      return text.substring(0, text.offsetByCodePoints(0, LONGEST_COMPOUND)) + "…";
    }
    return text.isEmpty() ? messages.get("value.empty") : text;
  }

  private String nested(@Nullable Object value) {
    if (value instanceof Map<?, ?>) {
      return "{" + show(value) + "}";
    }
    return value instanceof List<?> ? "(" + show(value) + ")" : show(value);
  }
}
