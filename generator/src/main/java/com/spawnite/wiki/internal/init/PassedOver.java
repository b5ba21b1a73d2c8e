package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What {@code init} saw and made no kind of, by reason. */
final class PassedOver {
  private static final int MOST_NAMED = 12;

  private final Map<String, Integer> unread = new TreeMap<>();
  private final Map<String, Set<String>> byReason = new LinkedHashMap<>();

  void add(Object what, String reason) {
    byReason.computeIfAbsent(reason, absent -> new LinkedHashSet<>()).add(what.toString());
  }

  /** Counts a file that may hold a game's data, in a form that is not read. */
  void addUnread(SourcePath file) {
    unread.merge("." + file.extension(), 1, Integer::sum);
  }

  List<String> unread() {
    String counts =
        unread.entrySet().stream()
            .map(ending -> Words.number(ending.getValue()) + " " + ending.getKey())
            .collect(Collectors.joining(", "));
    return unread.isEmpty()
        ? List.of()
        : List.of(
            "These files could not be read: "
                + counts
                + ". If they hold the game's data, "
                + DataFiles.EXPORT_A_DUMP
                + ".");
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
