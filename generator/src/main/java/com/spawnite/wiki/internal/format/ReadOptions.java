package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a source in {@code wiki.yml} says about how its files are read. The rest is guessed.
 *
 * @param format stands in for the files' ending
 * @param header the line of a sheet's header, from 1; 0 where it is to be found
 * @param text the columns of a sheet that are never numbers
 * @param sheet the one sheet to read of a workbook
 * @param listsEntries whether each row of a sheet is an entry, and so counts against the limit
 */
public record ReadOptions(
    @Nullable Format format,
    @Nullable Character separator,
    @Nullable Character decimal,
    int header,
    List<String> text,
    @Nullable String sheet,
    boolean listsEntries) {
  public static final ReadOptions NONE =
      new ReadOptions(null, null, null, 0, List.of(), null, false);

  private static final List<String> KEYS =
      List.of("path", "format", "separator", "decimal", "header", "text", "sheet");

  /**
   * Reads a source, which is a path alone or an object.
   *
   * @param otherKeys the further keys that the caller reads
   */
  public static ReadOptions of(DataNode source, List<String> otherKeys) {
    if (!source.isObject()) {
      return NONE;
    }
    source.allowOnly(Stream.concat(KEYS.stream(), otherKeys.stream()).toList());
    String names = Format.names();
    String ending = matching(source.get("format"), names.replace(", ", "|"), "one of " + names);
    String separator =
        matching(source.get("separator"), "[^\"]", "one character in quotes (\"\\t\" is a tab)");
    String decimal = matching(source.get("decimal"), "[.,]", "\".\" or \",\"");
    String header = matching(source.get("header"), "[1-9]\\d{0,8}", "a line's number");
    return new ReadOptions(
        Format.ofEnding(ending),
        separator == null ? null : separator.charAt(0),
        decimal == null ? null : decimal.charAt(0),
        header == null ? 0 : Integer.parseInt(header),
        source.get("text").texts(),
        source.get("sheet").text(),
        false);
  }

  public ReadOptions listingEntries() {
    return new ReadOptions(format, separator, decimal, header, text, sheet, true);
  }

  /** A workbook's numbers have a point, whatever the language of its author. */
  public ReadOptions withPoint() {
    return new ReadOptions(format, separator, '.', header, text, sheet, listsEntries);
  }

  private static @Nullable String matching(DataNode setting, String regex, String what) {
    // A tab or a space is a value here, though it is blank.
    String text = setting.value() instanceof String blank ? blank : setting.text();
    if (text == null ? setting.isEmptyKey() : !text.matches(regex)) {
      setting.expected(what);
      return null;
    }
    return text;
  }

  /** A source that says how to read a sheet says that its files are sheets. */
  public @Nullable Format formatOf(SourcePath file) {
    Format found = format != null ? format : Format.ofEnding(file.extension());
    return found == null && (separator != null || decimal != null || header > 0)
        ? Format.CSV
        : found;
  }
}
