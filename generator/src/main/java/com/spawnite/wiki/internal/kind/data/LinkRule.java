package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.problem.Code;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of a data kind's {@code links}, or its {@code parent}. */
final class LinkRule {
  static final List<String> KEYS =
      List.of("at", "kind", "by", "relation", "ignore", "via", "match", "show");

  private final Field at;
  private final String kind;
  private final @Nullable String by;
  private final @Nullable String relation;
  private final Set<String> ignored;
  private final List<Field> shown;
  private final @Nullable Join via;

  private LinkRule(DataNode setting, String at, String kind, Tables tables) {
    this.at = new Field(at, setting.get("at"));
    this.kind = kind;
    this.by = setting.get("by").text();
    this.relation = setting.get("relation").text();
    this.ignored = new HashSet<>(setting.get("ignore").texts());
    this.shown = Field.allOf(setting.get("show"));
    this.via =
        setting.get("via").isPresent()
            ? new Join(tables.joined(setting.get("via")), setting.get("match"))
            : null;
  }

  static @Nullable LinkRule of(DataNode setting, Tables tables) {
    setting.allowOnly(KEYS);
    DataNode match = setting.get("match");
    if (match.isPresent() && !setting.get("via").isPresent()) {
      match.report(
          Code.UNKNOWN_SETTING,
          "\"match\" is ignored, since this link has no \"via\"",
          "name the join table in via; or, to find the target by one of its properties, use by");
    }
    String at =
        setting.get("at").requiredText("give the path of the value that names the other entry");
    String kind = setting.get("kind").requiredText("name the kind of the other entry");
    return at == null || kind == null ? null : new LinkRule(setting, at, kind, tables);
  }

  void addPointers(Row record, String name, List<Pointer> out) {
    for (Row row : via == null ? List.of(record) : via.matching(record, name)) {
      for (DataPath.Hit hit : at.hits(row)) {
        String value = hit.datum().text();
        if (value != null && !ignored.contains(value)) {
          String path = via == null && !hit.path().isEmpty() ? hit.path() : null;
          out.add(new Pointer(kind, value, by, relation, valuesBeside(hit, row), path, false));
        }
      }
    }
  }

  private Map<String, @Nullable Object> valuesBeside(DataPath.Hit hit, Row row) {
    if (shown.isEmpty()) {
      return Map.of();
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Field field : shown) {
      Object value = field.valueBeside(at, hit, row);
      if (value != null) {
        values.put(field.toString(), value);
      }
    }
    return values;
  }

  void reportUnmatchedPaths(List<Row> records) {
    List<Row> rows = records;
    if (via != null) {
      via.reportUnmatchedPaths(records);
      rows = via.rows();
      rows.forEach(row -> at.hits(row).forEach(hit -> valuesBeside(hit, row)));
    }
    if (!at.reportIfNeverFound(rows)) {
      for (Field field : shown) {
        field.reportIfNeverFound(rows);
      }
    }
  }
}
