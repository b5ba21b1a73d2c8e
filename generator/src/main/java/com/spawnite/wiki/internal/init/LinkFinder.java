package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.text.Verbs;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the columns whose values are another kind's names or ids. */
final class LinkFinder {
  private static final double LEAST_SHARE_FOUND = 0.8;
  private static final Set<String> NOTHING = Set.of("none", "null", "0", "-1", "-", "n/a", "any");
  private static final Pattern PACKED = Pattern.compile("[^/:*]+([/:*])\\d+(\\.\\d+)?,?");
  private static final Pattern PREFIX = Pattern.compile("\\w+[-:]");
  private static final Pattern ASSET =
      Pattern.compile("(?i).*(sound|sfx|icon|sprite|texture|tex|colou?r|tint|region)s?(name)?");
  private static final int MOST_STEPS = 4;
  private static final int RAREST = 40;

  /** A value or a word that fits more kinds than this tells nothing, and would cost much time. */
  private static final int MOST_CANDIDATES = 12;

  private final Map<String, List<Keys>> byValue = new HashMap<>();
  private final Map<List<String>, List<Keys>> byWords = new HashMap<>();

  /** The values that identify a kind's entries: their names, or the property {@code by}. */
  static final class Keys {
    final String kind;
    final @Nullable String by;
    final String column;
    final Set<String> values;
    final List<String> words;

    Keys(String kind, @Nullable String by, String column, Set<String> values) {
      this.kind = kind;
      this.by = by;
      this.column = column;
      this.values = values;
      this.words = RelationWords.words(kind).stream().map(Words::singular).toList();
    }
  }

  /**
   * A column that leads to a kind.
   *
   * @param doubt why it may be wrong; null where it was checked
   */
  record Match(
      String path, Keys target, @Nullable String doubt, Map<String, @Nullable Object> setting) {
    boolean isSure() {
      return doubt == null;
    }
  }

  /** One way to take names from a column: as they are, or through filters. */
  private record Reading(Set<String> values, String filters, @Nullable String amount) {}

  private record Fit(Reading reading, Keys target, int hint, long found) {}

  void addTarget(String kind, Set<String> names) {
    add(new Keys(kind, null, "name", names));
  }

  void addTarget(Candidate table) {
    String name = table.nameColumn();
    if (table.isKeyed() || name != null) {
      add(
          new Keys(
              table.kind,
              null,
              name == null ? "$key" : name,
              new HashSet<>(table.names().values())));
    }
    for (String path : Arrays.asList(table.find("id"), table.find("slug"), table.find("name"))) {
      if (path != null && !path.equals(name)) {
        add(new Keys(table.kind, path, path, new HashSet<>(table.subject(path).values())));
      }
    }
  }

  private void add(Keys keys) {
    keys.values.forEach(value -> index(byValue, value, keys));
    index(byWords, keys.words, keys);
    if (keys.words.size() > 1) {
      index(byWords, keys.words.subList(keys.words.size() - 1, keys.words.size()), keys);
    }
  }

  private static <K> void index(Map<K, List<Keys>> index, K key, Keys keys) {
    List<Keys> all = index.computeIfAbsent(key, absent -> new ArrayList<>(1));
    if (all.size() < MOST_CANDIDATES) {
      all.add(keys);
    }
  }

  List<Match> matches(Candidate table) {
    Set<@Nullable Object> own = new HashSet<>(table.fields.values());
    Collections.addAll(
        own, table.find("id"), table.find("name"), table.find("slug"), table.inheritedFrom());
    List<Match> matches = new ArrayList<>();
    table.columns.forEach(
        (path, column) -> {
          boolean isRare = path.contains(".") && column.count * RAREST < table.rows.size();
          if (!own.contains(path)
              && !isRare
              && path.replace(".*", "").split("\\.").length <= MOST_STEPS
              && !ASSET.matcher(path).matches()) {
            Stream.ofNullable(match(table, path, column)).forEach(matches::add);
          }
        });
    return matches;
  }

