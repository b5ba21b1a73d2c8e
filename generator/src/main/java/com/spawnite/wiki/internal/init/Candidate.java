package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set of similar records, which may be a kind or a join table, and the settings for it. */
final class Candidate {
  private static final List<String> NAMING = List.of("identifier", "slug", "key", "id", "name");
  private static final double LEAST_SHARE_UNIQUE = 0.95;
  private static final List<String> AMOUNTS =
      List.of("amount", "count", "quantity", "qty", "n", "value");
  private static final int DEEPEST = 6;
  private static final int LEAST_NAMES = 5;

  /** What the game calls these records, often in the plural. */
  final String word;

  /** The folder that holds all of its files. */
  final SourcePath folder;

  final String from;
  final @Nullable String records;
  final List<Row> rows;

  /** The values at each path, such as {@code drops.*.item}. A list's scalars are at its own. */
  final Map<String, Column> columns = new LinkedHashMap<>();

  final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
  final Map<String, String> set = new LinkedHashMap<>();
  final List<String> omit = new ArrayList<>();
  final List<Map<String, ?>> merges = new ArrayList<>();
  final List<Map<String, ?>> links = new ArrayList<>();
  final Map<Map<String, ?>, String> unsureLinks = new LinkedHashMap<>();
  @Nullable Object unsureImage;

  /** Whether it is a sprite's manifest, which only names the pictures beside it. */
  boolean listsOwnPictures;

  String kind;
  @Nullable Candidate parent;
  boolean isHjson;

  /** What picks its records from files that hold others too. */
  @Nullable String where;

  /** The columns that a join table's stats give, such as {@code has stat.speed}. */
  final List<String> stats = new ArrayList<>();

  /** How it is shown: its tree, its groups, its cost and its columns. */
  final Map<String, @Nullable Object> look = new LinkedHashMap<>();

  /** Whether its records mostly have pictures, descriptions or titles of their own. */
  boolean isPresented;

  private final Map<String, String> bySpelling = new HashMap<>();
  private final boolean isKeyed;

  /** The keys that hold similar objects under many names, as a list would. */
  private final Set<String> maps = new HashSet<>();

  /** The distinct values at one path, and how many there are in all. */
  static final class Column {
    final Set<String> values = new LinkedHashSet<>();
    int count;
    boolean isNumeric = true;

    /** Where a count stands beside these values, if it does. */
    @Nullable String amount;

    void add(Object value) {
      values.add(value.toString());
      count++;
      isNumeric &= value instanceof Number;
    }
  }

  /** One text for each record that has it, and how a pattern and an expression refer to it. */
  record Subject(String path, String expression, List<String> values) {}

  Candidate(String word, SourcePath folder, String from, @Nullable String records, List<Row> rows) {
    this.word = word;
    this.kind = Words.singular(word);
    this.folder = folder;
    this.from = from;
    this.records = records;
    this.rows = rows;
    isKeyed = rows.stream().allMatch(row -> row.ownName() != null);
    findMaps();
    rows.forEach(row -> collect("", row.data().value(), 0));
    columns.keySet().forEach(path -> bySpelling.putIfAbsent(Words.loose(path), path));
  }

  /** Returns how an expression reads a key of the record. */
  static String variable(String key) {
    return key.matches(
            "(?:\\w+\\.)?(?!(?:is|not|and|or|contains|equals|none|null|true|false)$)[A-Za-z]\\w*")
        ? key
        : "_record[" + quoted(key) + "]";
  }

  static String quoted(String text) {
    return "'" + text.replace("'", "\\'") + "'";
  }

  /** Returns what {@code from} should say. */
  Object source() {
    return isHjson || where != null
        ? Plain.object("path", from, "format", isHjson ? "hjson" : null, "where", where)
        : from;
  }

  private void findMaps() {
    Map<String, Set<String>> names = new HashMap<>();
    Set<String> others = new HashSet<>();
    for (Row row : rows) {
      Values.object(row.data().value())
          .forEach(
              (key, value) -> {
                Map<String, @Nullable Object> inner = Values.object(value);
                if (DataMap.isElement(value)
                    || !inner.values().stream().allMatch(Map.class::isInstance)) {
                  others.add(key);
                } else if (!inner.isEmpty()) {
                  names.computeIfAbsent(key, absent -> new HashSet<>()).addAll(inner.keySet());
                }
              });
    }
    names.keySet().removeAll(others);
    names.values().removeIf(all -> all.size() < LEAST_NAMES);
    maps.addAll(names.keySet());
  }

