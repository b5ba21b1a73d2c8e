package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code inherit} pass: lays each record over the one that it builds on. */
final class Inheritance {
  private final String kind;
  private final Field at;
  private final List<Field> excepted;
  private final Naming naming;

  /** Keys that are a list in some record. A lone XML element there is a list of one. */
  private final Set<String> listKeys = new HashSet<>();

  /**
   * A record with all that it inherits.
   *
   * @param writers the name of the record that wrote each inherited value, by the value's path
   */
  record Heir(Row row, Map<String, String> writers) {}

  private Inheritance(String kind, Field at, List<Field> excepted, Naming naming) {
    this.kind = kind;
    this.at = at;
    this.excepted = excepted;
    this.naming = naming;
  }

  static @Nullable Inheritance of(String kind, DataNode setting, Naming naming, Formulas formulas) {
    DataNode path = setting;
    List<Field> excepted = List.of();
    if (setting.isObject()) {
      setting.allowOnly(List.of("at", "except"));
      path = setting.get("at");
      path.requiredText("give the path of the value that names the record to build on");
      excepted = Field.pathsOf(setting.get("except"));
    }
    if (path.value() instanceof Boolean) {
      path.expected(
          "a path or an expression", "name the key that holds the base: inherit: extends");
      return null;
    }
    Field at = formulas.field(path);
    return at == null ? null : new Inheritance(kind, at, excepted, naming);
  }

  /** Returns what names a record's base. */
  Field at() {
    return at;
  }

  List<Heir> apply(List<Row> rows, Function<Row, @Nullable String> nameOf) {
    List<@Nullable String> names = rows.stream().<@Nullable String>map(nameOf).toList();
    rows.forEach(row -> collectListKeys(row.data().value()));
    int[] bases = bases(rows, names);
    @Nullable Heir[] heirs = new Heir[rows.size()];
    for (int start = 0; start < heirs.length; start++) {
      // A loop in place of recursion, since a chain may be as long as the table.
      Set<Integer> seen = new HashSet<>();
      List<Integer> chain = new ArrayList<>();
      int next = start;
      for (; next >= 0 && heirs[next] == null && seen.add(next); next = bases[next]) {
        chain.add(next);
      }
      if (next >= 0 && heirs[next] == null) {
        int last = chain.get(chain.size() - 1);
        reportCycle(rows.get(last), chain.subList(chain.indexOf(next), chain.size()), names);
        bases[last] = -1;
      }
      Collections.reverse(chain);
      for (int one : chain) {
        int base = bases[one];
        heirs[one] =
            base < 0
                ? new Heir(rows.get(one), Map.of())
                : heir(rows.get(one), requireNonNull(heirs[base]), requireNonNull(names.get(base)));
      }
    }
    if (!at.reportIfNeverFound(rows)) {
      excepted.forEach(field -> field.reportIfAbsent(rows));
    }
    return Stream.of(heirs).map(Objects::requireNonNull).toList();
  }

  /** Returns the position of each record's base, or -1. */
  private int[] bases(List<Row> rows, List<@Nullable String> names) {
    Map<String, Integer> positions = new HashMap<>();
    for (int i = 0; i < rows.size(); i++) {
      String name = names.get(i);
      if (name != null) {
        positions.putIfAbsent(name, i);
      }
    }
    Lazy<Nearest> nearest = new Lazy<>(() -> new Nearest(positions.keySet()));
    int[] bases = new int[rows.size()];
    for (int i = 0; i < bases.length; i++) {
      DataNode record = rows.get(i).data();
      List<String> named = at.texts(rows.get(i));
      String base = named.isEmpty() ? null : named.get(0).strip();
      bases[i] = base == null ? -1 : positions.getOrDefault(base, -1);
      if (base != null && bases[i] < 0) {
        record.report(
            Code.DANGLING_PARENT,
            "this %s builds on \"%s\", which is no %s, so it inherits nothing"
                .formatted(kind, base, kind),
            nearest.get().hint(base, "add the file that holds it to the kind's from"),
            this);
      } else if (named.size() > 1) {
        record.report(
            Code.AMBIGUOUS_DATA,
            "this " + kind + " builds on several, and inherits only from \"" + base + "\"",
            "choose one, as in inherit: \"{{ extends | first }}\"",
            this);
      }
    }
    return bases;
  }

  private void reportCycle(Row last, List<Integer> members, List<@Nullable String> names) {
    String first = names.get(members.get(0));
    String cycle =
        members.stream().map(one -> names.get(one) + " builds on ").collect(Collectors.joining());
    last.data()
        .report(
            Code.PARENT_CYCLE,
            cycle + first + ", so this " + kind + " inherits nothing",
            "correct \"" + at + "\" in one of them");
  }

  private void collectListKeys(@Nullable Object value) {
    if (DataMap.isElement(value)) {
      Values.object(value)
          .forEach(
              (key, child) -> {
                if (child instanceof List<?>) {
                  listKeys.add(key);
                }
                collectListKeys(child);
              });
    }
  }

  private Heir heir(Row row, Heir base, String baseName) {
    Map<String, @Nullable Object> passed = naming.withoutName(base.row(), base.row().values());
    for (Field field : excepted) {
      passed = field.removeFrom(passed);
    }
    Map<String, String> writers = new LinkedHashMap<>();
    Overlay overlay = new Overlay(base.writers(), writers);
    return new Heir(row.with(overlay.merge(row.values(), passed, "", baseName)), writers);
  }

  /** Lays one record over its base, and notes who wrote each value that shows through. */
  private final class Overlay {
    private final Map<String, String> baseWriters;
    private final Map<String, String> writers;

    /** The paths of the base's objects that have a noted value inside. */
    private final Set<String> shared = new HashSet<>();

    Overlay(Map<String, String> baseWriters, Map<String, String> writers) {
      this.baseWriters = baseWriters;
      this.writers = writers;
      for (String path : baseWriters.keySet()) {
        int dot = path.lastIndexOf('.');
        while (dot >= 0 && shared.add(path.substring(0, dot))) {
          dot = path.lastIndexOf('.', dot - 1);
        }
      }
    }

    Map<String, @Nullable Object> merge(
        Map<String, @Nullable Object> own,
        Map<String, @Nullable Object> base,
        String prefix,
        String writer) {
      Map<String, @Nullable Object> merged = DataMap.copyOf(own);
      base.forEach(
          (key, value) -> {
            String path = prefix + key;
            String by = baseWriters.getOrDefault(path, writer);
            if (!own.containsKey(key)) {
              merged.put(key, value);
              note(path, value, by);
            } else if (areOneObject(key, own.get(key), value)) {
              merged.put(
                  key, merge(Values.object(own.get(key)), Values.object(value), path + ".", by));
            }
          });
      return merged;
    }

    /** An object that several records wrote is noted value by value. */
    private void note(String path, @Nullable Object value, String writer) {
      String prefix = path + ".";
      if (value instanceof Map<?, ?> && shared.contains(path)) {
        Values.object(value)
            .forEach(
                (key, child) ->
                    note(prefix + key, child, baseWriters.getOrDefault(prefix + key, writer)));
      } else {
        writers.put(path, writer);
      }
    }
  }

  private boolean areOneObject(String key, @Nullable Object own, @Nullable Object base) {
    if (!(own instanceof Map<?, ?> a) || !(base instanceof Map<?, ?> b)) {
      return false;
    }
    boolean haveOtherIds = a.containsKey("id") && !Objects.equals(a.get("id"), b.get("id"));
    return !DataMap.isElement(own) || !(listKeys.contains(key) || haveOtherIds);
  }
}
