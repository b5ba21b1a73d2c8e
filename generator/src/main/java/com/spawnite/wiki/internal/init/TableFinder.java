package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.data.DataKinds;
import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.kind.data.Rows;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks through a game's folder for files, and folders of files, that hold records. */
final class TableFinder {
  private static final Set<String> SKIPPED_FOLDERS =
      Set.of("dist", "bin", "obj", "vendor", "test", "tests", "coverage", "Library", "Temp");
  private static final Set<String> READ_ALREADY =
      Set.of("wiki", "engine", "src/maps", "src/models.json");
  private static final Pattern TOOLING =
      Pattern.compile(
          "(?i)(pom|package|composer|cargo|pyproject|biome|deno|gradle|libs\\.versions|docker-compose|compose|mkdocs|wiki|log4j2?|logback|androidmanifest)"
              + "|.*[.-](lock|schema|config|workspace)|[tj]sconfig.*");
  private static final long LARGEST_FILE = 32 << 20;
  private static final int MOST_KEYS = 200;

  private final DataFolder folder;
  private final List<Table> tables = new ArrayList<>();
  private final Set<String> kinds = new HashSet<>();

  private TableFinder(DataFolder folder) {
    this.folder = folder;
  }

  static List<Table> find(DataFolder folder) {
    TableFinder finder = new TableFinder(folder);
    finder.search(SourcePath.ROOT);
    return finder.tables;
  }

  private void search(SourcePath directory) {
    Map<String, List<Row>> singles = new TreeMap<>();
    List<SourcePath> files = new ArrayList<>();
    List<SourcePath> below = new ArrayList<>();
    for (FileTree.Item item : folder.children(directory)) {
      SourcePath path = item.path();
      if (isSkipped(item)) {
        continue;
      }
      if (item.isFolder()) {
        below.add(path);
      } else {
        files.add(path);
        if (isOneRecord(folder.read(path))) {
          String extension = path.fileName().substring(path.stem().length());
          singles
              .computeIfAbsent(extension, key -> new ArrayList<>())
              .addAll(Rows.of(folder.read(path), path, null, true));
        }
      }
    }
    singles.forEach(
        (extension, rows) -> {
          long all = files.stream().filter(file -> file.fileName().endsWith(extension)).count();
          if (!directory.equals(SourcePath.ROOT)
              && rows.size() > 1
              && rows.size() == all
              && areAlike(rows)) {
            addFolder(directory, directory.child("*" + extension).value(), rows);
            files.removeAll(rows.stream().map(Row::file).collect(Collectors.toSet()));
          }
        });
    files.forEach(this::addFile);
    below.forEach(this::search);
  }

  private boolean isSkipped(FileTree.Item item) {
    SourcePath path = item.path();
    boolean isBuiltIn =
        path.parent().value().equals("registries")
            && (item.isFolder() || DataFiles.isJsonOrYaml(path))
            && (Registry.named(path.stem()) != null || path.stem().equals("world"));
    return isBuiltIn
        || READ_ALREADY.contains(path.value())
        || (item.isFolder()
            ? SKIPPED_FOLDERS.contains(path.fileName())
                || BuildFolders.isBuildFolder(folder.source().files(), path)
            : !DataFiles.isData(path)
                || path.extension().equals("properties")
                || item.size() > LARGEST_FILE
                || TOOLING.matcher(path.stem()).matches());
  }

  private static boolean isOneRecord(DataNode root) {
    return root.isObject()
        && root.fields().stream().filter(field -> Values.isScalar(field.value())).count() > 1;
  }

  /** Tells whether these are objects that mostly share some key. */
  private static boolean areAlike(List<Row> rows) {
    Map<String, Integer> uses = new HashMap<>();
    for (Row row : rows) {
      if (!row.data().isObject()) {
        return false;
      }
      row.data().object().keySet().forEach(key -> uses.merge(key, 1, Integer::sum));
    }
    return uses.size() <= MOST_KEYS
        && uses.values().stream().anyMatch(count -> count * 2 > rows.size());
  }

  private void addFolder(SourcePath directory, String glob, List<Row> files) {
    Table table = add(DataKinds.kindOf(directory), directory, glob, null, files);
    for (String key : Rows.keys(files)) {
      List<Row> parts = new ArrayList<>();
      for (Row file : files) {
        if (file.data().get(key).isList()) {
          parts.addAll(Rows.of(file.data(), file.file(), new DataPath(key + ".*"), true));
        }
      }
      if (!parts.isEmpty() && parts.stream().allMatch(TableFinder::isNamed)) {
        add(Words.singular(key), directory, glob, key + ".*", parts).parent = table;
        table.omit.add(key);
        table.columns.keySet().removeIf(path -> path.startsWith(key + "."));
      }
    }
  }

  private static boolean isNamed(Row row) {
    Map<String, @Nullable Object> values = Values.object(row.data().value());
    return values.size() > 2
        && (Values.isScalar(values.get("id")) || Values.isScalar(values.get("name")));
  }

  private void addFile(SourcePath file) {
    DataNode root = folder.read(file);
    List<Row> rows = Rows.of(root, file, null, false);
    if (!rows.isEmpty() && areAlike(rows) && (rows.size() > 1 || rows.get(0).key() == null)) {
      add(
          DataKinds.kindOf(file),
          file.parent(),
          file.value(),
          Rows.explicitRecordsPath(root),
          rows);
      return;
    }
    for (DataNode field : root.isObject() ? root.fields() : List.<DataNode>of()) {
      List<Row> section = Rows.of(root, file, new DataPath(field.key() + ".*"), false);
      if (section.size() > 1 && areAlike(section)) {
        add(Words.singular(field.key()), file.parent(), file.value(), field.key() + ".*", section);
      }
    }
  }

  private Table add(
      String word, SourcePath directory, String from, @Nullable String records, List<Row> rows) {
    String wanted = word.isBlank() ? "record" : word.replace(':', '-');
    String kind =
        kinds.contains(wanted) ? directory.fileName().replace(':', '-') + "-" + wanted : wanted;
    for (int n = 2; !kinds.add(kind); n++) {
      kind = wanted + n;
    }
    Table table = new Table(kind, from, records, rows);
    tables.add(table);
    return table;
  }
}
