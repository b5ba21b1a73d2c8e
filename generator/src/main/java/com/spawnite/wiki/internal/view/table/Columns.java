package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.base.Values;
import com.spawnite.wiki.internal.graph.EntryNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the properties worth comparing: the short scalars that many entries share. */
final class Columns {
  private static final int MOST = 16;
  private static final int DEEPEST = 3;
  private static final int LONGEST_ON_AVERAGE = 60;

  private final Map<String, Tally> tallies = new LinkedHashMap<>();

  private static final class Tally {
    int count;
    long length;
    boolean saysMoreThanName;
  }

  private Columns() {}

  /** Returns dotted paths, in the order in which the data first has them. */
  static List<String> choose(List<EntryNode> rows) {
    Columns columns = new Columns();
    int withProperties = 0;
    for (EntryNode row : rows) {
      withProperties += row.properties().isEmpty() ? 0 : 1;
      columns.count(row, "", row.properties(), 1);
    }
    int needed = Math.max(Math.min(2, rows.size()), (withProperties + 3) / 4);
    List<Map.Entry<String, Tally>> shared =
        columns.tallies.entrySet().stream()
            .filter(column -> isWorthShowing(column.getValue(), needed))
            .toList();
    Set<String> fullest =
        shared.stream()
            .sorted(Comparator.comparingInt(column -> -column.getValue().count))
            .limit(MOST)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    return shared.stream().map(Map.Entry::getKey).filter(fullest::contains).toList();
  }

  private static boolean isWorthShowing(Tally tally, int needed) {
    return tally.count >= needed
        && tally.saysMoreThanName
        && tally.length <= (long) tally.count * LONGEST_ON_AVERAGE;
  }

  private void count(
      EntryNode row, String prefix, Map<String, @Nullable Object> object, int depth) {
    for (Map.Entry<String, @Nullable Object> field : object.entrySet()) {
      String path = prefix.isEmpty() ? field.getKey() : prefix + field.getKey();
      String text = Values.text(field.getValue());
      if (text != null && !text.isEmpty() && !text.equals("function")) {
        Tally tally = tallies.computeIfAbsent(path, key -> new Tally());
        tally.count++;
        tally.length += text.length();
        tally.saysMoreThanName |= !text.equals(row.name()) && !text.equals(row.title());
      } else if (field.getValue() instanceof Map && depth < DEEPEST) {
        count(row, path + ".", Values.object(field.getValue()), depth + 1);
      }
    }
  }
}
