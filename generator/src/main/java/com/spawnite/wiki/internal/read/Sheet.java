package com.spawnite.wiki.internal.read;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.spawnite.wiki.internal.base.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cells of a spreadsheet's export, trimmed, whichever separator it uses. */
record Sheet(char separator, List<Row> rows) {
  private static final int SAMPLED_LINES = 100;
  private static final Pattern DECLARED_SEPARATOR = Pattern.compile("(?i)\"?sep=(.)\"?\\1*\n");

  /** One row, up to its last filled cell. */
  record Row(int line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    int filled() {
      return cells.size() - Collections.frequency(cells, "");
    }
  }

  static Sheet read(String text, char usual, Reading reading) {
    Matcher declared = DECLARED_SEPARATOR.matcher(text);
    boolean isDeclared = declared.lookingAt();
    char separator = isDeclared ? declared.group(1).charAt(0) : guessSeparator(text, usual);
    String body = isDeclared ? text.substring(declared.end() - 1) : text;
    List<Row> rows = new ArrayList<>();
    try {
      readRows(body, CsvSchema.emptySchema().withColumnSeparator(separator), rows, reading);
    } catch (ProblemException badQuotes) {
      if (separator != '\t') {
        throw badQuotes;
      }
      // Many programs write tab-separated text with no quoting, so a quote is only a character.
      rows.clear();
      readRows(
          body,
          CsvSchema.emptySchema().withColumnSeparator('\t').withoutQuoteChar(),
          rows,
          reading);
    }
    return new Sheet(separator, rows);
  }

  private static void readRows(String text, CsvSchema schema, List<Row> rows, Reading reading) {
    int line = 1;
    try (CsvParser parser = new CsvFactory().createParser(text)) {
      parser.setSchema(schema);
      // With this, a quote that follows ", " still opens a cell; but it would swallow empty tabs.
      parser.configure(CsvParser.Feature.TRIM_SPACES, schema.getColumnSeparator() != '\t');
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        List<String> cells = new ArrayList<>();
        int lines = 1;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          String cell = parser.getText();
          for (int i = cell.indexOf('\n'); i >= 0; i = cell.indexOf('\n', i + 1)) {
            lines++;
          }
          cells.add(trim(cell));
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
          cells.remove(cells.size() - 1);
        }
        if (!cells.isEmpty()) {
          rows.add(new Row(line, cells));
        }
        line += lines;
      }
    } catch (JsonProcessingException e) {
      throw reading.syntax(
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

  private static String trim(String cell) {
    int start = 0;
    int end = cell.length();
    while (start < end && isPadding(cell.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(cell.charAt(end - 1))) {
      end--;
    }
    return cell.substring(start, end).replace('\u00A0', ' ');
  }

  private static boolean isPadding(char c) {
    return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
  }
}
