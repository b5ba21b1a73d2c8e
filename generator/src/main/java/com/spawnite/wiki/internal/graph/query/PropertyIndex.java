package com.spawnite.wiki.internal.graph.query;

import com.spawnite.wiki.internal.graph.EntryNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A kind's entries in the order of one property, so that a small table reads only its own rows. */
final class PropertyIndex {
  private static final Comparator<Comparand> BY_UNIT =
      Comparator.comparing(Comparand::unit, Comparator.nullsLast(Comparator.naturalOrder()));
  private static final Comparator<Comparand> ORDER =
      BY_UNIT.thenComparing(Comparator.naturalOrder());

  /** The positions of the entries whose value is there and is not false. */
  private final List<Integer> present = new ArrayList<>();

  private final List<Comparand> values;

  /** The position of the entry that has each of the values. */
  private final List<Integer> owners;

  private boolean hasLists;

  PropertyIndex(List<EntryNode> entries, String path) {
    List<Map.Entry<Comparand, Integer>> all = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      Object value = EntryQuery.valueOf(entries.get(i), path);
      if (EntryQuery.isPresent(value)) {
        present.add(i);
      }
      hasLists |= value instanceof List;
      for (Comparand item : EntryQuery.comparands(value)) {
        all.add(Map.entry(item, i));
      }
    }
    all.sort(Map.Entry.comparingByKey(ORDER));
    values = all.stream().map(Map.Entry::getKey).toList();
    owners = all.stream().map(Map.Entry::getValue).toList();
  }

  /**
   * Returns the positions of the entries that may pass some conditions on this property, in no
   * order. None of the conditions is {@code !=}.
   */
  List<Integer> candidates(List<EntryQuery.Condition> conditions) {
    List<Integer> fewest = null;
    int from = 0;
    int to = values.size();
    for (EntryQuery.Condition condition : conditions) {
      // Each condition on a list may hold for another item, so their ranges need not overlap.
      if (hasLists) {
        from = 0;
        to = values.size();
      }
      List<Integer> found = present;
      String operator = condition.operator();
      if (!operator.isEmpty()) {
        Comparand operand = condition.operand();
        from = Math.max(from, countBefore(operand, operator.startsWith("<") ? BY_UNIT : ORDER, 0));
        to = Math.min(to, countBefore(operand, operator.startsWith(">") ? BY_UNIT : ORDER, 1));
        found = owners.subList(from, Math.max(from, to));
      }
      fewest = fewest == null || found.size() < fewest.size() ? found : fewest;
    }
    return Objects.requireNonNull(fewest);
  }

  /** Counts the values whose comparison with the operand gives less than the bound. */
  private int countBefore(Comparand operand, Comparator<Comparand> order, int bound) {
    return ~Collections.binarySearch(
        values, operand, (value, key) -> order.compare(value, key) < bound ? -1 : 1);
  }
}
