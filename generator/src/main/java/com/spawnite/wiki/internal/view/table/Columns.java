package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.value.Values;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the properties worth comparing: the short scalars that many entries share. */
final class Columns {
  private static final int MOST = 16;
  private static final int DEEPEST = 3;
  private static final int LONGEST_ON_AVERAGE = 60;

  private final Map<String, Tally> tallies = new HashMap<>();

  /** Heads the list of columns. A new one goes after the one before it in its row. */
  private final Tally first = new Tally("");

  private Tally previous = first;

  private static final class Tally {
    final String path;
    int count;
    long length;
    boolean saysMoreThanName;
    @Nullable Tally next;

    Tally(String path) {
      this.path = path;
    }
  }

  private Columns() {}

  /** Returns dotted paths, in the order of the data, also where the first rows lack some. */
  static List<String> choose(List<EntryNode> rows) {
    Columns columns = new Columns();
    int withProperties = 0;
    for (EntryNode row : rows) {
      withProperties += row.properties().isEmpty() ? 0 : 1;
      columns.previous = columns.first;
      columns.count(row, "", row.properties(), 1);
    }
    int needed = Math.max(Math.min(2, rows.size()), (withProperties + 3) / 4);
    List<Tally> shared =
        Stream.iterate(columns.first.next, Objects::nonNull, tally -> tally.next)
            .filter(tally -> isWorthShowing(tally, needed))
            .toList();
    Set<Tally> fullest =
        shared.stream()
            .sorted(Comparator.comparingInt(tally -> -tally.count))
            .limit(MOST)
            .collect(Collectors.toSet());
    return shared.stream().filter(fullest::contains).map(tally -> tally.path).toList();
  }

  /** Returns a column for each target that most rows link to with one number, as with stats. */
  static List<String> ofLinks(List<EntryNode> rows) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (EntryNode row : rows) {
      row.links().stream()
          .filter(
              link ->
                  link.group() == 0
                      && link.word() != null
                      && link.values().values().stream()
                          .limit(1)
                          .anyMatch(Number.class::isInstance))
          .forEach(link -> counts.merge(link.word() + "." + link.node().name(), 1, Integer::sum));
    }
    counts.values().removeIf(count -> count < 2 || count * 2 <= rows.size());
    return counts.keySet().stream().limit(MOST).toList();
  }

  private static boolean isWorthShowing(Tally tally, int needed) {
    return tally.count >= needed
        && tally.saysMoreThanName
        && tally.length <= (long) tally.count * LONGEST_ON_AVERAGE;
  }

  private Tally tallyOf(String path) {
    Tally tally = tallies.get(path);
    if (tally == null) {
      tally = new Tally(path);
      tally.next = previous.next;
      previous.next = tally;
      tallies.put(path, tally);
    }
    previous = tally;
    return tally;
  }

  private void count(
      EntryNode row, String prefix, Map<String, @Nullable Object> object, int depth) {
    for (Map.Entry<String, @Nullable Object> field : object.entrySet()) {
      String path = prefix.isEmpty() ? field.getKey() : prefix + field.getKey();
      String text = Values.text(field.getValue());
      if (text != null && !text.isEmpty() && !text.equals("function")) {
        Tally tally = tallyOf(path);
        tally.count++;
        tally.length += text.length();
        tally.saysMoreThanName |= !text.equals(row.name()) && !text.equals(row.title());
      } else if (field.getValue() instanceof Map && depth < DEEPEST) {
        count(row, path + ".", Values.object(field.getValue()), depth + 1);
      }
    }
  }
}
