package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A path, a pattern or an expression in {@code wiki.yml}. It remembers whether it found a value.
 */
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
  private @Nullable Formula formula;
  private @Nullable Object constant;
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

  Field(String written, DataNode setting, Formula formula) {
    this.written = written;
    this.setting = setting;
    this.path = new DataPath("");
    this.outer = null;
    this.formula = formula;
  }

  static Field constant(Object value) {
    Field field = new Field(value.toString(), null);
    field.constant = value;
    return field;
  }

  /** Reads paths that are taken out of a record, which an expression cannot be. */
  static List<Field> pathsOf(DataNode setting) {
    List<Field> paths = new ArrayList<>();
    for (DataNode item : setting.items()) {
      String written = item.text();
      if (written != null && Expression.isIn(written)) {
        item.expected("a path", "name the key to take out");
      } else if (written != null) {
        paths.add(new Field(written, item));
      }
    }
    return paths;
  }

  /** Returns the first text that one of the fields has, and adds that field to those consumed. */
  static @Nullable String first(List<Field> fields, Row row, List<Field> consumed) {
    for (Field field : fields) {
      String text = field.text(row);
      if (text != null) {
        consumed.add(field);
        return text.strip();
      }
    }
    return null;
  }

  /** Returns the rows for which a condition holds; all, where there is none. */
  static List<Row> keep(List<Row> rows, @Nullable Field condition, Consumer<Row> dropped) {
    if (condition == null) {
      return rows;
    }
    List<Row> kept = new ArrayList<>();
    for (Row row : rows) {
      if (Operands.isTrue(condition.value(row))) {
        kept.add(row);
      } else {
        dropped.accept(row);
      }
    }
    condition.reportUnknownKeys(rows, List.of());
    return kept;
  }

  /**
   * Reports each key that this rule for hiding reads and no record has. That is an error where a
   * record has one like it. Returns whether it reported anything.
   *
   * @param known keys that count though no record has them yet
   */
  boolean reportUnknownKeys(List<Row> rows, List<String> known) {
    if (setting == null
        || rows.isEmpty()
        || (formula == null && rows.stream().anyMatch(row -> !find(row).isEmpty()))) {
      return false;
    }
    for (List<String> keys :
        formula != null ? formula.paths() : List.of(List.of(written.split("\\.", -1)))) {
      List<@Nullable Object> level = new ArrayList<>();
      for (Row row : rows) {
        level.add(row.values());
        level.add(row.element() == null ? null : row.element().datum().value());
      }
      for (String key : known.contains(keys.get(0)) ? List.<String>of() : keys) {
        List<Map<String, @Nullable Object>> objects =
            level.stream()
                .flatMap(
                    value ->
                        value instanceof List<?> list
                            ? Stream.concat(list.stream(), Stream.of(list))
                            : Stream.ofNullable(value))
                .map(Values::children)
                .toList();
        level =
            objects.stream()
                .filter(object -> object.containsKey(key))
                .<@Nullable Object>map(object -> object.get(key))
                .toList();
        if (key.equals("*") || key.startsWith("$")) {
          break;
        }
        if (level.isEmpty()) {
          Set<String> present =
              objects.stream()
                  .flatMap(object -> object.keySet().stream())
                  .collect(Collectors.toCollection(TreeSet::new));
          String meant = new Nearest(present).slipFor(key);
          setting.report(
              meant == null ? Code.MISSING_FIELD : Code.UNCLEAR_HIDING,
              "no record of "
                  + rows.get(0).file()
                  + " has \""
                  + key
                  + "\", so this does not hide what it should",
              meant == null
                  ? "its records have " + Words.firstFew(present)
                  : "did you mean \"" + meant + "\"?");
          return true;
        }
      }
    }
    return false;
  }

  /** Returns what its value is called beside a link: its path, or the first key that it reads. */
  String label() {
    return formula == null
        ? written
        : formula.variables().stream()
            .filter(name -> !name.startsWith("_"))
            .findFirst()
            .orElse("value");
  }

  boolean endsInWildcard() {
    return path.endsInWildcard();
  }

  /** Tells whether its value may depend on this key of the record. */
  boolean reads(String key) {
    if (formula != null) {
      return formula.variables().contains(key) || formula.variables().contains("_record");
    }
    return placeholders.isEmpty()
        ? Stream.of(key, "*", "$keys").anyMatch(first -> (written + ".").startsWith(first + "."))
        : placeholders.stream().anyMatch(placeholder -> placeholder.reads(key));
  }

  /** Returns the record without this field. A pattern or an expression takes nothing out. */
  Map<String, @Nullable Object> removeFrom(Map<String, @Nullable Object> record) {
    return placeholders.isEmpty() && formula == null ? path.removeFrom(record) : record;
  }

  /** Returns the record without the values that this field is made of. */
  Map<String, @Nullable Object> removeInputsFrom(Map<String, @Nullable Object> record) {
    Map<String, @Nullable Object> rest = new LinkedHashMap<>(removeFrom(record));
    if (formula != null) {
      rest.keySet().removeAll(formula.variables());
    }
    for (Field placeholder : placeholders) {
      rest = placeholder.removeFrom(rest);
    }
    return rest;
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

  /** Returns all that it leads to in a record. What is not a part of the record has no path. */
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
    if (constant != null || formula != null) {
      return made(formula != null ? formula.value(row) : constant, row);
    }
    if (!placeholders.isEmpty()) {
      return made(fill(placeholder -> placeholder.text(row)), row);
    }
    String variable = row.variable(written);
    if (variable != null) {
      return made(variable, row);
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

  private static List<DataPath.Hit> made(@Nullable Object value, Row row) {
    return value == null ? List.of() : List.of(new DataPath.Hit(row.data().with(value), ""));
  }

  /** Returns its single values for a record: a list stands for its items. */
  List<DataPath.Hit> hits(Row row) {
    return DataPath.scalars(select(row));
  }

  /** Returns its value for a record with its type, or a list where it has several. */
  @Nullable Object value(Row row) {
    if (formula != null) {
      return formula.value(row);
    }
    List<DataPath.Hit> hits = select(row);
    return hits.isEmpty() ? null : valueOf(hits);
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
    if (formula != null || constant != null || isOfElement()) {
      boolean isInner = written.startsWith("$value") && other.written.endsWith("$keys");
      return value(
          hit.elements().isEmpty() || (row.element() != null && !isInner)
              ? row
              : row.at(hit.innermost()));
    }

    if (!placeholders.isEmpty()) {
      return fill(placeholder -> placeholder.textBeside(other, hit, row));
    }
    List<DataPath.Hit> beside = path.selectBeside(other.path, hit);
    if (beside != null) {
      return beside.isEmpty() ? null : valueOf(beside);
    }
    if (row.element() != null && hit.path().isEmpty()) {
      return value(row);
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
    if (formula != null) {
      return formula.reportIfNeverFound(rows);
    }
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

  private boolean isOfElement() {
    return written.startsWith("$value") || written.startsWith("$each");
  }
}
