package com.spawnite.wiki.internal.kind.data;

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
  private final List<Row> rows;
  private final List<Field> columns = new ArrayList<>();
  private final List<Field> properties = new ArrayList<>();
  private final Map<List<String>, List<Row>> index = new HashMap<>();

  Join(List<Row> rows, DataNode match) {
    this.rows = rows;
    for (DataNode pair : match.fields()) {
      String property = pair.requiredText("name the record's property that this column equals");
      if (property != null) {
        columns.add(new Field(pair.key(), pair));
        // A record that is named by its key or its file still answers to "name".
        properties.add(new Field(property, property.equals("name") ? null : pair));
      }
    }
    if (match.object().isEmpty() && (match.isObject() || !match.isPresent())) {
      match
          .with(null)
          .expected("an object", "pair a column with a property: match: { monster_id: id }");
    }
    for (Row row : columns.isEmpty() ? List.<Row>of() : rows) {
      for (List<String> key : keys(columns, row, null)) {
        index.computeIfAbsent(key, absent -> new ArrayList<>()).add(row);
      }
    }
    columns.forEach(column -> column.reportIfNeverFound(rows));
  }

  List<Row> rows() {
    return rows;
  }

  List<Row> matching(Row record, @Nullable String name) {
    List<Row> found = new ArrayList<>();
    for (List<String> key : keys(properties, record, name)) {
      found.addAll(index.getOrDefault(key, List.of()));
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
    Map<String, @Nullable Object> more = found.get(0).data().object();
    for (Field column : columns) {
      more = column.removeFrom(more);
    }
    Map<String, @Nullable Object> merged = new LinkedHashMap<>(record.data().object());
    more.forEach(merged::putIfAbsent);
    return record.with(merged);
  }

  void reportUnmatchedPaths(List<Row> records) {
    properties.forEach(property -> property.reportIfNeverFound(records));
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
