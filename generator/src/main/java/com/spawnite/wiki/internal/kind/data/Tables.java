package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Nearest;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.read.DataFolder;
import com.spawnite.wiki.internal.read.Datum;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

  List<Row> rows(Datum from, @Nullable DataPath records) {
    List<Row> rows = new ArrayList<>();
    for (Datum item : from.items()) {
      String written = item.text();
      SourcePath pattern = written == null ? null : SourcePath.ROOT.resolve(written);
      if (pattern == null) {
        if (written != null) {
          item.expected(
              "inside the game's folder", "nothing outside it is read; copy the data into it");
        }
        continue;
      }
      if (folder.matching(pattern).isEmpty()) {
        List<String> beside =
            folder.children(pattern.parent()).stream().map(file -> file.path().value()).toList();
        item.report(
            Code.MISSING_FILE,
            "no file matches \"" + written + "\"",
            new Nearest(beside).hint(pattern.value(), "give its path from the folder of wiki.yml"));
      }
      rows.addAll(rows(pattern, records));
    }
    return rows;
  }

  List<Row> rows(SourcePath pattern, @Nullable DataPath records) {
    List<Row> rows = new ArrayList<>();
    for (SourcePath file : folder.matching(pattern)) {
      used.add(file);
      rows.addAll(Rows.of(folder.readListing(file), file, records, !file.equals(pattern)));
    }
    return rows;
  }
}
