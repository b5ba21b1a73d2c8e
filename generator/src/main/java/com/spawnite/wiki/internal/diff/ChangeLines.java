package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.diff.EntryChange.LinkChange;
import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.diff.EntryChange.Value;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.java.Doc;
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
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts each change to one entry into a line of Markdown. */
record ChangeLines(Function<EntryId, String> names, Messages messages) {
  private static final int LONGEST_COMPOUND = 160;

  List<String> of(EntryChange change, Function<String, @Nullable PropertyStyle> styles) {
    List<String> lines = new ArrayList<>();
    for (Value value : change.values()) {
      PropertyStyle style = styles.apply(value.path());
      lines.add(
          EntryChange.isApi(change.entry())
              ? member(value)
              : style == null ? value(value) : styled(value, style));
    }
    lines.addAll(links(change.links()));
    change.fields().forEach(field -> lines.add(field(field)));
    Status page = change.page();
    if (page != null) {
      lines.add(messages.get("notes.page." + page.word()));
    }
    return lines;
  }

  private String member(Value value) {
    String before = MarkdownText.code(show(value.before()));
    String after = MarkdownText.code(show(value.after()));
    return switch (value.status()) {
      case ADDED -> messages.get("notes.entry.added") + " " + after;
      case REMOVED -> messages.get("notes.entry.removed") + " " + before;
      case CHANGED ->
          (Doc.DEPRECATED + value.before()).equals(value.after())
              ? messages.get("notes.entry.deprecated") + " " + before
              : before + " → " + after;
    };
  }

  private String styled(Value value, PropertyStyle style) {
    String label = MarkdownText.escape(style.label());
    return line(label, value, shown -> MarkdownText.escape(style.format(shown, messages)));
  }

  private String value(Value value) {
    // 5 and "5" would read alike.
    Function<@Nullable Object, String> text =
        show(value.before()).equals(show(value.after()))
            ? Json::compact
            : shown -> shown instanceof Map<?, ?> ? nested(shown) : show(shown);
    return line(MarkdownText.escape(value.path()), value, text.andThen(MarkdownText::escape));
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
    String arrow = messages.language().direction().equals("rtl") ? " ← " : " → ";
    return label
        + ": "
        + switch (value.status()) {
          case ADDED -> messages.get("notes.value.added", show.apply(value.after()));
          case REMOVED -> messages.get("notes.value.removed", show.apply(value.before()));
          case CHANGED -> show.apply(value.before()) + arrow + show.apply(value.after());
        };
  }

  /** Where one target took another's place, one line says so. */
  private List<String> links(List<LinkChange> links) {
    Map<List<String>, List<LinkChange>> alike = new LinkedHashMap<>();
    for (LinkChange link : links) {
      List<String> sort = List.of(Objects.toString(link.relation(), ""), link.target().kind());
      alike.computeIfAbsent(sort, key -> new ArrayList<>()).add(link);
    }
    List<String> lines = new ArrayList<>();
    for (List<LinkChange> group : alike.values()) {
      List<LinkChange> added =
          group.stream().filter(link -> link.status() == Status.ADDED).toList();
      List<LinkChange> removed =
          group.stream().filter(link -> link.status() == Status.REMOVED).toList();
      if (added.size() == 1 && removed.size() == 1) {
        String earlier = names.apply(removed.get(0).target());
        lines.add(messages.get("notes.link.replaced", link(added.get(0)), earlier));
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
    StringJoiner values = new StringJoiner(", ", " (", ")").setEmptyValue("");
    for (Value one : link.values()) {
      values.add(isNew ? MarkdownText.escape(one.path() + ": " + show(one.after())) : value(one));
    }
    String line =
        isNew
            ? messages.get("notes.link.added", MarkdownText.escape(relation), target)
            : MarkdownText.escape(Words.capitalize(relation)) + " " + target;
    return line + values;
  }

  private String show(@Nullable Object value) {
    if (value == null) {
      return messages.get("notes.value.none");
    }
    if (Values.isScalar(value)) {
      return value.toString().isBlank() ? Json.compact(value) : value.toString();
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
