package com.spawnite.wiki.internal.format.sheet;

import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.Scalars;
import java.util.List;

/** Finds a sheet's header below its titles. */
final class SheetHeader {
  private static final int SAMPLED_ROWS = 50;

  private SheetHeader() {}

  /** Returns the header's position among the rows, and warns where a title may be the header. */
  static int find(List<Sheet.Row> rows, ParseContext context) {
    List<Sheet.Row> sample = rows.subList(0, Math.min(rows.size(), SAMPLED_ROWS));
    int[] filled = sample.stream().mapToInt(Sheet.Row::filled).sorted().toArray();
    int usual = filled[filled.length / 2];
    int at = 0;
    while (at + 1 < sample.size()
        && isTitle(sample.get(at), sample.get(at + 1), usual, filled[filled.length - 1])) {
      at++;
    }
    Sheet.Row header = sample.get(at);
    boolean headsNumbers =
        !hasNumber(header) && sample.stream().skip(at + 1L).anyMatch(SheetHeader::hasNumber);
    if (namesEntries(header) || headsNumbers) {
      return at;
    }
    for (int above = at - 1; above >= 0; above--) {
      if (namesEntries(sample.get(above))) {
        return above;
      }
    }
    for (Sheet.Row title : sample.subList(0, at)) {
      boolean isComment = title.cell(0).startsWith("#") || title.cell(0).endsWith(":");
      if (!isComment && (title.filled() >= Math.min(2, usual) || hasNumber(header))) {
        context.warnAmbiguous(
            title.line(),
            "this row is skipped as a title, and line " + header.line() + " is read as the header",
            "header: " + title.line(),
            "header: " + header.line());
        break;
      }
    }
    return at;
  }

  /** Tells whether a row is a title, which is far emptier than the table or set apart from it. */
  private static boolean isTitle(Sheet.Row row, Sheet.Row next, int usual, int fullest) {
    boolean setApart = next.line() > row.line() + 1 || row.cell(0).startsWith("#");
    // A header may leave the column of the rows' names blank.
    if (row.cell(0).isEmpty()
        && row.cells().size() == next.cells().size()
        && (hasNumber(next)
            || (!setApart && row.filled() == row.cells().size() - 1 && !namesEntries(next)))) {
      return false;
    }
    return row.filled() < fullest
        && ((row.filled() == 1 && (usual > 1 || setApart))
            || ((setApart || row.filled() * 2 <= usual) && !hasNumber(next)));
  }

  private static boolean namesEntries(Sheet.Row row) {
    return row.cells().stream()
        .anyMatch(cell -> cell.equalsIgnoreCase("name") || cell.equalsIgnoreCase("id"));
  }

  private static boolean hasNumber(Sheet.Row row) {
    return row.cells().stream().anyMatch(cell -> Scalars.number(cell) != null);
  }
}
