package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Code;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A spreadsheet's export, as a list with an object for each row. An empty cell has no key. */
final class CsvFormat {
  private static final int SAMPLED_ROWS = 50;

  private CsvFormat() {}

  static DataList read(String text, char usualSeparator, Reading reading) {
    Sheet sheet = Sheet.read(text, usualSeparator, reading);
    DataList records = new DataList(reading.label());
    if (sheet.rows().isEmpty()) {
      return records;
    }
    int headerAt = findHeader(sheet.rows());
    Sheet.Row header = sheet.rows().get(headerAt);
    List<Sheet.Row> rows = new ArrayList<>();
    for (Sheet.Row row : sheet.rows().subList(headerAt + 1, sheet.rows().size())) {
      if (!row.cells().equals(header.cells()) && !isComment(row, header)) {
        rows.add(row);
      }
    }
    List<String> names = columnNames(header, rows, reading);
    CellTypes types = new CellTypes(rows, names, sheet.separator(), reading);
    for (Sheet.Row row : endsInTotals(rows, types) ? rows.subList(0, rows.size() - 1) : rows) {
      DataMap record = new DataMap(reading.label(), false);
      for (int column = 0; column < row.cells().size(); column++) {
        String cell = row.cell(column);
        if (!cell.isEmpty()) {
          record.add(names.get(column), types.value(column, cell), row.line(), 0);
        }
      }
      records.add(record, row.line(), 0);
    }
    return records;
  }

  /** Skips what stands above the header: rows that are far emptier than the table, or set apart. */
  private static int findHeader(List<Sheet.Row> rows) {
    List<Sheet.Row> sample = rows.subList(0, Math.min(rows.size(), SAMPLED_ROWS));
    int[] filled = sample.stream().mapToInt(Sheet.Row::filled).sorted().toArray();
    int fullest = filled[filled.length - 1];
    int usual = filled[filled.length / 2];
    for (int i = 0; i + 1 < sample.size(); i++) {
      Sheet.Row row = sample.get(i);
      Sheet.Row next = sample.get(i + 1);
      boolean setApart = next.line() > row.line() + 1 || row.cell(0).startsWith("#");
      // A header may leave the column of the rows' names blank.
      boolean headsNumbers =
          row.cell(0).isEmpty() && row.cells().size() == next.cells().size() && hasNumber(next);
      boolean isTitle =
          !headsNumbers
              && row.filled() < fullest
              && ((row.filled() == 1 && (usual > 1 || setApart))
                  || ((setApart || row.filled() * 2 <= usual) && !hasNumber(next)));
      if (!isTitle) {
        return i;
      }
    }
    return sample.size() - 1;
  }

  /** Tells whether the last row is called a total, and does add up a column. */
  private static boolean endsInTotals(List<Sheet.Row> rows, CellTypes types) {
    if (rows.size() < 3
        || !rows.get(rows.size() - 1).cell(0).matches("(?i)((grand )?totals?|sum):?")) {
      return false;
    }
    Sheet.Row last = rows.get(rows.size() - 1);
    for (int column = 1; column < last.cells().size(); column++) {
      double sum = 0;
      for (Sheet.Row row : rows.subList(0, rows.size() - 1)) {
        sum += types.value(column, row.cell(column)) instanceof Number n ? n.doubleValue() : 0;
      }
      if (types.value(column, last.cell(column)) instanceof Number total
          && Math.abs(total.doubleValue() - sum) < 1e-6) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasNumber(Sheet.Row row) {
    return row.cells().stream().anyMatch(cell -> Scalars.number(cell) != null);
  }

  private static boolean isComment(Sheet.Row row, Sheet.Row header) {
    return row.cell(0).startsWith("# ") && row.cells().size() < header.cells().size();
  }

  private static List<String> columnNames(Sheet.Row header, List<Sheet.Row> rows, Reading reading) {
    int width = header.cells().size();
    for (Sheet.Row row : rows) {
      if (row.cells().size() > width && width == header.cells().size()) {
        reading
            .problems()
            .add(
                Code.AMBIGUOUS_DATA,
                reading.place(row.line(), 0),
                "this row has " + row.cells().size() + " cells, and the header names " + width,
                "put a cell that holds the separator in quotes, or name the column");
      }
      width = Math.max(width, row.cells().size());
    }
    Set<String> names = new LinkedHashSet<>();
    for (int column = 0; column < width; column++) {
      String written = header.cell(column).replace('\n', ' ');
      String name = written.isEmpty() ? "column" + (column + 1) : written;
      while (!names.add(name)) {
        name += "_" + (column + 1);
      }
      if (!written.isEmpty() && !name.equals(written)) {
        reading
            .problems()
            .add(
                Code.DUPLICATE_KEY,
                reading.place(header.line(), 0),
                "two columns are named \""
                    + written
                    + "\", so the later is read as \""
                    + name
                    + "\"",
                "rename one of them");
      }
    }
    return List.copyOf(names);
  }
}