  private @Nullable Match match(Candidate table, String path, Candidate.Column column) {
    List<String> words = RelationWords.words(path).stream().map(Words::singular).toList();
    List<Fit> fits = new ArrayList<>();
    for (Reading reading : readings(column)) {
      fits.addAll(fits(reading, words, column.isNumeric));
    }
    // The column's name ranks first, then how many of its values are found.
    // A record that would link to itself names something else that has its name.
    fits.removeIf(fit -> fit.target().kind.equals(table.kind) && table.mostlyNamesItself(path));
    fits.sort(Comparator.comparingInt(Fit::hint).thenComparingLong(Fit::found).reversed());
    for (Fit best : fits.subList(0, Math.min(fits.size(), MOST_CANDIDATES))) {
      Set<String> missing = new LinkedHashSet<>(best.reading().values());
      missing.removeIf(best.target().values::contains);
      List<String> ignored =
          missing.stream()
              .filter(value -> NOTHING.contains(value.toLowerCase(Locale.ROOT)))
              .toList();
      ignored.forEach(missing::remove);
      List<String> kinds = new ArrayList<>(List.of(best.target().kind));
      for (Fit other : column.isNumeric || best.target().by != null ? List.<Fit>of() : fits) {
        if (kinds.size() < 3
            && other.target().by == null
            && other.reading().equals(best.reading())
            && missing.removeIf(other.target().values::contains)) {
          kinds.add(other.target().kind);
        }
      }
      double share =
          1 - (double) missing.size() / (best.reading().values().size() - ignored.size());
      boolean isNamed = (best.hint() > 0 && !column.isNumeric) || best.reading().amount() != null;
      if (share >= (isNamed ? (best.found() > 2 ? 0.3 : 0.5) : LEAST_SHARE_FOUND)
          && (best.hint() > 0 || best.found() > 1)) {
        String relation = RelationWords.relation(path, best.target().words);
        Map<String, @Nullable Object> setting = source(table, path, column, best.reading());
        // A "value" or an "amount" may be a bonus or a weight, unless something is counted.
        Object shown =
            "value".equals(setting.get("amount")) || path.endsWith(".type")
                ? (Verbs.isVerb(relation) || setting.containsKey("each")
                    ? null
                    : setting.remove("amount"))
                : null;
        setting.putAll(
            Plain.object(
                "kind",
                kinds.size() == 1 ? kinds.get(0) : kinds,
                "by",
                best.target().by,
                "relation",
                relation,
                "show",
                shown == null ? null : List.of(shown),
                "ignore",
                ignored,
                // One or two are likely slips, which a build should report. More are defined
                // elsewhere.
                "missing",
                missing.size() > 2
                    ? (isNamed ? "stub" : "ignore")
                    : missing.isEmpty() || isNamed ? null : "ignore"));
        String rival =
            fits.stream()
                .filter(
                    other ->
                        other.hint() == best.hint()
                            && other.found() == best.found()
                            && !kinds.contains(other.target().kind))
                .map(other -> other.target().kind)
                .findFirst()
                .orElse(null);
        String doubt = rival == null ? null : "These values name a " + rival + " just as well";
        if (column.isNumeric && relation.equals(String.join(" ", RelationWords.words(path)))) {
          doubt = "These numbers fit, which may be chance";
        }
        return new Match(path, best.target(), doubt, setting);
      }
    }
    return null;
  }

  private List<Fit> fits(Reading reading, List<String> words, boolean isNumeric) {
    Map<Keys, Integer> hints = new LinkedHashMap<>();
    for (int start = 0; start < words.size(); start++) {
      List<String> ending = words.subList(start, words.size());
      for (Keys target : byWords.getOrDefault(ending, List.of())) {
        hints.putIfAbsent(target, target.words.equals(ending) ? 1 + ending.size() : 1);
      }
    }
    Map<Keys, Long> found = new LinkedHashMap<>();
    // Without a hint in the column's name, matching numbers may be coincidence.
    for (String value : isNumeric ? Set.<String>of() : reading.values()) {
      byValue.getOrDefault(value, List.of()).forEach(target -> found.merge(target, 1L, Long::sum));
    }
    hints
        .keySet()
        .forEach(
            target ->
                found.put(
                    target, reading.values().stream().filter(target.values::contains).count()));
    found.values().removeIf(count -> count == 0);
    return found.entrySet().stream()
        .map(
            fit ->
                new Fit(reading, fit.getKey(), hints.getOrDefault(fit.getKey(), 0), fit.getValue()))
        .toList();
  }

  /** Reads values as they are, without a prefix ({@code core:axe}) or an amount ({@code ore/5}). */
  private static List<Reading> readings(Candidate.Column column) {
    List<Reading> readings = new ArrayList<>(List.of(new Reading(column.values, "", null)));
    if (column.isNumeric) {
      return readings;
    }
    Map<String, Integer> prefixes = new TreeMap<>();
    for (String value : column.values) {
      Matcher prefix = PREFIX.matcher(value);
      if (prefix.lookingAt()) {
        prefixes.merge(prefix.group(), 1, Integer::sum);
      }
    }
    List<Matcher> packed =
        column.values.stream().map(PACKED::matcher).filter(Matcher::matches).toList();
    if (packed.size() * 2 > column.values.size()) {
      String mark = packed.get(0).group(1);
      String split = " | split('" + (mark.equals("*") ? "[*]" : mark) + "')";
      readings.add(
          new Reading(
              changed(
                  column.values,
                  value -> value.contains(mark) ? value.substring(0, value.indexOf(mark)) : value),
              split + " | first",
              " | match('[" + mark + "]([0-9.]+)') | number"));
    } else if (!prefixes.isEmpty()) {
      String prefix = Collections.max(prefixes.entrySet(), Map.Entry.comparingByValue()).getKey();
      String filter = " | replace({'" + prefix + "': ''})";
      readings.add(
          new Reading(changed(column.values, value -> value.replace(prefix, "")), filter, null));
    }
    return readings;
  }

  private static Set<String> changed(Set<String> values, UnaryOperator<String> change) {
    return values.stream().map(change).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Returns the keys of a link that say where its names and amounts are. */
  private static Map<String, @Nullable Object> source(
      Candidate table, String path, Candidate.Column column, Reading reading) {
    // A path may lead to objects as well, which are another link's to read.
    boolean isMixed =
        table.columns.containsKey(path + ".*.$keys") || table.columns.containsKey(path + ".$keys");
    if (!reading.filters().isEmpty()) {
      String element = isMixed ? "(_each is map ? '' : _each)" : "_each";
      return Plain.object(
          "each",
          path,
          "at",
          "{{ " + element + reading.filters() + " }}",
          "amount",
          reading.amount() == null ? null : "{{ " + element + reading.amount() + " }}");
    }
    return isMixed
        ? Plain.object("each", path, "at", "{{ _each is map ? '' : _each }}")
        : Plain.object("at", path, "amount", column.amount);
  }
}
