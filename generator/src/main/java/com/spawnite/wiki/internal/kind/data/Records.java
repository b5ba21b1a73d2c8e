package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.expression.LazyObject;
import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind's records after the passes {@code inherit}, {@code merge}, {@code set} and {@code where}.
 * The last two run value by value, on demand, so that entries can read each other in any order.
 */
final class Records {
  private static final String WHERE = "where";

  private final String kind;
  private final List<Row> rows;
  private final Supplier<List<Row>> ofBase;
  private final Entries entries;
  private final Naming naming;
  private final @Nullable Inheritance inheritance;
  private final List<Join> merges = new ArrayList<>();
  private final List<String> setKeys = new ArrayList<>();

  /** The field of each key under {@code set}, and then that of {@code where}, if it is given. */
  private final List<Field> steps = new ArrayList<>();

  /** For each step, the earlier ones that it reads. */
  private final List<List<Integer>> inputs = new ArrayList<>();

  private final List<Integer> nameInputs;
  private @Nullable List<Item> items;
  private @Nullable Map<String, List<Item>> byName;

  Records(
      String kind,
      DataNode declaration,
      List<Row> rows,
      Supplier<List<Row>> ofBase,
      Formulas formulas) {
    this.ofBase = ofBase;
    this.kind = kind;
    this.rows = rows;
    this.entries = formulas.entries();
    for (DataNode property : declaration.get("set").fields()) {
      Field field = formulas.fieldOrConstant(property);
      if (field != null) {
        addStep(field);
        setKeys.add(property.key());
      } else if (Values.isScalar(property.value()) || !property.isPresent()) {
        property.expected("a path or an expression");
      }
    }
    Field where = formulas.fieldOrConstant(declaration.get(WHERE));
    if (where != null) {
      addStep(where);
    }
    Field name = formulas.field(declaration.get("fields").get("name"));
    boolean isNamedById = name == null && declaration.get("keys").isPresent();
    naming =
        new Naming(kind, isNamedById ? Field.of("id", null) : name, rows, setKeys.contains("name"));
    nameInputs = setsWhere(naming::reads);
    inheritance = Inheritance.of(kind, declaration.get("inherit"), naming, formulas);
    for (DataNode merge : declaration.get("merge").items()) {
      merge.allowOnly(Join.MERGE_KEYS);
      DataNode from = merge.get("from");
      if (from.isObject() || from.requiredText("name the file to merge") != null) {
        merges.add(Join.ofMerge(merge, formulas));
      }
    }
  }

  private void addStep(Field field) {
    inputs.add(setsWhere(field::reads));
    steps.add(field);
  }

  private List<Integer> setsWhere(Predicate<String> isRead) {
    return IntStream.range(0, setKeys.size())
        .filter(i -> isRead.test(setKeys.get(i)))
        .boxed()
        .toList();
  }

  boolean inherits() {
    return inheritance != null;
  }

  /** Returns a record's values without the one that names its base, if that is one of these. */
  Map<String, @Nullable Object> withoutBases(
      Map<String, @Nullable Object> values, Set<String> bases) {
    Field at = requireNonNull(inheritance).at();
    Row row = new Row(DataNode.quiet(values), SourcePath.ROOT, null, 0, false);
    return at.texts(row).stream().anyMatch(bases::contains) ? at.removeInputsFrom(values) : values;
  }

  Naming naming() {
    return naming;
  }

  /** Gives each record's name, whether it is kept or not. */
  void forEachName(BiConsumer<Row, @Nullable String> action) {
    items().forEach(item -> action.accept(item.base, item.name(new ArrayList<>())));
  }

  /** Returns the records that {@code where} keeps. */
  List<Item> kept() {
    return items().stream().filter(Item::isKept).toList();
  }

  /** Returns the records that {@code where} drops, and those that their source did. */
  List<Withheld.Dropped> dropped(List<Row> bySource) {
    List<Withheld.Dropped> dropped = new ArrayList<>();
    for (Item item :
        Stream.concat(
                items().stream().filter(one -> !one.isKept()),
                bySource.stream().map(row -> new Item(row, Map.of())))
            .toList()) {
      String name = item.name(new ArrayList<>());
      if (name != null) {
        dropped.add(new Withheld.Dropped(name, item.written.values()));
      }
    }
    return dropped;
  }

  /** Returns the files that its merges read. */
  Stream<Row> merged() {
    return merges.stream().flatMap(merge -> merge.rows().stream());
  }

  /** Returns the entry of this name, or null. */
  @Nullable LazyObject find(String name) {
    if (byName == null) {
      List<Item> all = items();
      entries.run(new Pass("the name of each " + kind), () -> byName = index(all));
    }
    return requireNonNull(byName).getOrDefault(name, List.of()).stream()
        .filter(Item::isKept)
        .findFirst()
        .orElse(null);
  }

