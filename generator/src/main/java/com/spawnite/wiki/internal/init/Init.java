package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a first {@code wiki.yml}, and never overwrites one. */
public final class Init {
  private static final int MOST_SHOWN = 3;

  private Init() {}

  /** The file that was written, and how many kinds and links it declares. */
  public record Result(Path file, int kinds, int links) {
    public String summary() {
      if (kinds == 0) {
        return "Wrote "
            + file
            + ". No data files suggest a kind; declare one there, or write wiki/index.md.";
      }
      String counts = Words.count(kinds, "kind") + " and " + Words.count(links, "link");
      return "Wrote " + file + " with " + counts + ".";
    }
  }

  /** Writes the file into a game's folder, or throws a {@link ProblemException}. */
  public static Result write(Path game) {
    Path folder = game.toAbsolutePath().normalize();
    FolderTree.requireGameFolder(folder);
    FileTree files = new FolderTree(folder);
    Path file = folder.resolve(SettingsReader.file(files).value());
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new ProblemException(
          Code.FILE_EXISTS,
          Place.of(file.toString()),
          "is there already, and is left as it is",
          "edit it, or move it away to get a new one");
    }
    List<Table> kinds =
        suggest(new Source(Source.Role.GAME, "game", null, files, Settings.DEFAULT));
    try {
      Files.writeString(
          file,
          SettingsText.of(Words.title(NativePaths.fileName(folder)), kinds),
          StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new ProblemException(
          Code.WRITE_FAILED,
          Place.of(file.toString()),
          "cannot be written: " + IoErrors.describe(e),
          "check that you may write to the folder");
    }
    return new Result(
        file, kinds.size(), kinds.stream().mapToInt(table -> table.links.size()).sum());
  }

  private static List<Table> suggest(Source game) {
    // A broken file only gives no suggestion here. A build reports what is wrong with it.
    List<Table> tables = TableFinder.find(new DataFolder(game, Limits.DEFAULT, new Problems()));
    Map<String, Table> kinds = new LinkedHashMap<>();
    LinkFinder finder = new LinkFinder();
    for (Table table : tables) {
      if (table.isKeyed() || table.parent != null || table.nameColumn() != null) {
        kinds.put(table.kind, table);
        finder.addTarget(table);
      }
    }
    registered(game)
        .forEach(
            (kind, names) -> {
              if (tables.stream().noneMatch(table -> table.kind.equals(kind))) {
                finder.addTarget(kind, names);
              }
            });
    for (Table table : tables) {
      List<LinkFinder.Match> matches = finder.matches(table);
      if (kinds.containsKey(table.kind)
          || (!join(table, matches, kinds) && isNamedByFirstColumn(table))) {
        kinds.put(table.kind, table);
        // The table's own links come before those from join tables that were seen earlier.
        List<Map<String, ?>> own = new ArrayList<>();
        matches.forEach(match -> (match.isSure() ? own : table.unsureLinks).add(match.setting()));
        table.links.addAll(0, own);
      }
    }
    return List.copyOf(kinds.values());
  }

  private static Map<String, Set<String>> registered(Source game) {
    Map<String, Set<String>> names = new LinkedHashMap<>();
    CatalogReader.Input input = new CatalogReader.Input(List.of(game), Map.of(), null, null);
    for (Catalog.Listed listed : CatalogReader.read(input, new Problems()).entries()) {
      names
          .computeIfAbsent(listed.entry().id().kind(), kind -> new HashSet<>())
          .add(listed.entry().id().name());
    }
    return names;
  }

  private static boolean isNamedByFirstColumn(Table table) {
    return table.columns.entrySet().stream()
        .limit(1)
        .anyMatch(column -> !column.getValue().isNumeric && table.isUnique(column.getKey()));
  }

  /** Attaches a table without names to the kind of its first link. Returns whether it did. */
  private static boolean join(
      Table table, List<LinkFinder.Match> matches, Map<String, Table> kinds) {
    List<LinkFinder.Match> sure = matches.stream().filter(LinkFinder.Match::isSure).toList();
    Table owner =
        sure.isEmpty() || table.records != null ? null : kinds.get(sure.get(0).target().kind());
    if (owner == null) {
      return false;
    }
    LinkFinder.Match first = sure.get(0);
    Map<String, Object> pair = Map.of(first.path(), first.target().column());
    if (sure.size() == 1) {
      return table.isUnique(first.path())
          && owner.merges.add(Plain.object("from", table.from, "match", pair));
    }
    for (LinkFinder.Match match : sure.subList(1, sure.size())) {
      Map<String, @Nullable Object> link = Plain.object("via", table.from, "match", pair);
      link.putAll(match.setting());
      String beside = match.path().substring(0, match.path().lastIndexOf('.') + 1);
      List<String> shown =
          table.columns.keySet().stream()
              .filter(
                  path ->
                      path.startsWith(beside)
                          && sure.stream().noneMatch(other -> other.path().equals(path)))
              .map(path -> path.substring(beside.length()))
              .filter(key -> !key.contains(".") && !key.startsWith("$"))
              .limit(MOST_SHOWN)
              .toList();
      link.putAll(Plain.object("show", shown));
      owner.links.add(link);
    }
    return true;
  }
}
