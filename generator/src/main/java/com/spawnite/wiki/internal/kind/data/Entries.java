package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.ExpressionException;
import com.spawnite.wiki.internal.expression.LazyObject;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what {@code entry(kind, name)} asks for, and stops a value that needs itself. */
final class Entries {
  /** How many steps wait for one another on the thread's stack. */
  private static final int DEEPEST = 100;

  private final Map<String, List<Supplier<Records>>> kinds = new HashMap<>();

  /** What is being worked out, outermost first, whether it is on the stack or was put off. */
  private final Set<Step> open = new LinkedHashSet<>();

  private int depth;

  /** One thing to work out. Its text is its name in the message about a cycle. */
  interface Step {}

  /** Unwinds the stack, so that the far end of a long chain is worked out first. */
  private static final class TooDeep extends RuntimeException {
    private static final long serialVersionUID = 1L;
    final transient Step step;
    final transient Runnable work;

    TooDeep(Step step, Runnable work) {
      super(null, null, false, false);
      this.step = step;
      this.work = work;
    }
  }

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

  /** Does a step's work, which keeps its own result, unless the step is already waiting for it. */
  void run(Step step, Runnable work) {
    if (open.contains(step)) {
      String members =
          open.stream()
              .dropWhile(one -> !one.equals(step))
              .limit(DEEPEST)
              .map(one -> one + " needs ")
              .collect(Collectors.joining());
      throw new ExpressionException(
          "there is a cycle: " + members + step, "let one of these do without the next");
    }
    if (depth == DEEPEST) {
      throw new TooDeep(step, work);
    }
    if (depth > 0) {
      attempt(step, work);
      return;
    }
    Deque<TooDeep> waiting = new ArrayDeque<>(List.of(new TooDeep(step, work)));
    while (!waiting.isEmpty()) {
      try {
        attempt(waiting.element().step, waiting.element().work);
        waiting.pop();
      } catch (TooDeep deeper) {
        open.add(waiting.element().step);
        waiting.push(deeper);
      }
    }
  }

  private void attempt(Step step, Runnable work) {
    open.add(step);
    depth++;
    try {
      work.run();
    } finally {
      depth--;
      open.remove(step);
    }
  }
}
