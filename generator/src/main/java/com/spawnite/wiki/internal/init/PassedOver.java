package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What {@code init} saw and made no kind of, by reason. */
final class PassedOver {
  private static final int MOST_NAMED = 12;

  private final Map<String, Set<String>> byReason = new LinkedHashMap<>();

  void add(Object what, String reason) {
    byReason.computeIfAbsent(reason, absent -> new LinkedHashSet<>()).add(what.toString());
  }

  /** Returns each reason, with the first few things that it applies to below it. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    byReason.forEach(
        (reason, things) -> {
          lines.add("Passed over, " + reason + ":");
          things.stream().limit(MOST_NAMED).forEach(thing -> lines.add("  " + thing));
          if (things.size() > MOST_NAMED) {
            lines.add("  and " + Words.number(things.size() - MOST_NAMED) + " more");
          }
        });
    return lines;
  }
}
