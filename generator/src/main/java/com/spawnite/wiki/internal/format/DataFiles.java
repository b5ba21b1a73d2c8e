package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.format.json.JsonFormat;
import com.spawnite.wiki.internal.format.toml.TomlFormat;
import com.spawnite.wiki.internal.format.yaml.YamlFormat;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Json;
import org.jspecify.annotations.Nullable;

/** Reads data files into {@linkplain Values plain values}, or throws a {@link ProblemException}. */
public final class DataFiles {
  public static final String EXPORT_A_DUMP =
      "have the game write its loaded data as JSON into registries/, with a list of objects for each kind";

  private DataFiles() {}

  /** Tells whether the file's ending is that of a format that we read. */
  public static boolean isData(SourcePath file) {
    return Format.ofEnding(file.extension()) != null;
  }

  /** Tells whether a file is in a format that a built-in registry may have. */
  public static boolean isJsonOrYaml(SourcePath file) {
    return file.extension().matches("json[c5]?|ya?ml");
  }

  /** Tells whether a file is no page, picture, sound or sidecar, and so may hold records. */
  public static boolean mayHoldData(SourcePath file) {
    return !file.isMarkdown()
        && !Media.isMedium(file)
        && !file.extension().matches("|txt|meta|import|uid|mcmeta");
  }

  public static boolean hasShape(SourcePath file, ReadOptions options, Format.Shape shape) {
    Format format = options.formatOf(file);
    return format != null && format.shape == shape;
  }

  /** Returns the error for a file whose ending names no format that we read. */
  public static ProblemException unknownFormat(FileTree files, SourcePath file) {
    String ending = file.extension().isEmpty() ? "a file with no ending" : "." + file.extension();
    if (file.extension().matches("lua|ron")) {
      return new ProblemException(
          Code.UNKNOWN_FORMAT, files.place(file), ending + " is not read", EXPORT_A_DUMP);
    }
    return new ProblemException(
        Code.UNKNOWN_FORMAT,
        files.place(file),
        ending + " is not read; the formats are " + Format.names(),
        "if it is one of these, name it as { path: %s, format: csv }; otherwise export it as one"
            .formatted(Json.compact(file.value())));
  }

  /** Reads a {@code wiki.yml}. */
  public static DataNode settings(FileTree files, SourcePath file, Problems problems) {
    ParseContext context =
        new ParseContext(files.label(file), ReadOptions.NONE, Limits.DEFAULT, problems, true);
    return DataNode.of(
        read(files, file, context), "", files.place(file), problems, Code.INVALID_SETTING);
  }

  public static @Nullable Object read(
      FileTree files, SourcePath file, Limits limits, Problems problems) {
    return read(files, file, ReadOptions.NONE, limits, problems);
  }

  public static @Nullable Object read(
      FileTree files, SourcePath file, ReadOptions options, Limits limits, Problems problems) {
    return read(files, file, new ParseContext(files.label(file), options, limits, problems, false));
  }

  private static @Nullable Object read(FileTree files, SourcePath file, ParseContext context) {
    Format format = context.options().formatOf(file);
    if (format == null) {
      throw unknownFormat(files, file);
    }
    return parse(
        (path, same) -> format.reader.read(bytes(files, path, same.limits()), same), file, context);
  }

  public static String text(FileTree files, SourcePath file, Limits limits) {
    return TextDecoder.decode(bytes(files, file, limits), files.label(file));
  }

  /** Reads a data file's bytes, unless it is past the limit. */
  public static byte[] bytes(FileTree files, SourcePath file, Limits limits) {
    FileTree.Item item = files.find(file);
    if (item != null && item.size() > (long) limits.dataMegabytes() << 20) {
      String what = "it is larger than " + limits.dataMegabytes() + " MB";
      throw Limits.exceeded(files.place(file), what, "dataMegabytes");
    }
    return files.read(file);
  }

  public static @Nullable Object json(String text, String label, Limits limits) {
    ParseContext context = new ParseContext(label, ReadOptions.NONE, limits, new Problems(), false);
    return parse(JsonFormat::read, text, context);
  }

  /**
   * Reads a page's front matter. A YAML scalar is a number or a boolean only where that prints back
   * as it was typed.
   *
   * @param firstLine the page's line on which the text starts
   */
  public static @Nullable Object frontMatter(
      String text, boolean toml, String label, int firstLine, Problems problems) {
    return parse(
        toml ? TomlFormat::read : YamlFormat::readAsTyped,
        "\n".repeat(Math.max(0, firstLine - 1)) + text,
        new ParseContext(label, ReadOptions.NONE, Limits.DEFAULT, problems, true));
  }

  private static <T> @Nullable Object parse(
      Format.Reader<T> reader, T content, ParseContext context) {
    try {
      return reader.read(content, context);
    } catch (StackOverflowError e) {
      throw context.tooDeep(0, 0);
    } catch (OutOfMemoryError e) {
      // The parser's memory can be collected by now, so there is room to report the problem.
      throw new ProblemException(
          Code.LIMIT_EXCEEDED,
          context.place(0, 0),
          "it does not fit in the memory that Java has",
          "make it smaller, or give Java more with -Xmx");
    }
  }
}
