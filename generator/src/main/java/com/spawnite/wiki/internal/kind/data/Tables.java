package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.expression.Budget;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Format;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files that {@code wiki.yml} names, and remembers which they were. */
final class Tables {
  private static final List<String> ROW_KEYS =
      Words.list("records where subtypes constants annotated except preset");

  private final DataFolder folder;
  private final JavaRegistry java;
  private final Budget budget;
  private final Set<SourcePath> used = new HashSet<>();
  private final Set<SourcePath> read = new HashSet<>();

  Tables(DataFolder folder, JavaRegistry java, Budget budget) {
    this.java = java;
    this.folder = folder;
    this.budget = budget;
  }

  Source source() {
    return folder.source();
  }

  /** Tells whether a declaration reads this file, or a file in this folder. */
  boolean isUsed(SourcePath path) {
    return used.contains(path);
  }

  /**
   * One file of a source.
   *
   * @param base the fixed part of the source's glob
   */
  record Found(SourcePath path, SourcePath base, ReadOptions options, boolean isOneOfMany) {}

  /**
   * Reads the records of some sources.
   *
   * @param records their path, unless a source gives its own
   * @param own a kind's files in {@code registries/}, for which a source with no path stands
   * @param dropped for a kind's own records, receives those that a source's {@code where} drops
   */
  List<Row> rows(
      DataNode sources,
      DataNode records,
      List<SourcePath> own,
      @Nullable List<Row> dropped,
      Formulas formulas) {
    boolean areEntries = dropped != null;
    List<Row> rows = new ArrayList<>();
    Map<DataNode, List<Row>> unmatched = new LinkedHashMap<>();
    Set<DataNode> matched = new HashSet<>();
    for (DataNode source :
        (sources.isPresent() || own.isEmpty() ? sources : sources.with(Map.of())).items()) {
      DataNode keys = source.isObject() ? source : source.with(null);
      DataNode at = keys.get("records").isPresent() ? keys.get("records") : records;
      String written = at.text();
      DataPath path = written == null ? null : new DataPath(written);
      List<Row> found = new ArrayList<>();
      JavaRegistry.Selector selector = JavaRegistry.Selector.of(source);
      if (selector != null) {
        source.allowOnly(List.of(selector.relation(), "except", "where"));
        java.records()
            .getOrDefault(selector, List.of())
            .forEach(one -> found.add(Row.of(one, found.size(), folder.problems())));
      } else if (keys.get("preset").isPresent()) {
        source.allowOnly(List.of("preset", "where"));
        imported(keys.get("preset"), formulas)
            .forEach(one -> found.add(new Row(one.data(), one.file(), null, found.size(), false)));
      }
      if (selector != null || keys.get("preset").isPresent()) {
        rows.addAll(
            Field.keep(
                found,
                formulas.fieldOrConstant(keys.get("where")),
                dropped == null ? row -> {} : dropped::add));
        continue;
      }
      if (keys.get("except").isPresent()) {
        keys.get("except")
            .report(
                Code.UNCLEAR_HIDING,
                "except leaves out only Java types, and this source is a file",
                "leave records out with where");
      }
      ReadOptions options = ReadOptions.of(source, ROW_KEYS);
      for (Found file :
          find(source, source.isObject() ? source.get("path") : source, options, own)) {
        DataNode root = read(file, areEntries);
        Rows.of(
                path == null ? sheetOf(root, file, sources) : root,
                file.path(),
                path,
                file.isOneOfMany())
            .forEach(row -> found.add(row.under(file.base())));
        if (path != null && found.isEmpty() && !Values.leaves(root.value()).isEmpty()) {
          unmatched.putIfAbsent(at, List.of(new Row(root, file.path(), null, 0, true)));
        }
      }
      if (!found.isEmpty()) {
        matched.add(at);
      }
      rows.addAll(
          Field.keep(
              found,
              formulas.fieldOrConstant(keys.get("where")),
              dropped == null ? row -> {} : dropped::add));
    }
    unmatched.keySet().removeAll(matched);
    unmatched.forEach(
        (at, roots) -> Field.of(String.valueOf(at.text()), at).reportIfNeverFound(roots));
    // Checked here too, so that a wrong type is reported where there is no source.
    records.text();
    return areEntries ? withDistinctStems(rows) : rows;
  }

