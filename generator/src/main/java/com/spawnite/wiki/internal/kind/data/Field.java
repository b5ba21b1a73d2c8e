package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A path, a pattern, an expression or a constant in {@code wiki.yml}. It remembers whether it found
 * a value.
 */
abstract sealed class Field permits PathField, Formula, Field.Filled, Field.Constant {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");

  final String written;

  /** Null for a default, which need not find anything. */
  final @Nullable DataNode setting;

  boolean found;

  Field(String written, @Nullable DataNode setting) {
    this.written = written;
    this.setting = setting;
  }

  /** Reads a path or a pattern. */
  static Field of(String written, @Nullable DataNode setting) {
    return PLACEHOLDER.matcher(written).find()
        ? new Filled(written, setting)
        : new PathField(written, setting);
  }

  /** Reads paths that are taken out of a record, which an expression cannot be. */
  static List<Field> pathsOf(DataNode setting) {
    List<Field> paths = new ArrayList<>();
    for (DataNode item : setting.items()) {
      String written = item.text();
      if (written != null && Expression.isIn(written)) {
        item.expected("a path", "name the key to take out");
      } else if (written != null) {
        paths.add(of(written, item));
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
    Map<Boolean, List<Row>> parts =
        rows.stream()
            .collect(Collectors.partitioningBy(row -> Operands.isTrue(condition.value(row))));
    requireNonNull(parts.get(false)).forEach(dropped);
    condition.reportUnknownKeys(rows, List.of());
    return requireNonNull(parts.get(true));
  }

  /** Returns all that it leads to in a record. What is not a part of the record has no path. */
  List<DataPath.Hit> select(Row row) {
    Object value = value(row);
    return value == null ? List.of() : List.of(new DataPath.Hit(row.data().with(value), ""));
  }

  /** Returns its value for a record with its type, or a list where it has several. */
  abstract @Nullable Object value(Row row);

  /**
   * Returns its value for one hit of another field: in the same element of a list, where there is
   * one.
   */
  @Nullable Object valueBeside(Field other, DataPath.Hit hit, Row row) {
    boolean isInner = written.startsWith("$value") && other.written.endsWith("$keys");
    return value(
        hit.elements().isEmpty() || (row.element() != null && !isInner)
            ? row
            : row.at(hit.innermost()));
  }

  /** Returns the paths that it reads in a record. */
  abstract List<List<String>> paths();

  /** Tells whether its value may depend on this key of the record. */
  boolean reads(String key) {
    return paths().stream()
        .map(path -> String.join(".", path) + ".")
        .anyMatch(
            path -> Stream.of(key, "*", "$keys").anyMatch(first -> path.startsWith(first + ".")));
  }

  /** Reports that none of these records had a value for it. Returns whether it did. */
  abstract boolean reportIfNeverFound(List<Row> rows);

  /**
   * Reports a key that this rule for hiding reads and no record has, apart from those that are
   * known. Returns whether it did.
   */
  boolean reportUnknownKeys(List<Row> rows, List<String> known) {
    return setting != null && !rows.isEmpty() && UnknownKeys.report(paths(), rows, known, setting);
  }

  /** Returns what its value is called beside a link. */
  String label() {
    return written;
  }

  DataPath path() {
    return new DataPath("");
  }

  /** Returns the record without this field. Only a path takes anything out. */
  Map<String, @Nullable Object> removeFrom(Map<String, @Nullable Object> record) {
    return record;
  }

  /** Returns the record without the values that this field is made of. */
  Map<String, @Nullable Object> removeInputsFrom(Map<String, @Nullable Object> record) {
    for (List<String> path : paths()) {
      record = new DataPath(String.join(".", path)).removeFrom(record);
    }
    return record;
  }

  /** Returns the record without this key where it is there with nothing in it. */
  Map<String, @Nullable Object> removeIfBlank(Map<String, @Nullable Object> record) {
    return record.containsKey(written) && Objects.toString(record.get(written), "").isBlank()
        ? removeFrom(record)
        : record;
  }

  /** Returns its single values for a record: a list stands for its items. */
  List<DataPath.Hit> hits(Row row) {
    return DataPath.scalars(select(row));
  }

  List<String> texts(Row row) {
    return hits(row).stream().map(hit -> hit.datum().text()).filter(Objects::nonNull).toList();
  }

  /** Returns its first value. A default field that finds no text reports nothing. */
  @Nullable String text(Row row) {
    List<String> texts =
        setting == null && !Values.isScalar(Values.at(row.data().value(), written))
            ? List.of()
            : texts(row);
    return texts.isEmpty() ? null : texts.get(0);
  }

  /** Searches the records for a path that is never read, and reports it if none has it. */
  void reportIfAbsent(List<Row> rows) {
    for (int i = 0; i < rows.size() && !found; i++) {
      hits(rows.get(i));
    }
    reportIfNeverFound(rows);
  }

  @Override
  public String toString() {
    return written;
  }

  /** A pattern, such as {@code {mod}:{id}}. */
  static final class Filled extends Field {
    private final String[] literals;
    private final List<PathField> parts;

    Filled(String written, @Nullable DataNode setting) {
      super(written, setting);
      literals = PLACEHOLDER.split(written, -1);
      parts =
          PLACEHOLDER
              .matcher(written)
              .results()
              .map(part -> new PathField(part.group(1), setting))
              .toList();
    }

    @Override
    @Nullable Object value(Row row) {
      return fill(part -> part.text(row));
    }

    @Override
    @Nullable Object valueBeside(Field other, DataPath.Hit hit, Row row) {
      return fill(part -> part.textBeside(other, hit, row));
    }

    private @Nullable String fill(Function<PathField, @Nullable String> textOf) {
      StringBuilder out = new StringBuilder(literals[0]);
      boolean complete = true;
      for (int i = 0; i < parts.size(); i++) {
        String text = textOf.apply(parts.get(i));
        complete &= text != null;
        out.append(text).append(literals[i + 1]);
      }
      return complete ? out.toString() : null;
    }

    @Override
    List<List<String>> paths() {
      return parts.stream().flatMap(part -> part.paths().stream()).toList();
    }

    @Override
    boolean reportIfNeverFound(List<Row> rows) {
      return !parts.stream().filter(part -> part.reportIfNeverFound(rows)).toList().isEmpty();
    }
  }

  /** A number, true or false. */
  static final class Constant extends Field {
    private final Object value;

    Constant(Object value) {
      super(value.toString(), null);
      this.value = value;
    }

    @Override
    Object value(Row row) {
      return value;
    }

    @Override
    List<List<String>> paths() {
      return List.of();
    }

    @Override
    boolean reportIfNeverFound(List<Row> rows) {
      return false;
    }
  }
}
