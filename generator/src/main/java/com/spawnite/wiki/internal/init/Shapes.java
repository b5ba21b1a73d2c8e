package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.value.Values;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares sets of records by their keys. */
final class Shapes {
  private static final int MOST_KEYS = 200;

  private Shapes() {}

  /** Returns the keys that more than half of the records have. */
  static Set<String> usualKeys(List<Row> rows) {
    Map<String, Integer> uses = uses(rows);
    uses.values().removeIf(count -> count * 2 <= rows.size());
    return uses.keySet();
  }

  /** Tells whether these are objects that mostly share some key. */
  static boolean areAlike(List<Row> rows) {
    return rows.stream().allMatch(row -> row.data().isObject())
        && uses(rows).size() <= MOST_KEYS
        && !usualKeys(rows).isEmpty();
  }

  /** Tells whether the usual keys of each part are, for the most part, those of the whole. */
  static boolean areOneKind(Collection<List<Row>> parts) {
    Set<String> whole = usualKeys(parts.stream().flatMap(List::stream).toList());
    for (List<Row> part : parts) {
      Set<String> own = usualKeys(part);
      long shared = own.stream().filter(whole::contains).count();
      if (shared < 2 || shared * 3 < Math.max(own.size(), whole.size()) * 2L) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether most of the keys that the records hold are among these. */
  static boolean mostlyUse(List<Row> rows, Set<String> keys) {
    return uses(rows).entrySet().stream()
            .mapToInt(key -> keys.contains(key.getKey()) ? key.getValue() : -key.getValue())
            .sum()
        > 0;
  }

  private static Map<String, Integer> uses(List<Row> rows) {
    Map<String, Integer> uses = new HashMap<>();
    for (Row row : rows) {
      Values.object(row.data().value()).keySet().forEach(key -> uses.merge(key, 1, Integer::sum));
    }
    return uses;
  }
}