  /** Of a workbook's several sheets, a kind reads the one that has its name. */
  private static DataNode sheetOf(DataNode root, Found file, DataNode sources) {
    Format format = file.options().formatOf(file.path());
    if (format == null || !format.hasSheets() || !root.isObject() || sources.parent() == null) {
      return root;
    }
    String kind = requireNonNull(sources.parent()).key();
    for (DataNode sheet : root.fields()) {
      if (root.fields().size() == 1
          || Words.loose(Words.singular(sheet.key())).equals(Words.loose(Words.singular(kind)))) {
        return sheet;
      }
    }
    root.report(
        Code.AMBIGUOUS_DATA,
        "no sheet is read, since none of "
            + Words.firstFew(root.object().keySet())
            + " is named after "
            + kind,
        "name one, as in { path: " + file.path() + ", sheet: NAME }");
    return root.with(List.of());
  }

  private List<Import.Found> imported(DataNode name, Formulas formulas) {
    List<Import.Found> found =
        source().imported().records(String.valueOf(name.text()), formulas.wording());
    if (found == null) {
      name.report(
          Code.MISSING_FILE, "the preset reads no \"" + name.text() + "\"", "name a file instead");
    }
    return found == null ? List.of() : found;
  }

  /** Of two files with one stem, the later is named by its path, unless its path is that stem. */
  private static List<Row> withDistinctStems(List<Row> rows) {
    Map<String, Row> owners = new HashMap<>();
    for (Row row : rows) {
      if (row.isWholeFile()) {
        owners.merge(
            row.file().stem(),
            row,
            (first, later) ->
                later.path().contains("/") || !first.path().contains("/") ? first : later);
      }
    }
    return rows.stream()
        .map(
            row ->
                !row.isWholeFile() || row.equals(owners.get(row.file().stem()))
                    ? row
                    : row.named(row.path()))
        .toList();
  }

  DataNode read(Found file, boolean listsEntries) {
    FileTree.Item item = folder.source().files().find(file.path());
    if (item != null && read.add(file.path())) {
      budget.allowFor(item.size());
    }
    ReadOptions options = file.options();
    boolean isCounted =
        listsEntries && DataFiles.hasShape(file.path(), options, Format.Shape.SHEET);
    return folder.readListing(file.path(), isCounted ? options.listingEntries() : options);
  }

  /** Lists the files of one source, and reports where there are none. */
  List<Found> find(DataNode source, DataNode path, ReadOptions options, List<SourcePath> own) {
    List<Found> files = new ArrayList<>();
    boolean isOwn = source.isObject() && !path.isPresent() && !own.isEmpty();
    for (SourcePath pattern : isOwn ? own : named(path, source.isObject())) {
      List<SourcePath> found =
          folder.matching(pattern, file -> options.format() != null || DataFiles.isData(file));
      if (found.isEmpty()) {
        folder.matching(pattern, DataFiles::mayHoldData).stream()
            .findFirst()
            .ifPresentOrElse(
                file ->
                    folder
                        .problems()
                        .add(DataFiles.unknownFormat(source().files(), file).problem()),
                () -> reportMissing(path, pattern));
      } else if (found.stream()
          .noneMatch(file -> DataFiles.hasShape(file, options, Format.Shape.SHEET))) {
        reportSheetOptions(source, found.get(0));
      }
      if (!found.isEmpty()
          && options.format() == null
          && !found.equals(List.of(pattern))
          && !pattern.value().matches(".*\\.[^*/]+")) {
        folder.reportUnread(folder.matching(pattern, DataFiles::mayHoldData));
      }
      SourcePath base = DataFolder.fixedPart(pattern);
      for (SourcePath file : found) {
        markUsed(file);
        boolean isOneOfMany = !file.equals(pattern);
        files.add(new Found(file, isOneOfMany ? base : file.parent(), options, isOneOfMany));
      }
    }
    return files;
  }

  private void markUsed(SourcePath file) {
    SourcePath path = file;
    while (used.add(path) && !path.equals(SourcePath.ROOT)) {
      path = path.parent();
    }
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
