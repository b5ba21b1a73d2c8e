package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A path into a record, into the element that a link is reading, or into the object around the
 * record.
 */
final class PathField extends Field {
  private static final String OUTER = "$parent.";
  private static final int SAMPLED_ROWS = 200;

  private static final Pattern POSITION = Pattern.compile("\\.\\d+(?=\\.|$)");
  private final DataPath path;
  private final @Nullable PathField outer;

  PathField(String written, @Nullable DataNode setting) {
    super(written, setting);
    this.path = new DataPath(written);
    this.outer =
        written.startsWith(OUTER)
            ? new PathField(written.substring(OUTER.length()), setting)
            : null;
  }

  @Override
  DataPath path() {
    return path;
  }

  @Override
  List<List<String>> paths() {
    return List.of(List.of(written.split("\\.", -1)));
  }

  @Override
  Map<String, @Nullable Object> removeFrom(Map<String, @Nullable Object> record) {
    return path.removeFrom(record);
  }

  @Override
  List<DataPath.Hit> select(Row row) {
    List<DataPath.Hit> hits = find(row);
    found |= !hits.isEmpty();
    return hits;
  }

  private List<DataPath.Hit> find(Row row) {
    if (outer != null) {
      Row around = row.outer();
      return around == null
          ? List.of()
          : outer.select(around).stream().map(hit -> new DataPath.Hit(hit.datum(), "")).toList();
    }
    String variable = row.variable(written);
    if (variable != null) {
      return List.of(new DataPath.Hit(row.data().with(variable), ""));
    }
    DataPath.Hit element = row.element();
    if (element != null && isOfElement()) {
      DataPath.Hit start =
          written.startsWith("$each") ? element : new DataPath.Hit(Row.valueUnder(element), "");
      int dot = written.indexOf('.');
      return dot < 0 ? List.of(start) : new DataPath(written.substring(dot + 1)).selectIn(start);
    }
    List<DataPath.Hit> inElement = element == null ? List.of() : path.selectIn(element);
    return inElement.isEmpty() ? path.select(row.data()) : inElement;
  }

  private boolean isOfElement() {
    return written.startsWith("$value") || written.startsWith("$each");
  }

  @Override
  @Nullable Object value(Row row) {
    return valueOf(select(row));
  }

  /** Several values are all shown, since the first alone would pass for the only one. */
  private @Nullable Object valueOf(List<DataPath.Hit> hits) {
    found |= !hits.isEmpty();
    if (hits.size() < 2) {
      return hits.isEmpty() ? null : hits.get(0).datum().value();
    }
    return hits.stream().map(hit -> hit.datum().value()).toList();
  }

  /**
   * Where the two paths share no list, it looks in the innermost object around the hit that has a
   * value.
   */
  @Override
  @Nullable Object valueBeside(Field other, DataPath.Hit hit, Row row) {
    if (isOfElement()) {
      return super.valueBeside(other, hit, row);
    }
    List<DataPath.Hit> beside = path.selectBeside(other.path(), hit);
    if (beside != null || (row.element() != null && hit.path().isEmpty())) {
      return beside != null ? valueOf(beside) : value(row);
    }
    for (DataNode at = hit.path().isEmpty() ? row.data() : hit.datum();
        at != null;
        at = at.equals(row.data()) ? null : at.parent()) {
      List<DataPath.Hit> hits = path.select(at);
      if (!hits.isEmpty()) {
        return valueOf(hits);
      }
    }
    return text(row);
  }

  @Nullable String textBeside(Field other, DataPath.Hit hit, Row row) {
    List<DataPath.Hit> beside = path.selectBeside(other.path(), hit);
    return beside == null ? text(row) : Values.text(valueOf(beside));
  }

  @Override
  boolean reportUnknownKeys(List<Row> rows, List<String> known) {
    return rows.stream().allMatch(row -> find(row).isEmpty())
        && super.reportUnknownKeys(rows, known);
  }

  @Override
  boolean reportIfNeverFound(List<Row> rows) {
    if (outer != null) {
      return outer.reportIfNeverFound(
          rows.stream().map(Row::outer).filter(Objects::nonNull).toList());
    }
    if (found || setting == null || rows.isEmpty()) {
      return false;
    }
    Set<String> paths = Rows.keys(rows);
    rows.stream()
        .limit(SAMPLED_ROWS)
        .flatMap(row -> Values.leaves(row.data().value()).keySet().stream())
        .distinct()
        .forEach(leaf -> paths.add(POSITION.matcher(leaf).replaceAll(".*")));
    String known = "its records have " + String.join(", ", paths.stream().limit(12).toList());
    setting.report(
        Code.MISSING_FIELD,
        "no record of " + rows.get(0).file() + " has a value at \"" + written + "\"",
        new Nearest(paths).hint(written, known));
    return true;
  }
}
