package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code inherit} pass: lays each record over the one that it builds on. */
final class Inheritance {
  private final String kind;
  private final Field at;
  private final List<Field> excepted;
  private final Naming naming;
  private final Merging merging;

  /** The key by which a base is found, where that is not its name. */
  private final @Nullable String by;

  /** Keys that are a list in some record. A lone XML element there is a list of one. */
  private final Set<String> listKeys = new HashSet<>();

  /**
   * A record with all that it inherits.
   *
   * @param writers the name of the record that wrote each inherited value, by the value's path
   * @param written the record as its file has it
   */
  record Heir(Row row, Map<String, String> writers, Row written) {}

  private Inheritance(
      String kind, Field at, List<Field> excepted, Naming naming, DataNode options) {
    this.merging = Merging.read(options);
    this.by = options.get("by").text();
    this.kind = kind;
    this.at = at;
    this.excepted = excepted;
    this.naming = naming;
  }

  static @Nullable Inheritance of(String kind, DataNode setting, Naming naming, Formulas formulas) {
    DataNode path = setting;
    List<Field> excepted = List.of();
    if (setting.isObject()) {
      setting.allowOnly(Words.list("at by except mergeBy append stop add multiply"));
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
    return at == null
        ? null
        : new Inheritance(
            kind, at, excepted, naming, setting.isObject() ? setting : setting.with(null));
  }

  /** Returns what names a record's base. */
  Field at() {
    return at;
  }

  /**
   * Returns the records with what they inherit, without those that a later one patches.
   *
   * @param ofBase the records of the games that this one builds on, which are only inherited from
   */
  List<Heir> apply(List<Row> own, List<Row> ofBase, Function<Row, @Nullable String> nameOf) {
    List<Row> rows = Stream.concat(ofBase.stream(), own.stream()).toList();
    List<@Nullable String> names =
        rows.stream()
            .<@Nullable String>map(
                row -> by == null ? nameOf.apply(row) : Values.text(row.values().get(by)))
            .toList();
    rows.forEach(row -> collectListKeys(row.data().value()));
    Set<Integer> patched = new HashSet<>();
    List<List<Integer>> bases = bases(rows, ofBase.size(), names, patched);
    @Nullable Heir[] heirs = new Heir[rows.size()];
    for (int start = ofBase.size(); start < heirs.length; start++) {
      // A stack in place of recursion, since a chain may be as long as the table.
      List<Integer> chain = new ArrayList<>(heirs[start] == null ? List.of(start) : List.of());
      Set<Integer> open = new HashSet<>(chain);
      while (!chain.isEmpty()) {
        int last = chain.get(chain.size() - 1);
        Integer next =
            bases.get(last).stream().filter(base -> heirs[base] == null).findFirst().orElse(null);
        if (next == null) {
          Heir heir = new Heir(rows.get(last), Map.of(), rows.get(last));
          for (int base : bases.get(last)) {
            heir = heir(heir, requireNonNull(heirs[base]), requireNonNull(names.get(base)));
          }
          heirs[last] =
              merging.changes().isEmpty() && merging.stop() == null
                  ? heir
                  : new Heir(
                      heir.row().with(merging.changed(heir.row().values())),
                      heir.writers(),
                      heir.written());
          open.remove(chain.remove(chain.size() - 1));
        } else if (open.add(next)) {
          chain.add(next);
        } else {
          reportCycle(rows.get(last), chain.subList(chain.indexOf(next), chain.size()), names);
          bases.get(last).remove(next);
        }
      }
    }
    if (!at.reportIfNeverFound(own)) {
      excepted.forEach(field -> field.reportIfAbsent(rows));
    }
    return IntStream.range(ofBase.size(), heirs.length)
        .filter(i -> !patched.contains(i))
        .mapToObj(i -> requireNonNull(heirs[i]))
        .toList();
  }

  /**
   * Returns the positions of each record's bases. One that names itself patches the record before
   * it.
   */
  private List<List<Integer>> bases(
      List<Row> rows, int firstOwn, List<@Nullable String> names, Set<Integer> patched) {
    Map<String, Integer> positions = new HashMap<>();
    Map<Integer, Integer> earlier = new HashMap<>();
    for (int i = 0; i < rows.size(); i++) {
      String name = names.get(i);
      Integer before = positions.get(name);
      if (before != null && at.texts(rows.get(i)).contains(name)) {
        earlier.put(i, before);
        patched.add(before);
      }
      if (name != null && (before == null || before < firstOwn || earlier.containsKey(i))) {
        positions.put(name, i);
      }
    }
    Lazy<Nearest> nearest = new Lazy<>(() -> new Nearest(positions.keySet()));
    List<List<Integer>> bases = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      bases.add(new ArrayList<>());
      for (String base : at.texts(rows.get(i)).stream().map(String::strip).toList()) {
        Integer position =
            base.equals(names.get(i)) && earlier.containsKey(i)
                ? earlier.get(i)
                : positions.get(base);
        if (position != null) {
          bases.get(i).add(position);
        } else {
          rows.get(i)
              .data()
              .report(
                  Code.DANGLING_PARENT,
                  "this %s builds on \"%s\", which is no %s, so it inherits nothing"
                      .formatted(kind, base, kind),
                  nearest
                      .get()
                      .hint(
                          base,
                          "add the file that holds it to the kind's from, or its game to base"),
                  this);
        }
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

  private Heir heir(Heir own, Heir base, String baseName) {
    Row row = own.row();
    Map<String, @Nullable Object> passed = naming.withoutName(base.row(), base.row().values());
    for (Field field : excepted) {
      passed = field.removeFrom(passed);
    }
    passed = by == null ? passed : Field.of(by, null).removeFrom(passed);
    Map<String, String> writers = new LinkedHashMap<>(own.writers());
    Overlay overlay = new Overlay(base.writers(), writers);
    return new Heir(
        row.with(overlay.merge(row.values(), passed, "", baseName)), writers, own.written());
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
            } else if (merging.joins(key)) {
              merged.put(key, merging.joined(key, own.get(key), value));
            } else if (areOneObject(key, own.get(key), value) && !merging.stops(own.get(key))) {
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
