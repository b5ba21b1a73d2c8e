package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads JSON, YAML, TOML, XML, sheets and properties into {@linkplain Values plain values}. */
public final class DataFiles {
  private static final Set<String> TREES = Set.of("json", "jsonc", "json5", "yml", "yaml");
  private static final Set<String> OTHERS =
      Set.of("jsonl", "ndjson", "hjson", "toml", "xml", "csv", "tsv", "properties");

  private DataFiles() {}

  /** Tells whether the file's extension is that of a format that we read. */
  public static boolean isData(SourcePath file) {
    return isJsonOrYaml(file) || OTHERS.contains(file.extension());
  }

  /** Tells whether a value is an XML element, which stands for a list of one where it is alone. */
  public static boolean isXmlElement(@Nullable Object value) {
    return value instanceof DataMap map && map.isXmlElement;
  }

  /** Returns a copy of an object to change. The copy of an XML element is one too. */
  public static Map<String, @Nullable Object> copyOf(Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> copy =
        isXmlElement(object) ? new DataMap("", true) : new LinkedHashMap<>();
    copy.putAll(object);
    return copy;
  }

  public static boolean isSheet(SourcePath file, ReadOptions options) {
    return formatOf(file, options).matches("[ct]sv");
  }

  /** A source that says how to read a sheet says that its files are sheets. */
  private static String formatOf(SourcePath file, ReadOptions options) {
    boolean describesSheet =
        options.separator() != null || options.decimal() != null || options.header() > 0;
    return Objects.requireNonNullElse(
        options.format(), describesSheet && !isData(file) ? "csv" : file.extension());
  }

  /** Returns the error for a file whose ending names no format that we read. */
  public static ProblemException unknownFormat(FileTree files, SourcePath file) {
    return new ProblemException(
        Code.UNKNOWN_FORMAT,
        files.place(file),
        (file.extension().isEmpty() ? "a file with no ending" : "." + file.extension())
            + " is not read; the formats are "
            + ReadOptions.FORMATS,
        "if it is one of these, name it as { path: "
            + Json.compact(file.value())
            + ", format: csv }; otherwise export it as one");
  }

  /** Reads a {@code wiki.yml}, or throws a {@link ProblemException}. */
  public static @Nullable Object settings(FileTree files, SourcePath file, Problems problems) {
    return read(
        files,
        file,
        ReadOptions.NONE,
        new ParseContext(files.label(file), Limits.DEFAULT, problems, true));
  }

  public static boolean isJsonOrYaml(SourcePath file) {
    return TREES.contains(file.extension());
  }

  /**
   * Reads a file in the format of its extension. Throws a {@link ProblemException} where it cannot
   * be read at all.
   */
  public static @Nullable Object read(
      FileTree files, SourcePath file, Limits limits, Problems problems) {
    return read(files, file, ReadOptions.NONE, limits, problems);
  }

  public static @Nullable Object read(
      FileTree files, SourcePath file, ReadOptions options, Limits limits, Problems problems) {
    return read(files, file, options, new ParseContext(files.label(file), limits, problems));
  }

  private static @Nullable Object read(
      FileTree files, SourcePath file, ReadOptions options, ParseContext context) {
    String format = formatOf(file, options);
    if (!TREES.contains(format) && !OTHERS.contains(format)) {
      throw unknownFormat(files, file);
    }
    Limits limits = context.limits();
    try {
      String text = unfenced(Words.composed(decode(bytes(files, file, limits), format, context)));
      return parse(text, format, options, context);
    } catch (OutOfMemoryError e) {
      // The parser's memory can be collected by now, so there is room to report the problem.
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
    ParseContext context = new ParseContext(label, limits, new Problems());
    return parse(TextDecoder.normalize(text), "json", ReadOptions.NONE, context);
  }

  /**
   * Reads a page's front matter, or throws a {@link ProblemException} with the line in the page. A
   * YAML scalar is a number or a boolean only where that prints back as it was typed.
   *
   * @param firstLine the page's line on which the text starts
   */
  public static @Nullable Object frontMatter(
      String text, boolean toml, String label, int firstLine, Problems problems) {
    ParseContext context = new ParseContext(label, Limits.DEFAULT, problems, true);
    String placed = "\n".repeat(Math.max(0, firstLine - 1)) + text;
    return toml
        ? parse(placed, "toml", ReadOptions.NONE, context)
        : YamlFormat.read(placed, true, context);
  }

  private static String decode(byte[] bytes, String format, ParseContext context) {
    Charset declared = format.equals("xml") ? XmlFormat.declaredCharset(bytes) : null;
    return declared != null
        ? TextDecoder.normalize(new String(bytes, declared))
        : TextDecoder.decode(bytes, context.label(), context.problems()::add);
  }

  /** Takes off the code fence that comes along when a file is copied from a page or a chat. */
  private static String unfenced(String text) {
    int first = text.startsWith("```") ? text.indexOf('\n') : -1;
    return first > 0 && text.stripTrailing().endsWith("\n```")
        ? text.substring(first, text.lastIndexOf("```"))
        : text;
  }

  static @Nullable Object parse(
      String text, String extension, ReadOptions options, ParseContext context) {
    // A zero byte alone may be padding. With other control characters, the file is binary.
    if (text.indexOf('\0') >= 0 && text.chars().anyMatch(c -> c > 0 && c < '\t')) {
      throw context.syntax(0, 0, "this is not a text file", "export it as CSV, JSON or YAML");
    }
    try {
      return switch (extension) {
        case "json5" -> JsonFormat.read(Json5Literals.asJson(text), false, context);
        case "json", "jsonc" -> JsonFormat.read(text, false, context);
        case "jsonl", "ndjson" -> JsonFormat.read(text, true, context);
        case "yml", "yaml" -> YamlFormat.read(text, false, context);
        case "hjson" -> HjsonFormat.read(text, options.separator(), context);
        case "toml" -> TomlFormat.read(text, context);
        case "xml" -> XmlFormat.read(text, context);
        case "csv" -> new CsvFormat(options, context).read(text, ',');
        case "tsv" -> new CsvFormat(options, context).read(text, '\t');
        case "properties" -> PropertiesFormat.read(text, options.separator(), context);
        default -> throw new IllegalArgumentException(extension);
      };
    } catch (StackOverflowError e) {
      throw context.tooDeep(0, 0);
    }
  }

  /** Tells whether a file is no page, picture, sound or sidecar, and so may hold records. */
  public static boolean mayHoldData(SourcePath file) {
    return !file.isMarkdown()
        && !Media.isMedium(file)
        && !file.extension().matches("|txt|meta|import|uid|mcmeta");
  }
}
