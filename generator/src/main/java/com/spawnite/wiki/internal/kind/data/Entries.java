package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.ExpressionException;
import com.spawnite.wiki.internal.expression.LazyObject;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what {@code entry(kind, name)} asks for, and stops a value that needs itself. */
final class Entries {
  private static final int LONGEST_CHAIN = 200;

  private final Map<String, List<Supplier<Records>>> kinds = new HashMap<>();

  /** What is being worked out, outermost first. */
  private final List<Step> open = new ArrayList<>();

  /** One thing to work out. Its text is its name in the message about a cycle. */
  interface Step {}

  void add(String kind, Supplier<Records> records) {
    kinds.computeIfAbsent(kind, key -> new ArrayList<>()).add(records);
  }

  boolean has(String kind) {
    return kinds.containsKey(kind);
  }

  @Nullable LazyObject find(String kind, String name) {
    List<Supplier<Records>> lists = kinds.get(kind);
    if (lists == null) {
      throw new ExpressionException(
          "no data file lists the kind \"" + kind + "\"",
          new Nearest(kinds.keySet()).hint(kind, "declare it in this wiki.yml"));
    }
    for (Supplier<Records> records : lists) {
      LazyObject found = records.get().find(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Does a step's work, unless the step is already waiting for it. */
  <T extends @Nullable Object> T run(Step step, Supplier<T> work) {
    int first = open.indexOf(step);
    if (first >= 0) {
      String members =
          open.subList(first, open.size()).stream()
              .map(one -> one + " needs ")
              .collect(Collectors.joining());
      throw new ExpressionException(
          "there is a cycle: " + members + step, "let one of these do without the next");
    }
    if (open.size() > LONGEST_CHAIN) {
      throw ExpressionException.pastLimit(
          "more than " + LONGEST_CHAIN + " entries each need the next",
          "use inherit for a long chain");
    }
    open.add(step);
    try {
      return work.get();
    } finally {
      open.remove(open.size() - 1);
    }
  }
}
