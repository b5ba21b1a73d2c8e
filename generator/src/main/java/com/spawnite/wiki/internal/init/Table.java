package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records that look like one kind, or like a table that joins two, and what is suggested for it.
 */
final class Table {
  private static final List<String> NAMING = List.of("identifier", "slug", "key", "id", "name");
  private static final double MOSTLY = 0.95;

  final String kind;
  final String from;
  final @Nullable String records;
  final List<Row> rows;

  /** The values at each path, such as {@code drops.*.item}. */
  final Map<String, Column> columns = new LinkedHashMap<>();

  final List<String> omit = new ArrayList<>();
  final List<Map<String, Object>> merges = new ArrayList<>();
  final List<Map<String, Object>> links = new ArrayList<>();
  final List<Map<String, Object>> unsureLinks = new ArrayList<>();
  @Nullable Table parent;

  /** The distinct values at one path, and how many there are in all. */
  static final class Column {
    final Set<String> values = new LinkedHashSet<>();
    int count;
    boolean isNumeric = true;

    void add(Object value) {
      values.add(value.toString());
      count++;
      isNumeric &= value instanceof Number;
    }
  }

  Table(String kind, String from, @Nullable String records, List<Row> rows) {
    this.kind = kind;
    this.from = from;
    this.records = records;
    this.rows = rows;
    rows.forEach(row -> collect("", row.data().value(), 0));
  }

  private void collect(String path, @Nullable Object value, int depth) {
    String prefix = path.isEmpty() ? "" : path + ".";
    if (value instanceof Number || (value instanceof String text && !text.isBlank())) {
      column(path).add(value);
    } else if (depth < 5) {
      Values.list(value).forEach(item -> collect(prefix + "*", item, depth + 1));
      Values.object(value)
          .forEach(
              (key, child) -> {
                if (depth > 0) {
                  column(prefix + "$keys").add(key);
                }
                collect(prefix + key, child, depth + 1);
              });
    }
  }

  private Column column(String path) {
    return columns.computeIfAbsent(path, absent -> new Column());
  }

  boolean isKeyed() {
    return rows.get(0).ownName() != null;
  }

  /** Returns the column whose values would name the entries best: words before numbers. */
  @Nullable String nameColumn() {
    if (isKeyed()) {
      return null;
    }
    List<String> unique =
        NAMING.stream().map(this::find).filter(Objects::nonNull).filter(this::isUnique).toList();
    return unique.stream()
        .filter(path -> !column(path).isNumeric)
        .findFirst()
        .orElse(unique.isEmpty() ? null : unique.get(0));
  }

  boolean isUnique(String path) {
    return column(path).values.size() >= rows.size() * MOSTLY;
  }

  /** Returns the first column that is spelt like one of these. */
  @Nullable String find(String... names) {
    return Stream.of(names)
        .flatMap(name -> columns.keySet().stream().filter(path -> Words.loose(path).equals(name)))
        .findFirst()
        .orElse(null);
  }

  /** Returns what {@code fields} should say. */
  Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    String name = nameColumn();
    String naming = name != null || parent == null ? name : "{$file}.{" + find("id", "name") + "}";
    if (naming != null) {
      fields.put("name", naming);
    }
    String title = find("displayname", "title", "name", "label");
    if (title != null && !title.equals(name) && !column(title).isNumeric) {
      fields.put("title", title);
    }
    Optional.ofNullable(find("description", "summary", "desc"))
        .ifPresent(path -> fields.put("description", path));
    columns.entrySet().stream()
        .filter(
            column ->
                !column.getKey().contains("*")
                    && column.getValue().values.stream().allMatch(Table::isPicture))
        .findFirst()
        .ifPresent(column -> fields.put("image", column.getKey()));
    Optional.ofNullable(find("body", "lore")).ifPresent(path -> fields.put("body", path));
    return fields;
  }

  private static boolean isPicture(String value) {
    return Set.of("png", "jpg", "jpeg", "webp", "gif", "svg")
        .contains(new SourcePath(value).extension());
  }
}
