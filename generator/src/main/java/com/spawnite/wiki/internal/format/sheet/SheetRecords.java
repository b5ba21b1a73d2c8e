package com.spawnite.wiki.internal.format.sheet;

import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a sheet as a list with an object for each row. An empty cell gives no key. */
public record SheetRecords(ReadOptions options, ParseContext context) {
  /** How many rows may be titles, comments or repeated headers in a sheet that is at the limit. */
  private static final int SPARE_ROWS = 10_000;

  private static final int MOST_LEGENDS = 3;
  private static final Pattern TYPE =
      Pattern.compile(
          "(?i)|(u?int(eger|\\d*)|long|float|double|number|bool(ean)?|str(ing)?|text|enum|date|list|array|map)([<\\[(:].*)?");

  /**
   * A file within the size limit can have enough rows to fill the heap, so a reader stops at this
   * many.
   */
  public long mostRows() {
    return (options.listsEntries() ? context.limits().entries() : Integer.MAX_VALUE)
        + (long) SPARE_ROWS;
  }

  public DataList of(Sheet sheet) {
    int most = (int) (mostRows() - SPARE_ROWS);
    DataList records = new DataList(context.label());
    if (options.header() > 0
        && (sheet.rows().isEmpty() || sheet.rows().get(0).line() != options.header())) {
      throw new ProblemException(
          Code.INVALID_SETTING,
          context.place(options.header(), 0),
          "wiki.yml gives this line as the header, but nothing is on it",
          "correct header; the file's first line is 1");
    }
    if (sheet.rows().isEmpty()) {
      return records;
    }
    int headerAt = options.header() > 0 ? 0 : SheetHeader.find(sheet.rows(), context);
    Sheet.Row header = sheet.rows().get(headerAt);
    for (Sheet.Row title : sheet.rows().subList(0, headerAt)) {
      context.skipped(
          title.line(),
          "a title above the header",
          "if it is the header, give its line as header in wiki.yml");
    }
    List<Sheet.Row> rows = new ArrayList<>();
    for (Sheet.Row row : sheet.rows().subList(headerAt + 1, sheet.rows().size())) {
      if (!row.cells().equals(header.cells()) && !isComment(row, header)) {
        rows.add(row);
      }
    }
    for (int i = 0;
        i < MOST_LEGENDS && sheet.separator() == Sheet.NO_SEPARATOR && isLegend(rows);
        i++) {
      context.skipped(
          rows.remove(0).line(),
          "the types or the legend of the columns",
          "if it is an entry, move it further down");
    }
    List<String> names = columnNames(header, rows);
    checkTextColumns(names, header);
    CellTypes types = new CellTypes(rows, names, sheet.separator(), options, context);
    if (endsInTotals(rows, types)) {
      context.skipped(
          rows.remove(rows.size() - 1).line(),
          "the sheet's totals",
          "if it is an entry, move it above the last row");
    }
    if (rows.size() > most || sheet.rows().size() == mostRows()) {
      int line = (rows.size() > most ? rows.get(most) : sheet.rows().get(most)).line();
      throw context.limits().tooManyEntries(context.place(line, 0));
    }
    for (Sheet.Row row : rows) {
      warnOfStrayQuotes(row, names, sheet.separator());
      DataMap record = context.newMap();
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

  /** Tells whether the first row names types, or has words over every column of numbers. */
  private static boolean isLegend(List<Sheet.Row> rows) {
    Predicate<Sheet.Row> namesTypes = row -> row.cells().stream().allMatch(TYPE.asMatchPredicate());
    if (rows.size() < 2 || namesTypes.test(rows.get(0))) {
      return rows.size() >= 2;
    }
    List<Sheet.Row> below =
        rows.subList(Math.min(MOST_LEGENDS, rows.size() - 1), Math.min(rows.size(), 50));
    List<String> overNumbers =
        IntStream.range(0, below.get(0).cells().size())
            .filter(column -> below.stream().allMatch(row -> row.cell(column).matches("-?[\\d.]+")))
            .mapToObj(rows.get(0)::cell)
            .toList();
    return overNumbers.stream().allMatch(cell -> cell.matches("(?s)\\p{L}.+"))
        && (namesTypes.test(rows.get(1)) || Set.copyOf(overNumbers).size() > 1);
  }

  private void checkTextColumns(List<String> names, Sheet.Row header) {
    for (String column : options.text()) {
      if (!names.contains(column)) {
        context.report(
            Code.MISSING_FIELD,
            header.line(),
            "wiki.yml lists \"" + column + "\" under text, but no column here has that name",
            new Nearest(names).hint(column, "the columns are " + String.join(", ", names)));
      }
    }
  }

  private void warnOfStrayQuotes(Sheet.Row row, List<String> names, char separator) {
    for (int column = 0; column < row.cells().size(); column++) {
      String cell = row.cell(column);
      boolean holdsTabbedLines = separator == '\t' && cell.contains("\n") && cell.contains("\t");
      if ((holdsTabbedLines || row.holdsRows(column, separator))
          && !options.text().contains(names.get(column))) {
        context.warnAmbiguous(
            row.line(),
            "a quote here makes one cell of lines that look like rows; if they are rows, put the"
                + " cell in quotes and write its own quote twice",
            CellTypes.asText(names.get(column)));
      }
    }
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

  /** Tells a comment from an entry whose name starts with #, which has other cells beside it. */
  private boolean isComment(Sheet.Row row, Sheet.Row header) {
    int width = header.cells().size();
    if (!row.cell(0).startsWith("# ") || row.cells().size() >= width) {
      return false;
    }
    if (row.width() == 1) {
      context.skipped(
          row.line(), "a comment", "if it is an entry, put the separator after its name");
      return true;
    }
    if (options.header() > 0 || (row.width() >= width && row.filled() > 1)) {
      return false;
    }
    context.warnAmbiguous(
        row.line(),
        "this row starts with # and is skipped as a comment, but has cells as an entry does",
        "header: " + header.line());
    return true;
  }

  private List<String> columnNames(Sheet.Row header, List<Sheet.Row> rows) {
    int width = header.cells().size();
    for (Sheet.Row row : rows) {
      if (row.cells().size() > width && width == header.cells().size()) {
        context.report(
            Code.AMBIGUOUS_DATA,
            row.line(),
            "this row has " + row.cells().size() + " cells, and the header names " + width,
            "put a cell that holds the separator in quotes, or name the column; if the file is"
                + " misread, set separator or header where wiki.yml names it");
      }
      width = Math.max(width, row.cells().size());
    }
    Set<String> names = new LinkedHashSet<>();
    for (int column = 0; column < width; column++) {
      String written = header.cell(column).replace('\n', ' ').replace('\u00A0', ' ');
      String name = written.isEmpty() ? "column" + (column + 1) : written;
      while (!names.add(name)) {
        name += "_" + (column + 1);
      }
      if (!written.isEmpty() && !name.equals(written)) {
        context.report(
            Code.DUPLICATE_KEY,
            header.line(),
            "two columns are named \"" + written + "\", so the later is read as \"" + name + "\"",
            "rename one of them");
      }
    }
    return List.copyOf(names);
  }
}
