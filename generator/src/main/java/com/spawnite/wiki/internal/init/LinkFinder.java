package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the columns whose values are another kind's names or ids. */
final class LinkFinder {
  private static final double LEAST_SHARE_FOUND = 0.8;
  private static final Set<String> FILLERS =
      Set.of("id", "ids", "name", "key", "keys", "ref", "text");
  private static final Set<String> PREPOSITIONS =
      Set.of("from", "to", "into", "by", "of", "in", "on", "at", "for", "with");
  private static final Set<String> NOTHING = Set.of("none", "null", "0", "-1", "-", "n/a", "any");

  private final List<Keys> targets = new ArrayList<>();

  /** The values that identify a kind's entries: their names, or the property {@code by}. */
  record Keys(String kind, @Nullable String by, String column, Set<String> values) {}

  /**
   * A column that leads to a kind.
   *
   * @param isSure false where only small numbers and a part of its name suggest it
   * @param ignored its values that stand for no entry
   */
  record Match(String path, Keys target, String relation, boolean isSure, List<String> ignored) {
    Map<String, @Nullable Object> setting() {
      return Plain.object(
          "at",
          path,
          "kind",
          target.kind(),
          "by",
          target.by(),
          "relation",
          relation,
          "ignore",
          ignored);
    }
  }

  void addTarget(String kind, Set<String> names) {
    targets.add(new Keys(kind, null, "name", names));
  }

  void addTarget(Table table) {
    String name = table.nameColumn();
    if (table.isKeyed()) {
      Set<String> keys = table.rows.stream().map(Row::ownName).collect(Collectors.toSet());
      targets.add(new Keys(table.kind, null, "$key", keys));
    }
    for (String path :
        new LinkedHashSet<>(Arrays.asList(name, table.find("id"), table.find("name")))) {
      Table.Column column = table.columns.get(path);
      if (path != null && column != null) {
        targets.add(new Keys(table.kind, path.equals(name) ? null : path, path, column.values));
      }
    }
  }

  List<Match> matches(Table table) {
    Collection<@Nullable Object> fields = table.fields().values();
    List<Match> matches = new ArrayList<>();
    table.columns.forEach(
        (path, column) -> {
          boolean isOwn =
              fields.contains(path)
                  || path.equals(table.find("id"))
                  || path.equals(table.find("name"));
          targets.stream()
              .filter(target -> !isOwn && score(path, column, target) > 0)
              .max(Comparator.comparingDouble(target -> score(path, column, target)))
              .ifPresent(target -> matches.add(match(path, column, target)));
        });
    return matches;
  }

  /** Ranks by the column's name first, then by how many of its values are found. */
  private static double score(String path, Table.Column column, Keys target) {
    List<String> words = words(path);
    List<String> kind = words(target.kind());
    int hint =
        words.isEmpty() || kind.isEmpty()
            ? 0
            : endsWith(words, kind)
                ? 1 + kind.size()
                : endsWith(words, kind.subList(kind.size() - 1, kind.size())) ? 1 : 0;
    // Without a hint in the column's name, matching numbers or a single word may be coincidence.
    if (hint == 0 && (column.isNumeric || column.values.size() < 2)) {
      return 0;
    }
    long found = column.values.stream().filter(target.values()::contains).count();
    double share =
        (double) found / Math.max(1, column.values.size() - ignored(column, target).size());
    return share < (hint > 0 && !column.isNumeric ? 0.5 : LEAST_SHARE_FOUND)
            || (hint == 0 && found < 2)
        ? 0
        : hint * 2 + share;
  }

  private static Match match(String path, Table.Column column, Keys target) {
    List<String> kind = words(target.kind());
    List<String> words = words(path);
    List<String> before = new ArrayList<>(words);
    for (int i = kind.size() - 1; i >= 0 && endsWith(before, kind.subList(i, i + 1)); i--) {
      before.remove(before.size() - 1);
    }
    boolean isPhrase =
        !before.isEmpty()
            && (PREPOSITIONS.contains(before.get(before.size() - 1))
                || RelationWords.isVerb(String.join(" ", before))
                || path.contains("."));
    String relation =
        before.isEmpty()
            ? "has " + String.join(" ", words.isEmpty() ? kind : words)
            : String.join(" ", isPhrase ? before : words);
    return new Match(
        path,
        target,
        relation,
        !column.isNumeric || before.isEmpty() || isPhrase,
        ignored(column, target));
  }

  private static List<String> ignored(Table.Column column, Keys target) {
    return column.values.stream()
        .filter(
            value ->
                NOTHING.contains(value.toLowerCase(Locale.ROOT))
                    && !target.values().contains(value))
        .toList();
  }

  /** Returns the words of a path in lower case, without those that only say that it is a key. */
  private static List<String> words(String path) {
    List<String> words = new ArrayList<>();
    for (String step : path.split("[.*$]+")) {
      words.addAll(List.of(Words.title(step).toLowerCase(Locale.ROOT).split(" ")));
    }
    words.removeIf(word -> word.isEmpty() || FILLERS.contains(word));
    return words;
  }

  private static boolean endsWith(List<String> words, List<String> ending) {
    int start = words.size() - ending.size();
    return start >= 0
        && IntStream.range(0, ending.size())
            .allMatch(
                i -> Words.singular(words.get(start + i)).equals(Words.singular(ending.get(i))));
  }
}
