package com.spawnite.wiki.internal.format.sheet;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The cells of a spreadsheet's export, trimmed, whichever separator it uses. */
public record Sheet(char separator, List<Row> rows) {
  /** What a workbook's sheet has, whose cells were never text in a line. */
  static final char NO_SEPARATOR = '\0';

  private static final int SAMPLED_LINES = 100;
  private static final Pattern DECLARED_SEPARATOR = Pattern.compile("(?i)\"?sep=(.)\"?\\1*\n");

  /**
   * One row, up to its last filled cell.
   *
   * @param width how many cells were written, the empty ones at its end too
   */
  public record Row(int line, List<String> cells, int width) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    int filled() {
      return cells.size() - Collections.frequency(cells, "");
    }

    /** Tells whether each line of a quoted cell would be a whole row if the quotes were text. */
    boolean holdsRows(int column, char separator) {
      String cell = cell(column);
      // Prose puts a space after its commas.
      if (cell.indexOf('\n') < 0 || width < 2 || cell.contains(separator + " ")) {
        return false;
      }
      String mark = String.valueOf(separator);
      return (mark.repeat(column) + cell + mark.repeat(width - 1 - column))
          .lines()
          .allMatch(text -> text.chars().filter(c -> c == separator).count() == width - 1);
    }
  }

  public static DataList read(String text, char usual, ParseContext context) {
    SheetRecords records = new SheetRecords(context.options(), context);
    return records.of(read(text, usual, records.mostRows(), context));
  }

  /** Reads rows, and stops at {@code most} of them. */
  private static Sheet read(String text, char usual, long most, ParseContext context) {
    ReadOptions options = context.options();
    Matcher declared = DECLARED_SEPARATOR.matcher(text);
    boolean isDeclared = declared.lookingAt();
    String body = fromLine(text, Math.max(options.header(), isDeclared ? 2 : 1));
    Character given = options.separator();
    char separator =
        given != null
            ? given
            : isDeclared ? declared.group(1).charAt(0) : guessSeparator(body, usual);
    CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
    try {
      List<Row> rows = readRows(body, schema, most, context);
      if (separator != '\t' || rows.stream().noneMatch(Sheet::hasStrayQuote)) {
        return new Sheet(separator, rows);
      }
    } catch (ProblemException badQuotes) {
      if (separator != '\t') {
        throw badQuotes;
      }
    }
    // Many programs write tab-separated text with no quoting, so a quote is only a character.
    return new Sheet(separator, readRows(body, schema.withoutQuoteChar(), most, context));
  }

  private static boolean hasStrayQuote(Row row) {
    return IntStream.range(0, row.cells().size()).anyMatch(column -> row.holdsRows(column, '\t'));
  }

  /** Empties the lines above this one, so that lines are still counted right. */
  private static String fromLine(String text, int line) {
    int start = 0;
    for (int above = 1; above < line; above++) {
      start = text.indexOf('\n', start) + 1;
      if (start == 0) {
        return "";
      }
    }
    return start == 0 ? text : "\n".repeat(line - 1) + text.substring(start);
  }

  private static List<Row> readRows(
      String text, CsvSchema schema, long most, ParseContext context) {
    List<Row> rows = new ArrayList<>();
    int line = 1;
    try (CsvParser parser = new CsvFactory().createParser(text)) {
      parser.setSchema(schema);
      // Trimming lets a quote after ", " open a cell, but would drop empty cells between tabs.
      parser.configure(CsvParser.Feature.TRIM_SPACES, schema.getColumnSeparator() > ' ');
      while (rows.size() < most && parser.nextToken() == JsonToken.START_ARRAY) {
        List<String> cells = new ArrayList<>();
        int lines = 1;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          String cell = parser.getText();
          for (int i = cell.indexOf('\n'); i >= 0; i = cell.indexOf('\n', i + 1)) {
            lines++;
          }
          cells.add(trim(cell));
        }
        int width = cells.size();
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
          cells.remove(cells.size() - 1);
        }
        if (!cells.isEmpty()) {
          rows.add(new Row(line, cells, width));
        }
        line += lines;
      }
      return rows;
    } catch (JsonProcessingException e) {
      throw context.syntax(
          line,
          0,
          "a quote in this row is never closed, or has text after it",
          "put the whole cell in quotes, and write each quote inside it twice");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Picks the separator that most lines have, and have equally often. */
  private static char guessSeparator(String text, char usual) {
    char best = usual;
    long bestScore = 0;
    for (char candidate : new char[] {usual, '\t', ';', ',', '|'}) {
      List<Integer> counts = countsByLine(text, candidate);
      int having = counts.size() - Collections.frequency(counts, 0);
      for (int count : new TreeSet<>(counts)) {
        long score = ((long) (having + Collections.frequency(counts, count)) << 32) + count;
        if (count > 0 && having * 3 >= counts.size() && score > bestScore) {
          best = candidate;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private static List<Integer> countsByLine(String text, char separator) {
    List<Integer> counts = new ArrayList<>();
    boolean quoted = false;
    char before = '\n';
    int count = 0;
    for (int i = 0; i <= text.length() && counts.size() < SAMPLED_LINES; i++) {
      char c = i < text.length() ? text.charAt(i) : '\n';
      if (c == '"' && (quoted || "\n\t;,|\"".indexOf(before) >= 0)) {
        quoted = !quoted;
      } else if (!quoted && c == separator) {
        count++;
      } else if (!quoted && c == '\n' && before != '\n') {
        counts.add(count);
        count = 0;
      }
      before = c == ' ' ? before : c;
    }
    return counts;
  }

  static String trim(String cell) {
    int start = 0;
    int end = cell.length();
    while (start < end && isPadding(cell.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(cell.charAt(end - 1))) {
      end--;
    }
    return cell.substring(start, end);
  }

  private static boolean isPadding(char c) {
    return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
  }
}
