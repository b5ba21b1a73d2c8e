package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.Presets;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings that a game's files suggest. */
record Suggestion(
    boolean isForPlayers,
    @Nullable Preset preset,
    List<Candidate> kinds,
    Map<String, Map<String, @Nullable Object>> inJava,
    boolean isLibrary,
    TextFiles texts,
    List<String> excluded,
    PassedOver passedOver) {
  /** A key that holds more numbers than this in the average record is a shape or a map. */
  private static final int MOST_NUMBERS = 60;

  /** A game whose data files hold fewer records than this may keep its content in classes. */
  private static final int FEW_RECORDS = 50;

  static Suggestion of(DataFolder folder) {
    Preset preset = Presets.ALL.stream().filter(one -> one.fits(folder)).findFirst().orElse(null);
    GameFiles files = new GameFiles(folder, preset == null);
    TextFiles texts = new TextFiles(files);
    if (preset != null) {
      return new Suggestion(
          !files.hasEngine, preset, List.of(), Map.of(), false, texts, List.of(), files.passedOver);
    }
    List<Candidate> tables = KindChooser.candidates(TableFinder.find(files), files.passedOver);
    FieldFinder fields = new FieldFinder(files, texts, tables);
    Map<String, Candidate> kinds = new LinkedHashMap<>();
    LinkFinder links = new LinkFinder();
    Map<String, Set<String>> registered = registered(folder.source());
    for (Candidate table : tables) {
      registered.remove(table.kind);
      if (table.isNamed()) {
        kinds.put(table.kind, table);
        fields.fill(table);
        links.addTarget(table);
      }
    }
    registered.forEach(links::addTarget);
    for (Candidate table : tables) {
      boolean isRecipes = !table.isNamed() && NamelessRecipes.name(table, kinds);
      List<LinkFinder.Match> matches = links.matches(table);
      if (isRecipes) {
        kinds.put(table.kind, table);
        table.isPresented = true;
      } else if (!table.isNamed()) {
        if (Joins.attach(table, matches, kinds)) {
          continue;
        }
        if (!isNamedByFirstColumn(table)) {
          files.passedOver.add(table, "as its records have no names");
          continue;
        }
        kinds.put(table.kind, table);
        fields.fill(table);
      }
      // The table's own links come before those from join tables that were seen earlier.
      List<Map<String, ?>> own = new ArrayList<>();
      for (LinkFinder.Match match : matches) {
        if (match.isSure()) {
          own.add(match.setting());
        } else {
          table.unsureLinks.put(match.setting(), requireNonNull(match.doubt()));
        }
      }
      table.links.addAll(0, own);
      omitGeometry(table);
    }
    List<Candidate> chosen = new ArrayList<>(kinds.values());
    KindChooser.dropBare(chosen, files.passedOver);
    chosen.forEach(table -> Looks.choose(table, kinds));
    Map<String, Map<String, @Nullable Object>> inJava =
        chosen.stream().mapToInt(table -> table.rows.size()).sum() < FEW_RECORDS
            ? SourceKinds.of(files, texts)
            : Map.of();
    Map<String, Map<String, @Nullable Object>> ofTexts =
        inJava.isEmpty() && chosen.isEmpty() ? texts.kinds() : Map.of();
    chosen.removeIf(table -> inJava.containsKey(table.kind));
    boolean hasKinds = !chosen.isEmpty() || !inJava.isEmpty() || !ofTexts.isEmpty();
    return new Suggestion(
        !files.hasEngine && hasKinds,
        null,
        chosen,
        ofTexts.isEmpty() ? inJava : ofTexts,
        !hasKinds && SourceKinds.isLibrary(folder),
        texts,
        excluded(files, chosen),
        files.passedOver);
  }

  /** Returns the unreadable files that a kind's glob would take, and that would stop the build. */
  private static List<String> excluded(GameFiles files, List<Candidate> kinds) {
    Map<SourcePath, Glob> globs = new HashMap<>();
    kinds.stream()
        .filter(table -> table.from.contains("*"))
        .forEach(table -> globs.put(table.folder, new Glob(table.from)));
    return files.unreadable.stream()
        .filter(
            file ->
                Stream.iterate(file, path -> !path.equals(SourcePath.ROOT), SourcePath::parent)
                    .map(globs::get)
                    .anyMatch(glob -> glob != null && glob.matches(file)))
        .map(SourcePath::value)
        .toList();
  }

  private static void omitGeometry(Candidate table) {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    table.columns.forEach(
        (path, column) -> {
          if (column.isNumeric && column.count > table.rows.size() * 10) {
            numbers.merge(path.replaceFirst("\\..*", ""), column.count, Integer::sum);
          }
        });
    numbers.values().removeIf(count -> count <= table.rows.size() * MOST_NUMBERS);
    table.omit.addAll(numbers.keySet());
  }

  private static Map<String, Set<String>> registered(Source game) {
    Map<String, Set<String>> names = new LinkedHashMap<>();
    CatalogReader.Input input =
        new CatalogReader.Input(List.of(game), Map.of(), Map.of(), null, null);
    for (Catalog.Listed listed : CatalogReader.read(input, new Problems()).entries()) {
      names
          .computeIfAbsent(listed.entry().id().kind(), kind -> new HashSet<>())
          .add(listed.entry().id().name());
    }
    return names;
  }

  private static boolean isNamedByFirstColumn(Candidate table) {
    return table.columns.entrySet().stream()
        .limit(1)
        .anyMatch(column -> !column.getValue().isNumeric && table.isUnique(column.getKey()));
  }
}
