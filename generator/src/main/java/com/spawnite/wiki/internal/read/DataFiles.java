package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Limits;
import com.spawnite.wiki.internal.base.ProblemException;
import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.base.Words;
import com.spawnite.wiki.internal.path.SourcePath;
import java.nio.charset.Charset;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads JSON, YAML, TOML, XML, sheets and properties into {@linkplain Values plain values}. */
public final class DataFiles {
  private static final Set<String> TREES = Set.of("json", "jsonc", "json5", "yml", "yaml");
  private static final Set<String> OTHERS =
      Set.of("jsonl", "ndjson", "toml", "xml", "csv", "tsv", "properties");

  private DataFiles() {}

  /** Tells whether the file's extension is that of a format that we read. */
  public static boolean isData(SourcePath file) {
    return isJsonOrYaml(file) || OTHERS.contains(file.extension());
  }

  /** Tells whether a value is an XML element, which stands for a list of one where it is alone. */
  public static boolean isXmlElement(@Nullable Object value) {
    return value instanceof DataMap map && map.isXmlElement;
  }

  /** Tells whether a file is read as a sheet, or may be since its ending does not tell. */
  public static boolean mayBeSheet(SourcePath file, ReadOptions options) {
    return options.format() != null
        ? options.format().equals("csv")
        : !isData(file) || file.extension().matches("[ct]sv");
  }

  public static boolean isJsonOrYaml(SourcePath file) {
    return TREES.contains(file.extension());
  }

  /**
   * Reads a file in the format of its extension, or else in the one that it looks like. Throws a
   * {@link ProblemException} where it cannot be read at all.
   */
  public static @Nullable Object read(
      FileTree files, SourcePath file, Limits limits, Problems problems) {
    return read(files, file, ReadOptions.NONE, limits, problems);
  }

  static @Nullable Object read(
      FileTree files, SourcePath file, ReadOptions options, Limits limits, Problems problems) {
    String format = options.format() == null ? file.extension() : options.format();
    Reading reading = new Reading(files.label(file), limits, problems);
    try {
      String text = unfenced(Words.composed(decode(bytes(files, file, limits), format, reading)));
      return parse(text, format, options, reading);
    } catch (OutOfMemoryError e) {
      // All that the parser held is garbage by now, so there is room to say so.
      throw new ProblemException(
          Code.LIMIT_EXCEEDED,
          files.place(file),
          "it does not fit in the memory that Java has",
          "make it smaller, or give Java more with -Xmx");
    }
  }

  /** Reads a data file's bytes, unless it is past the limit. */
  public static byte[] bytes(FileTree files, SourcePath file, Limits limits) {
    FileTree.Item item = files.find(file);
    if (item != null && item.size() > (long) limits.dataMegabytes() << 20) {
      throw Limits.exceeded(
          files.place(file),
          "it is larger than " + limits.dataMegabytes() + " MB",
          "dataMegabytes");
    }
    return files.read(file);
  }

  /** Reads a JSON file's text, or throws a {@link ProblemException} with the line and column. */
  public static @Nullable Object json(String text, String label, Limits limits) {
    return parse(TextDecoder.normalize(text), "json", new Reading(label, limits, new Problems()));
  }

  /**
   * Reads a page's front matter, or throws a {@link ProblemException} with the line in the page. A
   * YAML scalar is a number or a boolean only where that prints back as it was typed.
   *
   * @param firstLine the page's line on which the text starts
   */
  public static @Nullable Object frontMatter(
      String text, boolean toml, String label, int firstLine, Problems problems) {
    Reading reading = new Reading(label, Limits.DEFAULT, problems);
    String placed = "\n".repeat(Math.max(0, firstLine - 1)) + text;
    return toml ? parse(placed, "toml", reading) : YamlFormat.read(placed, true, reading);
  }

  private static String decode(byte[] bytes, String format, Reading reading) {
    Charset declared = format.equals("xml") ? XmlFormat.declaredCharset(bytes) : null;
    return declared != null
        ? TextDecoder.normalize(new String(bytes, declared))
        : TextDecoder.decode(bytes, reading.label(), reading.problems()::add);
  }

  /** Takes off the code fence that comes along when a file is copied from a page or a chat. */
  private static String unfenced(String text) {
    int first = text.startsWith("```") ? text.indexOf('\n') : -1;
    return first > 0 && text.stripTrailing().endsWith("\n```")
        ? text.substring(first, text.lastIndexOf("```"))
        : text;
  }

  static @Nullable Object parse(String text, String extension, Reading reading) {
    return parse(text, extension, ReadOptions.NONE, reading);
  }

  private static @Nullable Object parse(
      String text, String extension, ReadOptions options, Reading reading) {
    // A stray zero is padding; with other control characters it is a workbook or a picture.
    if (text.indexOf('\0') >= 0 && text.chars().anyMatch(c -> c > 0 && c < '\t')) {
      throw reading.syntax(0, 0, "this is not a text file", "export it as CSV, JSON or YAML");
    }
    try {
      return switch (extension) {
        case "json", "jsonc", "json5" -> JsonFormat.read(text, false, reading);
        case "jsonl", "ndjson" -> JsonFormat.read(text, true, reading);
        case "yml", "yaml" -> YamlFormat.read(text, false, reading);
        case "toml" -> TomlFormat.read(text, reading);
        case "xml" -> XmlFormat.read(text, reading);
        case "csv" -> CsvFormat.read(text, ',', options, reading);
        case "tsv" -> CsvFormat.read(text, '\t', options, reading);
        case "properties" -> PropertiesFormat.read(text, options.separator(), reading);
        default -> parse(text, likelyExtension(text.stripLeading()), options, reading);
      };
    } catch (StackOverflowError e) {
      throw reading.tooDeep(0, 0);
    }
  }

  private static String likelyExtension(String text) {
    return text.startsWith("<")
        ? "xml"
        : text.startsWith("{") || text.startsWith("[") ? "json" : "csv";
  }
}
