package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a key that a rule for hiding reads and no record has. That is an error where a record has
 * one like it.
 */
final class UnknownKeys {
  private UnknownKeys() {}

  static boolean report(
      List<List<String>> paths, List<Row> rows, List<String> known, DataNode setting) {
    for (List<String> keys : paths) {
      List<@Nullable Object> level = new ArrayList<>();
      for (Row row : rows) {
        level.add(row.values());
        level.add(row.element() == null ? null : row.element().datum().value());
      }
      for (String key :
          keys.stream()
              .takeWhile(step -> !known.contains(keys.get(0)) && !step.matches("\\*|\\$.*"))
              .toList()) {
        List<Map<String, @Nullable Object>> objects =
            level.stream()
                .flatMap(
                    value -> Stream.concat(Values.list(value).stream(), Stream.ofNullable(value)))
                .map(Values::children)
                .toList();
        level =
            objects.stream()
                .filter(object -> object.containsKey(key))
                .<@Nullable Object>map(object -> object.get(key))
                .toList();
        if (level.isEmpty()) {
          Set<String> present = new TreeSet<>();
          objects.forEach(object -> present.addAll(object.keySet()));
          String meant = new Nearest(present).slipFor(key);
          setting.report(
              meant == null ? Code.MISSING_FIELD : Code.UNCLEAR_HIDING,
              "no record of %s has \"%s\", so this does not hide what it should"
                  .formatted(rows.get(0).file(), key),
              meant == null
                  ? "its records have " + Words.firstFew(present)
                  : "did you mean \"" + meant + "\"?");
          return true;
        }
      }
    }
    return false;
  }
}
