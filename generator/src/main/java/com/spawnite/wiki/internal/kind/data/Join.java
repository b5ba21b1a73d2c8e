package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of a second file, indexed by the columns that {@code match} pairs with a record's. */
final class Join {
  static final List<String> MERGE_KEYS = List.of("from", "records", "where", "match", "take");

  private final List<Row> rows;
  private final @Nullable Field where;
  private final Map<String, Field> taken = new LinkedHashMap<>();
  private final List<Row> takenFrom = new ArrayList<>();
  private final List<Field> columns = new ArrayList<>();
  private final List<Field> properties = new ArrayList<>();
  private @Nullable Map<List<String>, List<Row>> index;

  static Join ofMerge(DataNode merge, Formulas formulas) {
    Join join =
        new Join(merge.get("from"), merge, formulas.fieldOrConstant(merge.get("where")), formulas);
    for (DataNode property : merge.get("take").fields()) {
      String written = property.requiredText("name the column that this property takes");
      if (written != null) {
        join.taken.put(property.key(), formulas.field(written, property));
      }
    }
    return join;
  }

  /** Reads the {@code records} and the {@code match} of a merge or a link. */
  Join(DataNode sources, DataNode setting, @Nullable Field where, Formulas formulas) {
    this.rows = formulas.tables().rows(sources, setting.get("records"), List.of(), null, formulas);
    this.where = where;
    DataNode match = setting.get("match");
    for (DataNode pair : match.fields()) {
      String property = pair.requiredText("name the record's property that this column equals");
      if (property != null) {
        columns.add(formulas.field(pair.key(), pair));
        // A record that is named by its key or its file still answers to "name".
        properties.add(
            property.equals("name") ? Field.of(property, null) : formulas.field(property, pair));
      }
    }
    if (match.object().isEmpty() && (match.isObject() || !match.isPresent())) {
      match
          .with(null)
          .expected("an object", "pair a column with a property: match: { monster_id: id }");
    }
  }

  /** Made on first use, since an expression in it may read a kind that is declared later. */
  private Map<List<String>, List<Row>> index() {
    if (index == null) {
      Map<List<String>, List<Row>> made = new HashMap<>();
      List<Row> kept = Field.keep(rows, where, row -> {});
      for (Row row : columns.isEmpty() ? List.<Row>of() : kept) {
        for (List<String> key : keys(columns, row, null)) {
          made.computeIfAbsent(key, absent -> new ArrayList<>()).add(row);
        }
      }
      columns.forEach(column -> column.reportIfNeverFound(kept));
      index = made;
    }
    return index;
  }

  List<Row> rows() {
    return rows;
  }

  List<Row> matching(Row record, @Nullable String name) {
    List<Row> found = new ArrayList<>();
    for (List<String> key : keys(properties, record, name)) {
      found.addAll(index().getOrDefault(key, List.of()));
    }
    return found;
  }

  /** Adds the matching row's values to a record. The record's own come first, and win. */
  Row mergeInto(Row record, @Nullable String name) {
    List<Row> found = matching(record, name);
    if (found.isEmpty() || !record.data().isObject()) {
      return record;
    }
    if (found.size() > 1) {
      DataNode second = found.get(1).data();
      second.report(
          Code.AMBIGUOUS_DATA,
          "this row matches the same record as "
              + found.get(0).data().place()
              + ", which is merged in its place",
          "remove one of them, or pair more columns in match");
    }
    Map<String, @Nullable Object> merged = DataMap.copyOf(record.data().object());
    valuesOf(found.get(0)).forEach(merged::putIfAbsent);
    return record.with(merged);
  }

  /** Returns what {@code take} names, or else all but the matched columns. */
  private Map<String, @Nullable Object> valuesOf(Row row) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    if (!taken.isEmpty()) {
      taken.forEach((key, field) -> values.compute(key, (same, none) -> field.value(row)));
      takenFrom.add(row);
      return values;
    }
    Map<String, @Nullable Object> rest = row.data().object();
    for (Field column : columns) {
      rest = column.removeFrom(rest);
    }
    return rest;
  }

  void reportUnmatchedPaths(List<Row> records) {
    index();
    properties.forEach(property -> property.reportIfNeverFound(records));
    taken.values().forEach(field -> field.reportIfNeverFound(takenFrom));
  }

  private static List<List<String>> keys(List<Field> fields, Row row, @Nullable String name) {
    List<List<String>> keys = List.of(List.of());
    for (Field field : fields) {
      List<String> texts = field.texts(row);
      if (texts.isEmpty() && name != null && field.toString().equals("name")) {
        texts = List.of(name);
      }
      List<List<String>> longer = new ArrayList<>();
      for (List<String> key : keys) {
        for (String text : texts) {
          List<String> next = new ArrayList<>(key);
          next.add(text);
          longer.add(next);
        }
      }
      keys = longer;
    }
    return keys;
  }
}
