package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the paths in {@code wiki.yml} into records, and remembers which files they named. */
final class Tables {
  private final DataFolder folder;
  private final Set<SourcePath> used = new HashSet<>();

  Tables(DataFolder folder) {
    this.folder = folder;
  }

  /** Tells whether a declaration reads this file, or a file in this folder. */
  boolean isUsed(SourcePath path) {
    return used.contains(path) || used.stream().anyMatch(file -> file.isUnder(path));
  }

  /** One parsed file of a source. */
  record File(DataNode root, SourcePath path, boolean isOneOfMany) {}

  static List<Row> rows(List<File> files, @Nullable DataPath records) {
    List<Row> rows = new ArrayList<>();
    for (File file : files) {
      rows.addAll(Rows.of(file.root(), file.path(), records, file.isOneOfMany()));
    }
    return rows;
  }

  /** Reads the sources of {@code merge} or {@code via}, whose rows are not entries. */
  List<Row> joined(DataNode sources) {
    return rows(files(sources, List.of(), false), null);
  }

  /**
   * Reads the sources of a kind.
   *
   * @param own the kind's files in {@code registries/}, for which a source with no path stands
   */
  List<File> listed(DataNode from, List<SourcePath> own) {
    return files(from.isPresent() || own.isEmpty() ? from : from.with(Map.of()), own, true);
  }

  private List<File> files(DataNode sources, List<SourcePath> own, boolean listsEntries) {
    List<File> files = new ArrayList<>();
    for (DataNode source : sources.items()) {
      ReadOptions options = ReadOptions.of(source);
      DataNode path = source.isObject() ? source.get("path") : source;
      boolean isOwn = source.isObject() && !path.isPresent() && !own.isEmpty();
      for (SourcePath pattern : isOwn ? own : named(path, source.isObject())) {
        List<SourcePath> found =
            folder.matching(pattern, file -> options.format() != null || DataFiles.isData(file));
        if (found.isEmpty()) {
          reportMissing(path, pattern);
        } else if (found.stream().noneMatch(file -> DataFiles.mayBeSheet(file, options))) {
          reportSheetOptions(source, found.get(0));
        }
        for (SourcePath file : found) {
          used.add(file);
          boolean isCounted = listsEntries && DataFiles.mayBeSheet(file, options);
          DataNode root = folder.readListing(file, isCounted ? options.listingEntries() : options);
          files.add(new File(root, file, !file.equals(pattern)));
        }
      }
    }
    return files;
  }

  private static List<SourcePath> named(DataNode path, boolean isRequired) {
    String written = isRequired ? path.requiredText("name the file, folder or glob") : path.text();
    SourcePath pattern = written == null ? null : SourcePath.ROOT.resolve(written);
    if (written != null && pattern == null) {
      path.expected(
          "inside the game's folder", "nothing outside it is read; copy the data into it");
    }
    return pattern == null ? List.of() : List.of(pattern);
  }

  private static void reportSheetOptions(DataNode source, SourcePath file) {
    for (String key : List.of("decimal", "header", "text")) {
      if (source.isObject() && source.get(key).isPresent()) {
        DataNode option = source.get(key);
        option.report(
            Code.UNKNOWN_SETTING,
            "\"" + key + "\" is ignored, since " + file + " is not read as a sheet",
            "remove it, or set format: csv if the file is a sheet");
      }
    }
  }

  private void reportMissing(DataNode path, SourcePath pattern) {
    List<String> beside =
        folder.children(pattern.parent()).stream().map(file -> file.path().value()).toList();
    path.report(
        Code.MISSING_FILE,
        "no file matches \"" + path.text() + "\"",
        new Nearest(beside).hint(pattern.value(), "give its path from the folder of wiki.yml"));
  }
}