  private void collect(String path, @Nullable Object value, int depth) {
    String prefix = path.isEmpty() ? "" : path + ".";
    if (value instanceof Number || (value instanceof String text && !text.isBlank())) {
      column(path).add(value);
    } else if (depth < DEEPEST) {
      for (Object item : Values.list(value)) {
        collect(Values.isScalar(item) ? path : prefix + "*", item, depth + 1);
      }
      Map<String, @Nullable Object> object = Values.object(value);
      String amount =
          AMOUNTS.stream()
              .filter(key -> object.get(key) instanceof Number)
              .findFirst()
              .orElse(null);
      object.forEach(
          (key, child) -> {
            String inner = prefix + (maps.contains(path) ? "*" : key);
            // One XML element stands for a list of one.
            collect(
                inner,
                DataMap.isElement(child) ? Collections.singletonList(child) : child,
                depth + 1);
            if (depth > 0 && amount != null && !key.equals(amount) && columns.containsKey(inner)) {
              column(inner).amount = amount;
            }
            if (depth > 0 && !DataMap.isElement(value)) {
              Column keys = column(prefix + "$keys");
              String counted =
                  child instanceof Number
                      ? "$value"
                      : AMOUNTS.stream()
                          .filter(name -> Values.object(child).get(name) instanceof Number)
                          .map(name -> "$value." + name)
                          .findFirst()
                          .orElse(null);
              keys.amount =
                  keys.count == 0 || Objects.equals(keys.amount, counted) ? counted : null;
              keys.add(key);
            }
          });
    }
  }

  private Column column(String path) {
    return columns.computeIfAbsent(path, absent -> new Column());
  }

  /** Tells whether most records that have a value at a path have their own name there. */
  boolean mostlyNamesItself(String path) {
    String column = nameColumn();
    int balance = 0;
    for (Row row : rows) {
      String name =
          column == null ? row.ownName() : Values.text(Values.at(row.data().value(), column));
      for (DataPath.Hit hit : new DataPath(path).scalars(DataNode.quiet(row.data().value()))) {
        balance += Objects.equals(name, Values.text(hit.datum().value())) ? 1 : -1;
      }
    }
    return balance > 0;
  }

  boolean isKeyed() {
    return isKeyed;
  }

  /** Returns the column whose values would name the entries best: words before numbers. */
  @Nullable String nameColumn() {
    if (isKeyed) {
      return null;
    }
    List<String> unique =
        NAMING.stream().map(this::find).filter(Objects::nonNull).filter(this::isUnique).toList();
    return unique.stream()
        .filter(path -> !column(path).isNumeric)
        .findFirst()
        .orElse(unique.isEmpty() ? null : unique.get(0));
  }

  boolean isNamed() {
    String name = nameColumn();
    // A name for each language, after an id, is that of another table's record.
    boolean isTranslation =
        name != null
            && name.equals(find("name"))
            && languageColumn() != null
            && columns.keySet().iterator().next().matches(".+(_id|Id)");
    return isKeyed || parent != null || (name != null && !isTranslation);
  }

  @Nullable String languageColumn() {
    return columns.keySet().stream()
        .filter(path -> path.matches("(?i)\\w*(lang|language|locale)(_?id)?"))
        .findFirst()
        .orElse(null);
  }

  boolean isUnique(String path) {
    return column(path).values.size() >= rows.size() * LEAST_SHARE_UNIQUE;
  }

  /** Returns the first column that is spelt like one of these. */
  @Nullable String find(String... names) {
    return Stream.of(names)
        .map(bySpelling::get)
        .filter(columns::containsKey)
        .findFirst()
        .orElse(null);
  }

  /** Returns the names of the records that become entries. */
  Subject names() {
    if (isKeyed) {
      String own = rows.get(0).key() == null ? "file" : "key";
      return subject("$" + own, "_" + own, Row::ownName);
    }
    String column = nameColumn();
    return subject(
        column != null ? column : Objects.requireNonNullElse(find("id", "name"), "name"));
  }

  Subject subject(String key) {
    return subject(key, variable(key), row -> Values.text(Values.at(row.data().value(), key)));
  }

  Subject subject(String path, String expression, Function<Row, @Nullable String> valueOf) {
    Stream<Row> entries = rows.stream().filter(row -> !isAbstract(row));
    return new Subject(path, expression, entries.map(valueOf).filter(Objects::nonNull).toList());
  }

  private static boolean isAbstract(Row row) {
    return Boolean.TRUE.equals(Values.object(row.data().value()).get("abstract"));
  }

  boolean hasAbstractRecords() {
    return rows.stream().anyMatch(Candidate::isAbstract);
  }

  /** Returns the column that names the record which another builds on. */
  @Nullable String inheritedFrom() {
    String path =
        find(
            "extends",
            "inherit",
            "inherits",
            "inheritsfrom",
            "copyfrom",
            "parentname",
            "basedon",
            "base",
            "template");
    if (path == null) {
      return null;
    }
    String name = names().path();
    Set<String> names =
        isKeyed
            ? rows.stream().map(Row::ownName).collect(Collectors.toSet())
            : columns.getOrDefault(name, new Column()).values;
    Set<String> bases = column(path).values;
    return !column(path).isNumeric
            && bases.stream().filter(names::contains).count() * 2 > bases.size()
        ? path
        : null;
  }

  /** Returns where it is, for a person. */
  @Override
  public String toString() {
    return from + (records == null ? "" : " (" + records + ")");
  }
}
