package com.spawnite.wiki.internal.init;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the keys or the file names that hold a name, as {@code item.axe.name} holds axe. */
final class NameIndex<T> {
  private static final Pattern BOUNDARY =
      Pattern.compile("(?<=[-_.:/])|(?=[-_.:/])|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final int MOST_PIECES = 40;

  /** A name that is in more places than this is a common word. The limit keeps look-ups quick. */
  private static final int MOST_PLACES = 60;

  private final Set<String> names;
  private final Map<String, List<Hit<T>>> hits = new HashMap<>();

  /** What stands around a name in one place. */
  record Hit<T>(String before, String after, T place) {}

  NameIndex(Set<String> names) {
    this.names = names;
  }

  void add(String text, T place) {
    List<Integer> cuts = new ArrayList<>(List.of(0));
    BOUNDARY
        .matcher(text)
        .results()
        .limit(MOST_PIECES)
        .map(MatchResult::start)
        .filter(cut -> cut > 0 && cut < text.length())
        .forEach(cuts::add);
    cuts.add(text.length());
    for (int i = 0; i < cuts.size(); i++) {
      for (int end : cuts.subList(i + 1, cuts.size())) {
        String name = text.substring(cuts.get(i), end);
        if (names.contains(name)) {
          List<Hit<T>> found = hits.computeIfAbsent(name, absent -> new ArrayList<>());
          if (found.size() < MOST_PLACES || name.equals(text)) {
            found.add(new Hit<>(text.substring(0, cuts.get(i)), text.substring(end), place));
          }
        }
      }
    }
  }

  List<Hit<T>> find(String name) {
    return hits.getOrDefault(name, List.of());
  }
}
