package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A dotted path or a pattern in {@code wiki.yml}. It remembers whether it found any value. */
final class Field {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");
  private static final String OUTER = "$parent.";
  private static final int SAMPLED_ROWS = 200;

  private final String written;
  private final @Nullable DataNode setting;
  private final DataPath path;
  private final List<String> literals = new ArrayList<>();
  private final List<Field> placeholders = new ArrayList<>();
  private final @Nullable Field outer;
  private boolean found;

  /**
   * Reads a path.
   *
   * @param setting where it is written; null for a default, which need not find anything
   */
  Field(String written, @Nullable DataNode setting) {
    this.written = written;
    this.setting = setting;
    this.path = new DataPath(written);
    this.outer =
        written.startsWith(OUTER) ? new Field(written.substring(OUTER.length()), setting) : null;
    Matcher placeholder = PLACEHOLDER.matcher(written);
    int end = 0;
    while (placeholder.find()) {
      literals.add(written.substring(end, placeholder.start()));
      placeholders.add(new Field(placeholder.group(1), setting));
      end = placeholder.end();
    }
    literals.add(written.substring(end));
  }

  static @Nullable Field of(DataNode setting) {
    String written = setting.text();
    return written == null ? null : new Field(written, setting);
  }

  static List<Field> allOf(DataNode setting) {
    return setting.items().stream().map(Field::of).filter(Objects::nonNull).toList();
  }

  /** Returns the record without this field. A pattern takes nothing out. */
  Map<String, @Nullable Object> removeFrom(Map<String, @Nullable Object> record) {
    return placeholders.isEmpty() ? path.removeFrom(record) : record;
  }

  /** Returns the record without this key where it is there with nothing in it. */
  Map<String, @Nullable Object> removeIfBlank(Map<String, @Nullable Object> record) {
    Object value = record.get(written);
    boolean isBlank =
        value == null
            ? record.containsKey(written)
            : value instanceof String text && text.isBlank();
    return isBlank ? removeFrom(record) : record;
  }

  /** Returns its scalar values for a record. One from outside the record has an empty path. */
  List<DataPath.Hit> hits(Row row) {
    if (outer != null) {
      Row around = row.outer();
      return around == null
          ? List.of()
          : outer.hits(around).stream().map(hit -> new DataPath.Hit(hit.datum(), "")).toList();
    }
    String made =
        placeholders.isEmpty() ? row.variable(written) : fill(placeholder -> placeholder.text(row));
    List<DataPath.Hit> hits =
        made != null
            ? List.of(new DataPath.Hit(row.data().with(made), ""))
            : placeholders.isEmpty() ? path.scalars(row.data()) : List.of();
    found = found || !hits.isEmpty() || !path.select(row.data()).isEmpty();
    return hits;
  }

  List<String> texts(Row row) {
    return hits(row).stream().map(hit -> hit.datum().text()).filter(Objects::nonNull).toList();
  }

  /** Returns its first value. A default field that finds no text reports nothing. */
  @Nullable String text(Row row) {
    if (setting == null && !Values.isScalar(Values.at(row.data().value(), written))) {
      return null;
    }
    List<String> texts = texts(row);
    return texts.isEmpty() ? null : texts.get(0);
  }

  /**
   * Returns its value for one hit of another field: in the same element of a list that both go
   * through, or else in the innermost object around the hit that has one.
   */
  @Nullable Object valueBeside(Field other, DataPath.Hit hit, Row row) {
    if (!placeholders.isEmpty()) {
      return fill(placeholder -> placeholder.textBeside(other, hit, row));
    }
    List<DataPath.Hit> beside = path.selectBeside(other.path, hit);
    if (beside != null) {
      return beside.isEmpty() ? null : valueOf(beside);
    }
    for (DataNode at = hit.path().isEmpty() ? row.data() : hit.datum();
        at != null;
        at = at.parent()) {
      List<DataPath.Hit> hits = path.select(at);
      if (!hits.isEmpty()) {
        return valueOf(hits);
      }
      if (at.equals(row.data())) {
        break;
      }
    }
    return text(row);
  }

  private @Nullable String textBeside(Field other, DataPath.Hit hit, Row row) {
    List<DataPath.Hit> beside = path.selectBeside(other.path, hit);
    return beside == null ? text(row) : beside.isEmpty() ? null : Values.text(valueOf(beside));
  }

  /** Several values are all shown, since the first alone would pass for the only one. */
  private @Nullable Object valueOf(List<DataPath.Hit> hits) {
    found = true;
    return hits.size() == 1
        ? hits.get(0).datum().value()
        : hits.stream().map(hit -> hit.datum().value()).toList();
  }

  private @Nullable String fill(Function<Field, @Nullable String> textOf) {
    StringBuilder out = new StringBuilder(literals.get(0));
    boolean complete = true;
    for (int i = 0; i < placeholders.size(); i++) {
      String text = textOf.apply(placeholders.get(i));
      complete &= text != null;
      out.append(text).append(literals.get(i + 1));
    }
    return complete ? out.toString() : null;
  }

  /** Searches the records for a path that is never read, and reports it if none has it. */
  void reportIfAbsent(List<Row> rows) {
    for (int i = 0; i < rows.size() && !found; i++) {
      hits(rows.get(i));
    }
    reportIfNeverFound(rows);
  }

  /** Reports a path that none of these records had. Returns whether it did. */
  boolean reportIfNeverFound(List<Row> rows) {
    if (outer != null) {
      return outer.reportIfNeverFound(
          rows.stream().map(Row::outer).filter(Objects::nonNull).toList());
    }
    if (!placeholders.isEmpty()) {
      return placeholders.stream()
              .filter(placeholder -> placeholder.reportIfNeverFound(rows))
              .toList()
              .size()
          > 0;
    }
    if (found || setting == null || rows.isEmpty()) {
      return false;
    }
    Set<String> paths = Rows.keys(rows);
    for (Row row : rows.subList(0, Math.min(rows.size(), SAMPLED_ROWS))) {
      for (String leaf : Values.leaves(row.data().value()).keySet()) {
        paths.add(leaf.replaceAll("\\.\\d+(?=\\.|$)", ".*"));
      }
    }
    setting.report(
        Code.MISSING_FIELD,
        "no record of " + rows.get(0).file() + " has a value at \"" + written + "\"",
        new Nearest(paths)
            .hint(
                written,
                "its records have " + String.join(", ", paths.stream().limit(12).toList())));
    return true;
  }

  @Override
  public String toString() {
    return written;
  }
}
