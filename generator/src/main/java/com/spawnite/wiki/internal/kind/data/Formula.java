package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.expression.ExpressionException;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression where it stands in {@code wiki.yml}. It reports all of its failures as one. */
final class Formula extends Field {
  private final Formulas context;
  private @Nullable Expression expression;
  private Set<List<String>> paths = Set.of();
  private Set<String> variables = Set.of();

  private @Nullable ExpressionException failure;
  private String firstFailed = "";
  private final Set<List<Object>> failedRecords = new HashSet<>();

  private boolean hasRun;

  private @Nullable String missingText;

  Formula(String written, DataNode setting, Formulas context) {
    super(written, setting);
    this.context = context;
    try {
      expression = context.compiler().compile(written);
      paths = expression.paths();
      variables =
          paths.stream()
              .map(path -> path.get(0))
              .collect(Collectors.toCollection(LinkedHashSet::new));
    } catch (ExpressionException e) {
      failure = e;
    }
  }

  @Override
  boolean reads(String key) {
    return variables.contains(key) || variables.contains("_record");
  }

  @Override
  String label() {
    return variables.stream().filter(name -> !name.startsWith("_")).findFirst().orElse("value");
  }

  @Override
  Map<String, @Nullable Object> removeInputsFrom(Map<String, @Nullable Object> record) {
    Map<String, @Nullable Object> rest = new LinkedHashMap<>(record);
    rest.keySet().removeAll(variables);
    return rest;
  }

  @Override
  @Nullable Object value(Row row) {
    if (expression == null || context.budget().isSpent()) {
      return null;
    }
    try {
      context.takeMissingText();
      Object value = expression.evaluate(new RowScope(row, context.language()));
      missingText = hasRun ? missingText : context.takeMissingText();
      hasRun = true;
      found |= value != null;
      return value;
    } catch (ExpressionException e) {
      if (failure == null || e.isPastLimit()) {
        failure = e;
        firstFailed = " for " + describe(row);
      }
      if (e.isPastLimit()) {
        expression = null;
        failedRecords.clear();
      }
      failedRecords.add(List.of(row.file(), row.index()));
      return null;
    }
  }

  private static String describe(Row row) {
    String name =
        Stream.of("name", "id")
            .map(key -> Values.text(Values.object(row.data().value()).get(key)))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseGet(row::ownName);
    return (name == null ? "the record" : "\"" + name + "\"") + " at " + row.data().place();
  }

  void reportFailure() {
    if (failure != null) {
      int more = failedRecords.size() - 1;
      requireNonNull(setting)
          .report(
              Code.INVALID_EXPRESSION,
              "%s: %s%s"
                  .formatted(
                      more < 0
                          ? "this expression cannot be read"
                          : "this expression fails" + firstFailed,
                      failure.getMessage(),
                      more > 0 ? "; it also fails for " + Words.count(more, "other record") : ""),
              failure.hint());
    }
  }

  @Override
  boolean reportIfNeverFound(List<Row> rows) {
    if (failure != null || context.budget().isSpent()) {
      return true;
    }
    if (found || !hasRun || rows.isEmpty()) {
      return false;
    }
    requireNonNull(setting)
        .report(
            Code.MISSING_FIELD,
            "this expression comes to nothing for every record of " + rows.get(0).file(),
            hint(Rows.keys(rows)));
    return true;
  }

  private String hint(Set<String> keys) {
    for (String name : variables) {
      if (!keys.contains(name) && !RowScope.NAMES.contains(name)) {
        String hyphenated =
            keys.stream().filter(key -> key.startsWith(name + "-")).findFirst().orElse(null);
        keys.addAll(RowScope.NAMES);
        return "no record has \""
            + name
            + "\"; "
            + (hyphenated != null
                ? "write _record['" + hyphenated + "'] for a key with a hyphen"
                : new Nearest(keys)
                    .hint(
                        name, "they have " + String.join(", ", keys.stream().limit(12).toList())));
      }
    }
    return missingText == null
        ? "check the keys that it reads; under set, it sees only those above it"
        : context.texts().hint(missingText);
  }

  @Override
  List<List<String>> paths() {
    return paths.stream()
        .map(
            path ->
                List.of("_record", "_each").contains(path.get(0))
                    ? path.subList(1, path.size())
                    : path)
        .filter(path -> !path.isEmpty() && !RowScope.NAMES.contains(path.get(0)))
        .toList();
  }
}
