package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides which tables a reader would want as kinds, and gives each a name of its own. */
final class KindChooser {
  private static final Pattern TECHNICAL =
      Pattern.compile(
          "(.* )?(option|setting|config|sound|music|animation|particle|emitter|layout|font|shader"
              + "|atlas|texture|sprite|tutorial|credit|personality|level|tilemap|tileset|rigid body|blockstate|name group)s?( group| list)?");

  /** With no more tables than this, even one that is bare is worth showing. */
  private static final int FEW = 8;

  /** A person would write no more kinds than this. */
  private static final int MOST = 30;

  /** A table with this many titled records is content, even if nothing links to it. */
  private static final int MANY_RECORDS = 20;

  private KindChooser() {}

  /** Drops technical tables, and rulesets that repeat a fuller one. Names the rest apart. */
  static List<Candidate> candidates(List<Candidate> found, PassedOver passedOver) {
    List<Candidate> tables = new ArrayList<>(found);
    Map<String, Long> sections =
        tables.stream().collect(Collectors.groupingBy(KindChooser::section, Collectors.counting()));
    drop(
        tables,
        table -> {
          boolean isDetail = table.records != null && sections.getOrDefault(section(table), 0L) > 2;
          if (isDetail) {
            passedOver.add(section(table), "as a detail that many files have");
          }
          return isDetail;
        });
    Map<SourcePath, SourcePath> repeated = repeatedFolders(tables);
    drop(
        tables,
        table -> {
          SourcePath fuller = repeated.get(table.folder);
          if (fuller != null) {
            passedOver.add(table.folder, "as another version of " + fuller + "/");
          } else if (isTechnical(table)) {
            passedOver.add(table, "as settings or assets");
          } else {
            return false;
          }
          return true;
        });
    Set<String> taken = new HashSet<>();
    drop(
        tables,
        table -> {
          List<String> places = new ArrayList<>(table.folder.names());
          if (table.records != null && !table.from.contains("*")) {
            places.add(new SourcePath(table.from).stem());
          }
          while (!taken.add(Words.loose(table.kind))) {
            if (places.isEmpty()) {
              passedOver.add(table, "as another kind has its name");
              return true;
            }
            String place = places.remove(places.size() - 1).replace(':', '-');
            table.kind = place.equals(table.word) ? table.kind : place + "-" + table.kind;
          }
          return false;
        });
    return tables;
  }

  private static String section(Candidate table) {
    return table.folder + "/ (" + table.kind + ")";
  }

  /** Finds each folder whose records are mostly those of a fuller one, and that fuller one. */
  private static Map<SourcePath, SourcePath> repeatedFolders(List<Candidate> tables) {
    Map<SourcePath, Integer> sizes = new HashMap<>();
    tables.forEach(table -> sizes.merge(table.folder, table.rows.size(), Integer::sum));
    List<Candidate> fullestFirst = new ArrayList<>(tables);
    fullestFirst.sort(Comparator.comparing(table -> -sizes.getOrDefault(table.folder, 0)));
    Map<String, Candidate> fullest = new HashMap<>();
    Map<Candidate, Set<String>> names = new HashMap<>();
    Map<SourcePath, SourcePath> repeated = new HashMap<>();
    for (Candidate table : fullestFirst) {
      String file = new SourcePath(table.from).fileName();
      Candidate first = fullest.putIfAbsent(table.kind + "/" + file, table);
      if (first != null && !first.folder.equals(table.folder)) {
        Set<String> known =
            names.computeIfAbsent(first, key -> new HashSet<>(key.names().values()));
        List<String> own = table.names().values();
        if (own.stream().filter(known::contains).count() * 2 > own.size()) {
          repeated.putIfAbsent(table.folder, first.folder);
        }
      }
    }
    return repeated;
  }

  private static boolean isTechnical(Candidate table) {
    List<String> names = table.names().values();
    return !isRegistry(table)
        && (table.listsOwnPictures
            || TECHNICAL.matcher(Words.title(table.kind).toLowerCase(Locale.ROOT)).matches()
            || (!names.isEmpty() && names.stream().allMatch(GameFiles::isPicture)));
  }

  private static boolean isRegistry(Candidate table) {
    return table.from.startsWith("registries/");
  }

  /** Where a game has many kinds and presents some to players, drops those that nothing shows. */
  static void dropBare(List<Candidate> kinds, PassedOver passedOver) {
    List<Candidate> presented = kinds.stream().filter(table -> table.isPresented).toList();
    if (kinds.size() <= FEW || (presented.size() < 2 && kinds.size() <= MOST)) {
      return;
    }
    Set<String> shown = new HashSet<>();
    for (Candidate table : presented) {
      shown.add(table.kind);
      if (table.parent != null) {
        shown.add(table.parent.kind);
      }
    }
    Set<String> wanted = new HashSet<>(shown);
    for (Candidate table : kinds) {
      List<String> targets = table.links.stream().flatMap(link -> targets(link).stream()).toList();
      boolean isTitled = table.find("name") != null || table.fields.containsKey("title");
      boolean isLarge = table.rows.size() >= MANY_RECORDS;
      boolean linksToShown = targets.stream().anyMatch(shown::contains);
      if (table.isPresented) {
        wanted.addAll(targets);
      } else if (isRegistry(table)
          || (isTitled && (isLarge || linksToShown))
          || (isLarge && linksToShown)) {
        wanted.add(table.kind);
      }
    }
    Map<String, Long> linked =
        kinds.stream()
            .flatMap(table -> table.links.stream())
            .flatMap(link -> targets(link).stream())
            .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
    wanted.retainAll(
        kinds.stream()
            .filter(table -> wanted.contains(table.kind))
            .sorted(
                Comparator.comparingDouble(
                    table ->
                        -Math.log(1.0 + table.rows.size()) * (table.isPresented ? 3 : 1)
                            - Math.min(5, linked.getOrDefault(table.kind, 0L))))
            .limit(MOST)
            .map(table -> table.kind)
            .toList());
    Set<String> dropped = new HashSet<>();
    drop(
        kinds,
        table -> {
          if (!wanted.contains(table.kind)) {
            dropped.add(table.kind);
            passedOver.add(table, "with little to show and no link from a kind above");
          }
          return !wanted.contains(table.kind);
        });
    for (Candidate table : kinds) {
      for (Collection<Map<String, ?>> links : List.of(table.links, table.unsureLinks.keySet())) {
        links.removeIf(link -> targets(link).stream().anyMatch(dropped::contains));
      }
    }
  }

  /** Drops tables with their parts. A part that is dropped alone stays in its whole. */
  private static void drop(List<Candidate> tables, Predicate<Candidate> isDropped) {
    Set<Candidate> dropped = new HashSet<>();
    for (Candidate table : tables) {
      if (dropped.contains(table.parent) || isDropped.test(table)) {
        dropped.add(table);
        if (table.parent != null) {
          table.parent.omit.removeIf(key -> String.valueOf(table.records).endsWith(key + ".*"));
        }
      }
    }
    tables.removeAll(dropped);
  }

  private static List<String> targets(Map<String, ?> link) {
    Object kind = link.get("kind");
    return kind instanceof List<?> all
        ? all.stream().map(String::valueOf).toList()
        : List.of(String.valueOf(kind));
  }
}