  private static Map<String, List<Item>> index(List<Item> all) {
    Map<String, List<Item>> index = new HashMap<>();
    for (Item item : all) {
      String name = item.name(new ArrayList<>());
      if (name != null) {
        index.computeIfAbsent(name, key -> new ArrayList<>(1)).add(item);
      }
    }
    return index;
  }

  private record Pass(String label) implements Entries.Step {
    @Override
    public String toString() {
      return label;
    }
  }

  private List<Item> items() {
    if (items == null) {
      entries.run(new Pass("each " + kind + " as it is read"), () -> items = inheritAndMerge());
    }
    return requireNonNull(items);
  }

  private List<Item> inheritAndMerge() {
    List<Inheritance.Heir> heirs =
        inheritance == null
            ? rows.stream().map(row -> new Inheritance.Heir(row, Map.of(), row)).toList()
            : inheritance.apply(rows, ofBase.get(), this::nameOf);
    List<Item> merged = new ArrayList<>(heirs.size());
    for (Inheritance.Heir heir : heirs) {
      Row row = heir.row();
      for (Join merge : merges) {
        row = merge.mergeInto(row, nameOf(row));
      }
      merged.add(new Item(row, heir.writers(), heir.written()));
    }
    return merged;
  }

  private @Nullable String nameOf(Row row) {
    return new Item(row, Map.of()).name(new ArrayList<>());
  }

  void reportUnmatchedPaths() {
    if (steps.isEmpty() && merges.isEmpty()) {
      return;
    }
    List<Row> records = items().stream().map(Item::known).toList();
    merges.forEach(merge -> merge.reportUnmatchedPaths(records));
    boolean isAnyKept = items().stream().anyMatch(Item::isKept);
    if (isAnyKept) {
      steps.subList(0, setKeys.size()).forEach(step -> step.reportIfNeverFound(records));
    }
    if (steps.size() > setKeys.size()) {
      Field where = steps.get(setKeys.size());
      // A slip in what the condition is worked out from hides as little as one in the condition.
      if (!where.reportUnknownKeys(records, setKeys)) {
        inputs
            .get(setKeys.size())
            .forEach(step -> steps.get(step).reportUnknownKeys(records, setKeys));
      }
    }
  }

  private record Value(Item item, int step) implements Entries.Step {
    @Override
    public String toString() {
      return item.label(step);
    }
  }

  /** One record, with the values of its steps as far as they have been asked for. */
  final class Item implements LazyObject {
    private final Row base;
    private final Map<String, String> writers;
    private final @Nullable Object[] values = new Object[steps.size()];
    private final boolean[] isKnown = new boolean[steps.size()];

    private final Row written;

    private Item(Row base, Map<String, String> writers) {
      this(base, writers, base);
    }

    private Item(Row base, Map<String, String> writers, Row written) {
      this.written = written;
      this.base = base;
      this.writers = writers;
    }

    private @Nullable Object value(int step) {
      if (!isKnown[step]) {
        entries.run(
            new Value(this, step),
            () -> {
              values[step] = steps.get(step).value(with(inputs.get(step)));
              isKnown[step] = true;
            });
      }
      return values[step];
    }

    /** Returns the record with the values of these steps. One that is nothing is left out. */
    private Row with(List<Integer> sets) {
      if (sets.isEmpty()) {
        return base;
      }
      Map<String, @Nullable Object> all = DataMap.copyOf(base.values());
      for (int step : sets) {
        Object value = value(step);
        all.compute(setKeys.get(step), (key, old) -> value);
      }
      return base.with(all);
    }

    private Row known() {
      return with(IntStream.range(0, setKeys.size()).filter(i -> isKnown[i]).boxed().toList());
    }

    private boolean isKept() {
      return steps.size() == setKeys.size() || Operands.isTrue(value(setKeys.size()));
    }

    private String label(int step) {
      String name = naming.of(known(), new ArrayList<>());
      return "\""
          + (step < setKeys.size() ? setKeys.get(step) : WHERE)
          + "\" of "
          + kind
          + ":"
          + Objects.toString(name, "?");
    }

    @Nullable String name(List<Field> consumed) {
      return naming.of(with(nameInputs), consumed);
    }

    Row row() {
      return setKeys.isEmpty() ? base : with(setsWhere(key -> true));
    }

    /** Returns who wrote each inherited value that {@code set} has not replaced. */
    Map<String, String> inherited() {
      if (writers.isEmpty() || setKeys.isEmpty()) {
        return writers;
      }
      Map<String, String> kept = new LinkedHashMap<>(writers);
      for (String key : setKeys) {
        if (!Objects.equals(get(key), base.values().get(key))) {
          kept.keySet().removeIf(path -> path.equals(key) || path.startsWith(key + "."));
        }
      }
      return kept;
    }

    @Override
    public @Nullable Object get(String key) {
      int step = setKeys.indexOf(key);
      return step < 0 ? base.values().get(key) : value(step);
    }

    @Override
    public Map<String, @Nullable Object> whole() {
      return row().values();
    }
  }
}
