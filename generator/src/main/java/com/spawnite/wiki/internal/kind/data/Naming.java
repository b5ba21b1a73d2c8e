package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a kind's records are named. */
final class Naming {
  private final String kind;
  private final @Nullable Field given;
  private final List<Field> fields;

  /**
   * Reads {@code fields.name}.
   *
   * @param setsName whether {@code set} makes a key {@code name}, which the file may lack
   */
  Naming(String kind, @Nullable Field given, List<Row> rows, boolean setsName) {
    this.kind = kind;
    this.given = given;
    Stream<String> keys =
        Stream.concat(Stream.ofNullable(setsName ? "name" : null), Rows.nameKeys(rows).stream());
    this.fields = given != null ? List.of(given) : keys.map(key -> Field.of(key, null)).toList();
  }

  /** Tells whether a name may come from this key. */
  boolean reads(String key) {
    return fields.stream().anyMatch(field -> field.reads(key));
  }

  /**
   * Returns a record's name, or null where it has none.
   *
   * @param consumed receives the field that gave the name
   */
  @Nullable String of(Row row, List<Field> consumed) {
    String own = row.ownName();
    if (given == null && own != null) {
      return own.isBlank() ? null : own;
    }
    return given != null || row.data().isObject()
        ? Field.first(fields, row, consumed)
        : Values.text(row.data().value());
  }

  /** Returns a record's values without those that name it. */
  Map<String, @Nullable Object> withoutName(Row row, Map<String, @Nullable Object> values) {
    Map<String, @Nullable Object> rest = values;
    for (Field field : given == null && row.ownName() != null ? List.<Field>of() : fields) {
      rest = field.removeInputsFrom(rest);
    }
    return rest;
  }

  void reportNameless(List<Row> records, List<Row> nameless) {
    if ((given == null || !given.reportIfNeverFound(records)) && !nameless.isEmpty()) {
      Object field = fields.isEmpty() ? "name" : fields.get(0);
      String others =
          nameless.size() == 1 ? "" : " with " + Words.count(nameless.size() - 1, "other");
      DataNode first = nameless.get(0).data();
      first.report(
          Code.MISSING_FIELD,
          "this %s has no \"%s\" to name it, and is left out%s".formatted(kind, field, others),
          "fill it in, or set kinds." + kind + ".fields.name in wiki.yml");
    }
  }
}
