package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Numeral;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides, column by column, whether a sheet's cells are numbers, booleans or text, and whether a
 * comma in a number is its decimal mark or groups its thousands.
 */
final class CellTypes {
  /** What people put in a column of numbers where there is none. It stays as typed. */
  private static final Set<String> PLACEHOLDERS =
      Set.of("-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "none", "tbd", "\\n");

  private static final String SPACES = " '’\u00A0\u202F\u2009";
  private static final int POINT = 1;
  private static final int COMMA = 2;
  private static final int BOOLEAN = 4;

  /** For each column, the ways in which all of its cells can be read. */
  private final int[] readings;

  CellTypes(List<Sheet.Row> rows, List<String> names, char separator, Reading reading) {
    readings = new int[names.size()];
    Arrays.fill(readings, POINT | COMMA | BOOLEAN);
    Sheet.@Nullable Row[] marked = new Sheet.Row[names.size()];
    for (Sheet.Row row : rows) {
      for (int column = 0; column < row.cells().size(); column++) {
        String cell = row.cell(column);
        if (readings[column] != 0 && !cell.isEmpty()) {
          readings[column] &= readingsOf(cell);
          if (marked[column] == null && hasMark(cell)) {
            marked[column] = row;
          }
        }
      }
    }
    int proven = 0;
    for (int ways : readings) {
      proven |= ways == POINT || ways == COMMA ? ways : 0;
    }
    for (int column = 0; column < readings.length; column++) {
      Sheet.Row row = marked[column];
      if (readings[column] == COMMA && separator == ',' && (proven & POINT) != 0) {
        // Beside decimal points, a quoted "1,2" is a list.
        readings[column] = 0;
      } else if (readings[column] == (POINT | COMMA) && row != null) {
        readings[column] =
            proven == POINT || proven == COMMA
                ? proven
                : guess(row.cell(column), separator, names.get(column), row.line(), reading);
      }
    }
  }

  Object value(int column, String cell) {
    int ways = readings[column];
    if (ways == BOOLEAN && isBoolean(cell)) {
      return Boolean.valueOf(cell);
    }
    Numeral number = (ways & (POINT | COMMA)) == 0 ? null : number(cell, (ways & POINT) == 0);
    return number == null ? cell : number;
  }

  /** Settles {@code 1,234} or {@code 1.234}, where nothing else in the file does. */
  private static int guess(String cell, char separator, String column, int line, Reading reading) {
    boolean hasComma = cell.indexOf(',') >= 0;
    boolean decimalComma = hasComma && separator == ';';
    if (hasComma || separator == ';') {
      reading
          .problems()
          .add(
              Code.AMBIGUOUS_DATA,
              reading.place(line, 0),
              cell
                  + " in the column \""
                  + column
                  + "\" may have decimals or thousands, and is read as "
                  + number(cell, decimalComma),
              "export numbers with no thousands separator, or write one with another number of decimals");
    }
    return decimalComma ? COMMA : POINT;
  }

  private static int readingsOf(String cell) {
    int ways = (number(cell, false) == null ? 0 : POINT) | (number(cell, true) == null ? 0 : COMMA);
    if (ways != 0) {
      return ways;
    }
    if (isBoolean(cell)) {
      return BOOLEAN;
    }
    return PLACEHOLDERS.contains(cell.toLowerCase(Locale.ROOT)) ? POINT | COMMA | BOOLEAN : 0;
  }

  private static boolean hasMark(String cell) {
    return cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0;
  }

  private static boolean isBoolean(String cell) {
    return cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
  }

  private static @Nullable Numeral number(String cell, boolean decimalComma) {
    String text = cell.replace('−', '-');
    int mark = text.indexOf(decimalComma ? ',' : '.');
    String whole = ungrouped(mark < 0 ? text : text.substring(0, mark), decimalComma ? '.' : ',');
    return whole == null
        ? null
        : Scalars.number(mark < 0 ? whole : whole + "." + text.substring(mark + 1));
  }

  /** Takes the separators out of {@code 1,234,567}; null where they do not part groups of three. */
  private static @Nullable String ungrouped(String whole, char separator) {
    int start = whole.startsWith("-") || whole.startsWith("+") ? 1 : 0;
    for (int first = start; first < whole.length(); first++) {
      char c = whole.charAt(first);
      if (c == separator || SPACES.indexOf(c) >= 0) {
        for (int i = first; i < whole.length(); i++) {
          if ((whole.charAt(i) == c) != ((i - first) % 4 == 0)) {
            return null;
          }
        }
        boolean fits = first > start && first - start <= 3 && (whole.length() - first) % 4 == 0;
        return fits ? whole.replace(String.valueOf(c), "") : null;
      }
    }
    return whole;
  }
}
