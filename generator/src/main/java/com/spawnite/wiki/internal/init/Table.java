package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set of similar records, which may be a kind or a join table, and the settings for it. */
final class Table {
  private static final List<String> NAMING = List.of("identifier", "slug", "key", "id", "name");
  private static final Set<String> PICTURES = Set.of("png", "jpg", "jpeg", "webp", "gif", "svg");
  private static final double LEAST_SHARE_UNIQUE = 0.95;

  final String kind;
  final String from;
  final @Nullable String records;
  final List<Row> rows;

  /** The values at each path, such as {@code drops.*.item}. */
  final Map<String, Column> columns = new LinkedHashMap<>();

  final List<String> omit = new ArrayList<>();
  final List<Map<String, ?>> merges = new ArrayList<>();
  final List<Map<String, ?>> links = new ArrayList<>();
  final List<Map<String, ?>> unsureLinks = new ArrayList<>();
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
    return column(path).values.size() >= rows.size() * LEAST_SHARE_UNIQUE;
  }

  /** Returns the first column that is spelt like one of these. */
  @Nullable String find(String... names) {
    return Stream.of(names)
        .flatMap(name -> columns.keySet().stream().filter(path -> Words.loose(path).equals(name)))
        .findFirst()
        .orElse(null);
  }

  /** Returns what {@code fields} should say. */
  Map<String, @Nullable Object> fields() {
    String name = nameColumn();
    String naming = name != null || parent == null ? name : "{$file}.{" + find("id", "name") + "}";
    String title = find("displayname", "title", "name", "label");
    boolean hasTitle = title != null && !title.equals(name) && !column(title).isNumeric;
    return Plain.object(
        "name", naming,
        "title", hasTitle ? title : null,
        "description", find("description", "summary", "desc"),
        "image", columns.keySet().stream().filter(this::holdsPictures).findFirst().orElse(null),
        "body", find("body", "lore"));
  }

  private boolean holdsPictures(String path) {
    return !path.contains("*")
        && column(path).values.stream()
            .allMatch(value -> PICTURES.contains(new SourcePath(value).extension()));
  }
}
