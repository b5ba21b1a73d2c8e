package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.problem.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the file being parsed, and reports the problems that all formats have in common.
 *
 * @param isSettings whether it holds settings, in which a lost key may have hidden something
 */
public record ParseContext(
    String label, ReadOptions options, Limits limits, Problems problems, boolean isSettings) {
  public DataMap newMap() {
    return new DataMap(label, false);
  }

  public String text(byte[] bytes) {
    String text = Words.composed(TextDecoder.decode(bytes, label));
    // A zero byte alone may be padding. With other control characters, the file is binary.
    if (text.indexOf('\0') >= 0 && text.chars().anyMatch(c -> c > 0 && c < '\t')) {
      throw syntax(0, 0, "this is not a text file", "export it as CSV, JSON or YAML");
    }
    if (text.startsWith("```")) {
      throw syntax(
          1, 0, "a code fence came along with this text", "remove its first and its last line");
    }
    return text;
  }

  /** Notes a row that is read as no record. */
  public void skipped(int line, String what, String hint) {
    problems.add(
        Code.SKIPPED_ROW.at(place(line, 0), "this row is left out as " + what, hint),
        List.of(label, what));
  }

  public Place place(int line, int column) {
    return new Place(label, Math.max(0, line), Math.max(0, column));
  }

  public ProblemException syntax(int line, int column, String message, String hint) {
    return new ProblemException(Code.SYNTAX_ERROR, place(line, column), message, hint);
  }

  /** Returns the same file, with its problems going to another collector. */
  public ParseContext reportingTo(Problems others) {
    return new ParseContext(label, options, limits, others, false);
  }

  public void report(Code code, int line, String message, String hint) {
    problems.add(code, place(line, 0), message, hint);
  }

  /** Throws if an object or a list that lies inside {@code depth} others is nested too deep. */
  public void checkDepth(int depth, int line, int column) {
    if (depth >= limits.dataDepth()) {
      throw tooDeep(line, column);
    }
  }

  public ProblemException tooDeep(int line, int column) {
    return Limits.exceeded(
        place(line, column), "values nest more than " + limits.dataDepth() + " deep", "dataDepth");
  }

  public void put(DataMap map, String key, @Nullable Object value, int line, int column) {
    if (!map.add(key, value, line, column)) {
      problems.add(
          isSettings && HidingKeys.areIn(key, value) ? Code.UNCLEAR_HIDING : Code.DUPLICATE_KEY,
          place(line, column),
          "\"" + key + "\" is written twice here, and the first is kept",
          "remove or rename one of them");
    }
  }

  /** Adds a key as the parsers of JSON and of properties do, where a later value wins. */
  public void putLast(DataMap map, String key, @Nullable Object value, int line, int column) {
    if (!map.add(key, value, line, column)) {
      map.put(key, value);
      map.positions.set(map.indexOf(key), line, column);
      String message = "\"" + key + "\" is written twice here, and the last is kept";
      problems.add(
          Code.DUPLICATE_KEY.at(place(line, column), message, "remove or rename one of them"), key);
    }
  }

  /** Warns that a line is ambiguous, and names the settings in wiki.yml that would decide it. */
  public void warnAmbiguous(int line, String message, String... settings) {
    String source = "{ path: " + Json.compact(label) + ", ";
    String hint =
        "settle it in wiki.yml, by naming the file (in a kind's from, say) as "
            + source
            + String.join(" } or " + source, settings)
            + " }";
    problems.add(Code.AMBIGUOUS_DATA.at(place(line, 0), message, hint), hint);
  }

  /** Turns a library's sentence into one of our messages. */
  public static String phrase(@Nullable String sentence) {
    String line =
        sentence == null ? "" : sentence.strip().split("\n", 2)[0].replaceFirst("\\.$", "");
    return line.isEmpty()
        ? "it cannot be parsed"
        : Character.toLowerCase(line.charAt(0)) + line.substring(1);
  }
}
