package com.spawnite.wiki.internal.format.sheet;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads an Excel workbook's visible sheets, each by the rules of CSV. */
public final class Workbook {
  /** A format's literal parts and colours, which may hold the letters of a date. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.|General");

  private static final MathContext AS_EXCEL_SHOWS = new MathContext(15);

  private final ParseContext context;
  private long room;
  private boolean hasStyles;

  private Workbook(ParseContext context) {
    this.context = context;
    this.room = (long) context.limits().dataMegabytes() << 20;
  }

  /** Returns the only sheet's rows, or else each sheet's by its name. */
  public static Object read(byte[] bytes, ParseContext context) {
    try {
      Workbook workbook = new Workbook(context);
      workbook.measure(bytes);
      return workbook.sheets(bytes);
    } catch (ProblemException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw context.syntax(
          0,
          0,
          "this is not a workbook that can be read",
          "save it from Excel or LibreOffice as .xlsx, without a password");
    }
  }

  /** A zip's stated sizes may lie, so its content is counted. */
  private void measure(byte[] bytes) throws IOException {
    byte[] buffer = new byte[1 << 16];
    try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        hasStyles |= entry.getName().endsWith("styles.xml");
        try (InputStream in = zip.getInputStream(entry)) {
          for (int count = 0; count >= 0; count = in.read(buffer)) {
            spend(count);
          }
        }
      }
    }
  }

  private void spend(long bytes) {
    room -= bytes;
    if (room < 0) {
      throw Limits.exceeded(
          context.place(0, 0),
          "it unpacks to more than " + context.limits().dataMegabytes() + " MB",
          "dataMegabytes");
    }
  }

  private Object sheets(byte[] bytes) throws IOException {
    DataMap tables = context.newMap();
    String wanted = context.options().sheet();
    try (ReadableWorkbook book =
        new ReadableWorkbook(
            new ByteArrayInputStream(bytes), new ReadingOptions(hasStyles, true))) {
      for (var sheet :
          book.getSheets().filter(one -> one.getVisibility() == SheetVisibility.VISIBLE).toList()) {
        if (wanted == null || wanted.equals(sheet.getName())) {
          SheetRecords records = new SheetRecords(context.options().withPoint(), context);
          try (Stream<org.dhatim.fastexcel.reader.Row> rows = sheet.openStream()) {
            List<Sheet.Row> filled =
                rows.filter(row -> row.getRowNum() >= context.options().header())
                    .map(this::row)
                    .filter(row -> !row.cells().isEmpty())
                    .limit(records.mostRows())
                    .toList();
            DataList table = records.of(new Sheet(Sheet.NO_SEPARATOR, filled));
            tables.compute(
                sheet.getName(), (name, old) -> filled.isEmpty() && wanted == null ? null : table);
          }
        }
      }
    }
    if (wanted != null && tables.isEmpty()) {
      throw new ProblemException(
          Code.INVALID_SETTING,
          context.place(0, 0),
          "it has no visible sheet \"" + wanted + "\"",
          "correct sheet in wiki.yml; a hidden sheet is never read");
    }
    return tables.size() == 1 ? requireNonNull(tables.values().iterator().next()) : tables;
  }

  private Sheet.Row row(org.dhatim.fastexcel.reader.Row row) {
    spend(row.getCellCount());
    List<String> cells = new ArrayList<>();
    for (int column = 0; column < row.getCellCount(); column++) {
      cells.add(row.getOptionalCell(column).map(cell -> text(cell, row.getRowNum())).orElse(""));
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return new Sheet.Row(row.getRowNum(), cells, cells.size());
  }

  /** A formula gives its stored result. */
  private String text(Cell cell, int line) {
    if (cell.getType() == CellType.ERROR
        || (cell.getFormula() != null && cell.getRawValue() == null)
        || String.valueOf(cell.getRawValue())
            .matches("#(DIV/0!|N/A|NAME\\?|NULL!|NUM!|REF!|VALUE!)")) {
      context
          .problems()
          .add(
              Code.WRONG_TYPE.at(
                  context.place(line, cell.getColumnIndex() + 1),
                  "the cell "
                      + cell.getAddress()
                      + " has an error or no stored result, and is left out",
                  "mend its formula, and save the workbook from a spreadsheet program"),
              context.label());
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return Sheet.trim(Objects.toString(cell.getValue(), ""));
    }
    String format =
        LITERAL
            .matcher(Objects.toString(cell.getDataFormatString(), ""))
            .replaceAll("")
            .toLowerCase(Locale.ROOT);
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    boolean hasDay = format.matches(".*[dy].*") || (id >= 14 && id <= 17) || id == 22;
    if (hasDay || (format.contains("h:") && number.compareTo(BigDecimal.ONE) < 0)) {
      LocalDateTime moment = cell.asDate().plusNanos(500_000_000).truncatedTo(ChronoUnit.SECONDS);
      return !hasDay
          ? moment.toLocalTime().toString()
          : moment.toString().replaceFirst("T00:00$", "").replace('T', ' ');
    }
    BigDecimal shown = number.round(AS_EXCEL_SHOWS).stripTrailingZeros();
    return Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString();
  }
}
