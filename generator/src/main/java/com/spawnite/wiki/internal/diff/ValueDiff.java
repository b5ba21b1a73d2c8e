package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.diff.EntryChange.Value;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the smallest values that differ. The order of keys and a number's spelling do not count.
 */
final class ValueDiff {
  /** A list of scalars up to this long, such as a position or some tags, reads best whole. */
  private static final int SHORT_LIST = 8;

  private final List<Value> changes = new ArrayList<>();

  private ValueDiff() {}

  /** Compares two objects; the changes are in the order of their paths. */
  static List<Value> between(
      Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
    if (before.equals(after)) {
      return List.of();
    }
    ValueDiff diff = new ValueDiff();
    diff.objects("", before, after);
    diff.changes.sort(Comparator.comparing(Value::path, Words.NATURAL_ORDER));
    return diff.changes;
  }

  private void objects(
      String prefix, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
    before.forEach(
        (key, value) -> {
          if (after.containsKey(key)) {
            compare(prefix + key, value, after.get(key));
          } else {
            changes.add(new Value(prefix + key, Status.REMOVED, value, null));
          }
        });
    after.forEach(
        (key, value) -> {
          if (!before.containsKey(key)) {
            changes.add(new Value(prefix + key, Status.ADDED, null, value));
          }
        });
  }

  private void compare(String path, @Nullable Object before, @Nullable Object after) {
    if (before instanceof Map<?, ?> && after instanceof Map<?, ?>) {
      objects(path + ".", Values.object(before), Values.object(after));
    } else if (before instanceof List<?>
        && after instanceof List<?>
        && !(isShort(before) && isShort(after))) {
      lists(path + ".", Values.list(before), Values.list(after));
    } else if (!isSame(before, after)) {
      changes.add(new Value(path, Status.CHANGED, before, after));
    }
  }

  private void lists(String prefix, List<@Nullable Object> before, List<@Nullable Object> after) {
    for (String key : List.of("id", "name")) {
      Map<String, @Nullable Object> named = byKey(before, key);
      Map<String, @Nullable Object> renamed = byKey(after, key);
      if (named.size() == before.size() && renamed.size() == after.size()) {
        objects(prefix, named, renamed);
        return;
      }
    }
    // Setting the equal ends aside leaves few items to be paired, also in a long list.
    int endBefore = before.size();
    int endAfter = after.size();
    int start = 0;
    while (start < Math.min(endBefore, endAfter) && isSame(before.get(start), after.get(start))) {
      start++;
    }
    while (start < Math.min(endBefore, endAfter)
        && isSame(before.get(endBefore - 1), after.get(endAfter - 1))) {
      endBefore--;
      endAfter--;
    }
    for (Alignment.Pair pair :
        Alignment.of(before.subList(start, endBefore), after.subList(start, endAfter))) {
      int old = start + pair.before();
      int now = start + pair.after();
      if (pair.after() < 0) {
        changes.add(new Value(prefix + old, Status.REMOVED, before.get(old), null));
      } else if (pair.before() < 0) {
        changes.add(new Value(prefix + now, Status.ADDED, null, after.get(now)));
      } else {
        compare(prefix + now, before.get(old), after.get(now));
      }
    }
  }

  private static Map<String, @Nullable Object> byKey(List<@Nullable Object> items, String key) {
    Map<String, @Nullable Object> byKey = new LinkedHashMap<>();
    for (Object item : items) {
      String name = Values.text(Values.object(item).get(key));
      if (name != null) {
        byKey.put(name, item);
      }
    }
    return byKey;
  }

  private static boolean isShort(Object list) {
    return Values.list(list).size() <= SHORT_LIST
        && Values.list(list).stream().allMatch(Values::isScalar);
  }

  static boolean isSame(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Numeral first && b instanceof Numeral second) {
      return first.decimal().compareTo(second.decimal()) == 0;
    }
    if (a instanceof List<?> first && b instanceof List<?> second) {
      return first.size() == second.size()
          && IntStream.range(0, first.size()).allMatch(i -> isSame(first.get(i), second.get(i)));
    }
    if (a instanceof Map<?, ?> first && b instanceof Map<?, ?> second) {
      return first.keySet().equals(second.keySet())
          && first.keySet().stream().allMatch(key -> isSame(first.get(key), second.get(key)));
    }
    return Objects.equals(a, b);
  }
}
