package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Numeral;
import java.text.Normalizer;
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
    for (int column = 0; column < readings.length; column++) {
      marked[column] = narrow(column, rows);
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

  /**
   * Leaves the readings that fit a column. A few notes among its numbers stay text by themselves.
   *
   * @return the first row whose number has a comma or a point
   */
  private Sheet.@Nullable Row narrow(int column, List<Sheet.Row> rows) {
    Sheet.Row marked = null;
    int typedOverText = 0;
    for (int i = 0; i < rows.size() && readings[column] != 0; i++) {
      String cell = rows.get(i).cell(column);
      int ways = cell.isEmpty() ? 0 : readingsOf(cell);
      if (ways != 0) {
        readings[column] &= ways;
        typedOverText++;
        marked = marked == null && hasMark(cell) ? rows.get(i) : marked;
      } else if (isCode(cell)) {
        readings[column] = 0;
      } else if (!cell.isEmpty() && !PLACEHOLDERS.contains(cell.toLowerCase(Locale.ROOT))) {
        typedOverText--;
      }
    }
    readings[column] = typedOverText > 0 ? readings[column] : 0;
    return marked;
  }

  /** Tells whether a cell that is no number shows that its like are none either: 007, 1.2.3. */
  private static boolean isCode(String cell) {
    return !cell.isEmpty()
        && Character.isDigit(cell.charAt(0))
        && cell.chars().allMatch(c -> Character.isDigit(c) || c == '.' || c == ',');
  }

  Object value(int column, String cell) {
    int ways = cell.isEmpty() ? 0 : readings[column];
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
    return ways == 0 && isBoolean(cell) ? BOOLEAN : ways;
  }

  private static boolean hasMark(String cell) {
    return cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0;
  }

  private static boolean isBoolean(String cell) {
    return cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
  }

  private static @Nullable Numeral number(String cell, boolean decimalComma) {
    String text = usualSpelling(cell);
    int mark = text.indexOf(decimalComma ? ',' : '.');
    String whole = ungrouped(mark < 0 ? text : text.substring(0, mark), decimalComma ? '.' : ',');
    return whole == null
        ? null
        : Scalars.number(mark < 0 ? whole : whole + "." + text.substring(mark + 1));
  }

  /** Undoes full-width digits, and the minus as typesetters and accountants write it. */
  private static String usualSpelling(String cell) {
    String text =
        (cell.charAt(0) > '\uFF00' ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell)
            .replace('−', '-');
    if (text.startsWith("(") && text.endsWith(")") && text.indexOf(',') < 0) {
      return "-" + text.substring(1, text.length() - 1);
    }
    return text.length() > 1 && text.endsWith("-")
        ? "-" + text.substring(0, text.length() - 1)
        : text;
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
