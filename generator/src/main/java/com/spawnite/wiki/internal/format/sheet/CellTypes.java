package com.spawnite.wiki.internal.format.sheet;

import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.format.Scalars;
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
  /** People type these in a column of numbers to mean no value. They stay text. */
  private static final Set<String> PLACEHOLDERS =
      Set.of("-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "none", "tbd", "\\n");

  private static final String SPACES = " '’\u00A0\u202F\u2009";

  /** {@code 10-} and {@code (2)} are negative only to accountants, so they stay as typed too. */
  private static final Pattern MARKED_NUMBER = Pattern.compile("\\([\\d.]++\\)|[\\d.,]++-");

  /** Matches a cell that could be one number or a list. List items never start with a zero. */
  private static final Pattern LIST =
      Pattern.compile(
          "-?\\d++(?:([, ])(?!0\\d)\\d++(?:\\1(?!0\\d)\\d++)*+|(?:\\.(?!0\\d)\\d++){2,}+)");

  private static final Pattern SHORT_HEAD = Pattern.compile("-?\\d\\d?(?:\\D\\d{3})++");

  private static final int POINT = 1;
  private static final int COMMA = 2;
  private static final int BOOLEAN = 4;
  private static final int WHOLE = 8;

  /** For each column, a bit set of the types that fit all of its cells. Zero means text. */
  private final int[] types;

  CellTypes(
      List<Sheet.Row> rows,
      List<String> names,
      char separator,
      ReadOptions options,
      ParseContext context) {
    Character decimal = options.decimal();
    int allowed = BOOLEAN | (decimal == null ? POINT | COMMA : decimal == ',' ? COMMA : POINT);
    types = new int[names.size()];
    Sheet.@Nullable Row[] marked = new Sheet.Row[names.size()];
    Sheet.@Nullable Row[] listLike = new Sheet.Row[names.size()];
    int proven = 0;
    boolean hasDecimalCommas = separator == ';';
    for (int column = 0; column < types.length; column++) {
      types[column] = options.text().contains(names.get(column)) ? 0 : allowed;
      marked[column] = narrow(column, rows);
      int fitting = types[column];
      listLike[column] = decimal == null ? firstListLike(column, rows) : null;
      proven |= fitting == COMMA || (fitting == POINT && listLike[column] == null) ? fitting : 0;
      hasDecimalCommas |= fitting == COMMA && listLike[column] == null;
    }
    for (int column = 0; column < types.length; column++) {
      Sheet.Row row = marked[column];
      Sheet.Row list = listLike[column];
      if (types[column] == COMMA && separator == ',' && (proven & POINT) != 0) {
        // Beside decimal points, a quoted "1,2" is a list.
        types[column] = 0;
        continue;
      }
      if (types[column] == (POINT | COMMA) && row != null) {
        if (proven != POINT && proven != COMMA) {
          // A point in a file of commas is a decimal point.
          if (row.cell(column).contains(",") || separator == ';') {
            keepAsTyped(column, names.get(column), row, "may have decimals or thousands", context);
          }
          types[column] &= ~COMMA;
          continue;
        }
        types[column] = proven;
      }
      if (list != null) {
        boolean isDecimal = types[column] == COMMA && list.cell(column).contains(",");
        if (!isDecimal || !hasDecimalCommas) {
          keepAsTyped(column, names.get(column), list, "may be one number or several", context);
        }
      }
    }
  }

  /** Returns the first row whose number may be a list, unless another shows that it is none. */
  private Sheet.@Nullable Row firstListLike(int column, List<Sheet.Row> rows) {
    if ((types[column] & (POINT | COMMA)) == 0) {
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
      } else if (typesOf(cell) != 0) {
        return null;
      }
    }
    // A column with 950 and 1,250 holds amounts, since lists seldom have only three-digit items.
    return hasShortHead && hasBareNumber(column, rows) ? null : first;
  }

  private static boolean hasBareNumber(int column, List<Sheet.Row> rows) {
    return rows.stream().anyMatch(row -> Scalars.number(row.cell(column)) != null);
  }

  /** Of a column that has two readings, only the whole numbers with no mark are numbers. */
  private void keepAsTyped(
      int column, String name, Sheet.Row row, String doubt, ParseContext context) {
    types[column] = WHOLE;
    context.warnAmbiguous(
        row.line(),
        "%s in the column \"%s\" %s, and is shown as typed"
            .formatted(row.cell(column), name, doubt),
        "decimal: \".\"",
        "decimal: \",\"",
        asText(name));
  }

  /** Returns the setting that keeps a column as typed. */
  static String asText(String column) {
    return "text: [" + Json.compact(column) + "]";
  }

  /**
   * Keeps only the types that fit the column's cells. A few notes among numbers are tolerated.
   *
   * @return the first row whose number has a comma or a point
   */
  private Sheet.@Nullable Row narrow(int column, List<Sheet.Row> rows) {
    Sheet.Row marked = null;
    int typedOverText = 0;
    for (int i = 0; i < rows.size() && types[column] != 0; i++) {
      String cell = rows.get(i).cell(column);
      int fitting = cell.isEmpty() ? 0 : typesOf(cell);
      if (fitting != 0) {
        types[column] &= fitting;
        typedOverText++;
        marked = marked == null && hasMark(cell) ? rows.get(i) : marked;
      } else if (isCode(cell)) {
        types[column] = 0;
      } else if (!cell.isEmpty()
          && !PLACEHOLDERS.contains(cell.toLowerCase(Locale.ROOT))
          && !MARKED_NUMBER.matcher(cell).matches()) {
        typedOverText--;
      }
    }
    types[column] = typedOverText > 0 ? types[column] : 0;
    return marked;
  }

  /** Tells whether a cell is a code such as 007, 1.2.3 or 6 4, which makes its column text. */
  private static boolean isCode(String cell) {
    return !cell.isEmpty()
        && Character.isDigit(cell.charAt(0))
        && cell.chars().allMatch(c -> Character.isDigit(c) || c == '.' || c == ',' || c == ' ');
  }

  Object value(int column, String cell) {
    int fitting = cell.isEmpty() ? 0 : types[column];
    if (fitting == BOOLEAN && isBoolean(cell)) {
      return Boolean.valueOf(cell);
    }
    if (fitting == WHOLE) {
      return cell.matches("-?\\d+") ? Scalars.exact(cell) : cell;
    }
    Numeral number = (fitting & (POINT | COMMA)) == 0 ? null : number(cell, (fitting & POINT) == 0);
    if (number == null) {
      return cell.replace('\u00A0', ' ');
    }
    // A bonus keeps its sign, which no JSON number can.
    return cell.startsWith("+") ? "+" + number : number;
  }

  private static int typesOf(String cell) {
    int fitting =
        (number(cell, false) == null ? 0 : POINT) | (number(cell, true) == null ? 0 : COMMA);
    return fitting == 0 && isBoolean(cell) ? BOOLEAN : fitting;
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

  /** Replaces full-width digits and the typographic minus with their ASCII forms. */
  private static String usualSpelling(String cell) {
    return (cell.charAt(0) > '\uFF00' ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell)
        .replace('−', '-');
  }

  /** Removes the separators in {@code 1,234,567}. Returns null unless groups have three digits. */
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
