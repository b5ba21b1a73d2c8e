package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns plain values into the rows of a card. */
public record PropertyRows(
    Wiki wiki, String kind, Map<String, List<EntryId>> links, Map<String, String> inherited) {
  private static final int MOST_NUMBERS = 32;
  private static final int MOST_VALUES = 2_000;
  private static final int LONGEST_TEXT = 1_000;

  /** Returns an entry's properties. */
  public static List<Property> of(EntryNode entry, Wiki wiki) {
    Map<String, @Nullable Object> properties = entry.properties();
    PropertyRows rows =
        new PropertyRows(
            wiki, entry.kind().name(), entry.listed().valueLinks(), entry.listed().inherited());
    if (properties.size() <= NodeList.BOUND) {
      return rows.fields("", properties);
    }
    String count = wiki.messages().count("count.keys", properties.size());
    return List.of(rows.huge("", wiki.messages().get("value.all"), properties, count));
  }

  /** Returns what an entity holds under an entry's name, or nothing. */
  public static List<Property> held(String entity, EntryNode entry, Wiki wiki) {
    Map<String, @Nullable Object> traits = wiki.world().entities().getOrDefault(entity, Map.of());
    if (!traits.containsKey(entry.name())) {
      return List.of();
    }
    Property row =
        new PropertyRows(wiki, "", Map.of(), Map.of())
            .row("", entry.name(), traits.get(entry.name()));
    return row.shape() == Property.Shape.GROUP ? row.children() : List.of(row);
  }

  private List<Property> fields(String prefix, Map<String, @Nullable Object> object) {
    List<Property> rows = new ArrayList<>(object.size());
    object.forEach((key, value) -> rows.add(row(prefix, key, value)));
    return rows;
  }

  private Property row(String prefix, String key, @Nullable Object value) {
    String path = links.isEmpty() && inherited.isEmpty() ? "" : prefix + key;
    if (value instanceof Map<?, ?> map && !map.isEmpty()) {
      return map.size() > NodeList.BOUND
          ? huge(path, key, value, wiki.messages().count("count.keys", map.size()))
          : linked(key, Property.Shape.GROUP, "", fields(path + ".", Values.object(value)), path);
    }
    if (value instanceof List<?> list && !list.isEmpty()) {
      return list(path, key, Values.list(value));
    }
    String text = Values.text(value);
    if (text == null || text.equals("function")) {
      String word =
          value == null || text != null
              ? String.valueOf(value)
              : wiki.messages().get("value.empty");
      return linked(key, Property.Shape.WORD, word, List.of(), path);
    }
    if (text.length() > LONGEST_TEXT) {
      return huge(path, key, value, wiki.messages().count("count.characters", text.length()));
    }
    Property.Shape shape = value instanceof Number ? Property.Shape.NUMBER : Property.Shape.STRING;
    return linked(
        key, value instanceof Boolean ? Property.Shape.BOOLEAN : shape, text, List.of(), path);
  }

  private Property list(String path, String key, List<@Nullable Object> items) {
    Object first = items.get(0);
    boolean isField = first instanceof Number || first instanceof List;
    int most = isField && links.isEmpty() ? MOST_NUMBERS : MOST_VALUES;
    if (items.size() > NodeList.BOUND || countUpTo(items, most) > most) {
      String noun =
          first instanceof Number
              ? "count.numbers"
              : first instanceof List ? "count.rows" : "count.items";
      return huge(path, key, items, wiki.messages().count(noun, items.size()));
    }
    List<Property> children = new ArrayList<>(items.size());
    boolean isFlat = true;
    for (Object item : items) {
      children.add(row(path + ".", Integer.toString(children.size()), item));
      isFlat &= item == null || Values.isScalar(item);
    }
    return linked(key, isFlat ? Property.Shape.LIST : Property.Shape.GROUP, "", children, path);
  }

  private Property linked(
      String key, Property.Shape shape, String text, List<Property> children, String path) {
    List<EntryId> ids = links.get(path);
    List<EntryNode> targets =
        ids == null
            ? List.of()
            : ids.stream().limit(NodeList.BOUND).map(wiki::entry).filter(Objects::nonNull).toList();
    return new Property(key, shape, text, "", children, targets, baseOf(path));
  }

  private Property huge(String path, String key, @Nullable Object value, String summary) {
    String whole = value instanceof String text ? text : Json.compact(value);
    return new Property(
        key, Property.Shape.HUGE, summary, whole, List.of(), List.of(), baseOf(path));
  }

  private Property.@Nullable Inherited baseOf(String path) {
    String name = inherited.get(path);
    EntryNode base = name == null ? null : wiki.entry(new EntryId(kind, name));
    if (base != null) {
      return new Property.Inherited(base.title(), base.url());
    }
    return name == null ? null : new Property.Inherited(name, null);
  }

  /** Counts the scalars in a value, but stops soon after the limit. */
  private static int countUpTo(@Nullable Object value, int limit) {
    if (value == null || Values.isScalar(value)) {
      return 1;
    }
    int count = 0;
    for (Object child : value instanceof Map<?, ?> map ? map.values() : Values.list(value)) {
      count += countUpTo(child, limit - count);
      if (count > limit) {
        break;
      }
    }
    return count;
  }
}
