package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Numeral;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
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

  /** {@code 10-} and {@code (2)} are negative only to accountants, so they stay as typed too. */
  private static final Pattern MARKED_NUMBER = Pattern.compile("\\([\\d.]++\\)|[\\d.,]++-");

  /** What could be several numbers as well as one. No item of a list starts with a zero. */
  private static final Pattern LIST =
      Pattern.compile(
          "-?\\d++(?:([, ])(?!0\\d)\\d++(?:\\1(?!0\\d)\\d++)*+|(?:\\.(?!0\\d)\\d++){2,}+)");

  private static final Pattern SHORT_HEAD = Pattern.compile("-?\\d\\d?(?:\\D\\d{3})++");

  private static final int POINT = 1;
  private static final int COMMA = 2;
  private static final int BOOLEAN = 4;

  /** For each column, the ways in which all of its cells can be read. */
  private final int[] readings;

  CellTypes(
      List<Sheet.Row> rows,
      List<String> names,
      char separator,
      ReadOptions options,
      ParseContext context) {
    Character decimal = options.decimal();
    int allowed = BOOLEAN | (decimal == null ? POINT | COMMA : decimal == ',' ? COMMA : POINT);
    readings = new int[names.size()];
    Sheet.@Nullable Row[] marked = new Sheet.Row[names.size()];
    Sheet.@Nullable Row[] listLike = new Sheet.Row[names.size()];
    int proven = 0;
    boolean hasDecimalCommas = separator == ';';
    for (int column = 0; column < readings.length; column++) {
      readings[column] = options.text().contains(names.get(column)) ? 0 : allowed;
      marked[column] = narrow(column, rows);
      int ways = readings[column];
      listLike[column] = decimal == null ? firstListLike(column, rows) : null;
      proven |= ways == COMMA || (ways == POINT && listLike[column] == null) ? ways : 0;
      hasDecimalCommas |= ways == COMMA && listLike[column] == null;
    }
    for (int column = 0; column < readings.length; column++) {
      Sheet.Row row = marked[column];
      Sheet.Row list = listLike[column];
      if (readings[column] == COMMA && separator == ',' && (proven & POINT) != 0) {
        // Beside decimal points, a quoted "1,2" is a list.
        readings[column] = 0;
        continue;
      }
      if (readings[column] == (POINT | COMMA) && row != null) {
        if (proven != POINT && proven != COMMA) {
          readings[column] =
              guess(row.cell(column), separator, names.get(column), row.line(), context);
          continue;
        }
        readings[column] = proven;
      }
      if (list != null) {
        boolean isDecimal = readings[column] == COMMA && list.cell(column).contains(",");
        if (!isDecimal || !hasDecimalCommas) {
          doubtList(
              column, names.get(column), list, !isDecimal && !hasBareNumber(column, rows), context);
        }
      }
    }
  }

  /** Returns the first row whose number may be a list, unless another shows that it is none. */
  private Sheet.@Nullable Row firstListLike(int column, List<Sheet.Row> rows) {
    if ((readings[column] & (POINT | COMMA)) == 0) {
      return null;
    }
    Sheet.Row first = null;
    boolean hasShortHead = false;
    for (Sheet.Row row : rows) {
      String cell = row.cell(column);
      if (!hasMark(cell) && cell.chars().noneMatch(c -> SPACES.indexOf(c) >= 0)) {
        continue;
      }
      if (LIST.matcher(cell).matches()) {
        first = first == null ? row : first;
        hasShortHead |= SHORT_HEAD.matcher(cell).matches();
      } else if (readingsOf(cell) != 0) {
        return null;
      }
    }
    // 950 and 1,250 are amounts; the items of a list would not all have three digits but its first.
    return hasShortHead && hasBareNumber(column, rows) ? null : first;
  }

  private static boolean hasBareNumber(int column, List<Sheet.Row> rows) {
    return rows.stream().anyMatch(row -> Scalars.number(row.cell(column)) != null);
  }

  private void doubtList(
      int column, String name, Sheet.Row row, boolean asTyped, ParseContext context) {
    String decimal = readings[column] == COMMA ? "," : ".";
    readings[column] = asTyped ? 0 : readings[column];
    String cell = row.cell(column);
    context.doubt(
        row.line(),
        cell
            + " in the column \""
            + name
            + "\" may be one number or several, and is "
            + (asTyped ? "kept as text" : "read as " + value(column, cell)),
        asText(name),
        "decimal: \"" + decimal + "\"");
  }

  /** Returns the setting that keeps a column as typed. */
  static String asText(String column) {
    return "text: [" + Json.compact(column) + "]";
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
      } else if (!cell.isEmpty()
          && !PLACEHOLDERS.contains(cell.toLowerCase(Locale.ROOT))
          && !MARKED_NUMBER.matcher(cell).matches()) {
        typedOverText--;
      }
    }
    readings[column] = typedOverText > 0 ? readings[column] : 0;
    return marked;
  }

  /**
   * Tells whether a cell that is no number shows that its like are none either: 007, 1.2.3, 6 4.
   */
  private static boolean isCode(String cell) {
    return !cell.isEmpty()
        && Character.isDigit(cell.charAt(0))
        && cell.chars().allMatch(c -> Character.isDigit(c) || c == '.' || c == ',' || c == ' ');
  }

  Object value(int column, String cell) {
    int ways = cell.isEmpty() ? 0 : readings[column];
    if (ways == BOOLEAN && isBoolean(cell)) {
      return Boolean.valueOf(cell);
    }
    Numeral number = (ways & (POINT | COMMA)) == 0 ? null : number(cell, (ways & POINT) == 0);
    return number == null ? cell.replace('\u00A0', ' ') : number;
  }

  /** Settles {@code 1,234} or {@code 1.234}, where nothing else in the file does. */
  private static int guess(
      String cell, char separator, String column, int line, ParseContext context) {
    boolean hasComma = cell.indexOf(',') >= 0;
    boolean decimalComma = hasComma && separator == ';';
    if (hasComma || separator == ';') {
      context.doubt(
          line,
          cell
              + " in the column \""
              + column
              + "\" may have decimals or thousands, and is read as "
              + number(cell, decimalComma),
          "decimal: \".\"",
          "decimal: \",\"",
          asText(column));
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

  /** Undoes full-width digits, and the minus as typesetters write it. */
  private static String usualSpelling(String cell) {
    return (cell.charAt(0) > '\uFF00' ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell)
        .replace('−', '-');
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
