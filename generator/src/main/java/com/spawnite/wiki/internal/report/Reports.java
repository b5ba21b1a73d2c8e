package com.spawnite.wiki.internal.report;

import com.spawnite.wiki.CheckResult;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts results into words and JSON. */
public final class Reports {
  private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|\\w+:[/\\\\]");

  private Reports() {}

  /**
   * Returns a problem with its file as seen from the current folder, so that terminals can open it.
   */
  public static String line(Problem problem, Path game) {
    Path here = Path.of("").toAbsolutePath();
    String file = problem.place().file();
    boolean isRelative = !ABSOLUTE.matcher(file).lookingAt();
    String prefix =
        !isRelative || game.equals(here)
            ? ""
            : (game.startsWith(here) ? here.relativize(game) : game) + File.separator;
    return printable(prefix + problem);
  }

  /** Returns {@code 58 entries and 12 pages in 0.4 s}, and what else there is to say of a build. */
  public static String summary(Outcome result, long nanos) {
    long tenths = Math.max(1, Math.round(nanos / 1e8));
    return Words.count(result.entries(), "entry")
        + " and "
        + Words.count(result.pages(), "page")
        + " in "
        + tenths / 10
        + "."
        + tenths % 10
        + " s ("
        + (result.filesWritten() == 0
            ? "nothing changed"
            : Words.count(result.filesWritten(), "file") + " written")
        + (result.problems().isEmpty() ? "" : ", " + tally(result.problems()))
        + ")";
  }

  /** Says why a run failed. */
  public static String failure(List<Problem> problems) {
    boolean hasError = problems.stream().anyMatch(problem -> problem.severity() == Severity.ERROR);
    return tally(problems) + (hasError ? "" : ", which a strict run does not allow");
  }

  public static String tally(List<Problem> problems) {
    List<String> counts = new ArrayList<>();
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      long count = problems.stream().filter(problem -> problem.severity() == severity).count();
      if (count > 0) {
        counts.add(Words.count(count, severity.word()));
      }
    }
    return counts.isEmpty() ? "no problems" : String.join(" and ", counts);
  }

  /** Returns the lines of a table of coverage by kind; none where the game has no entries. */
  public static List<String> coverage(CheckResult result) {
    if (result.coverage().isEmpty()) {
      return List.of();
    }
    int width =
        result.coverage().stream()
            .mapToInt(row -> row.kind().length())
            .reduce("Kind".length(), Math::max);
    String format = "%-" + width + "s  %7s  %14s  %14s";
    List<String> lines =
        new ArrayList<>(
            List.of(String.format(Locale.ROOT, format, "Kind", "Entries", "Page", "Description")));
    for (CheckResult.Coverage row : result.coverage()) {
      lines.add(
          printable(
              String.format(
                  Locale.ROOT,
                  format,
                  row.kind(),
                  row.entries(),
                  share(row.withPage(), row.entries()),
                  share(row.withDescription(), row.entries()))));
    }
    return lines;
  }

  public static String json(CheckResult result) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("ok", result.succeeded());
    json.put("problems", result.problems().stream().map(Reports::json).toList());
    json.put("coverage", result.coverage().stream().map(Reports::json).toList());
    return Json.pretty(json);
  }

  public static Map<String, Object> json(Problem problem) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("code", problem.code());
    json.put("severity", problem.severity().word());
    json.put("file", problem.place().file());
    json.put("line", problem.place().line());
    json.put("column", problem.place().column());
    json.put("message", problem.message());
    json.put("hint", problem.hint());
    return json;
  }

  private static Map<String, Object> json(CheckResult.Coverage row) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("kind", row.kind());
    json.put("entries", row.entries());
    json.put("withPage", row.withPage());
    json.put("withDescription", row.withDescription());
    return json;
  }

  private static String share(int part, int whole) {
    return part + " (" + part * 100L / whole + "%)";
  }

  /** Keeps control characters in users' text from steering the terminal. */
  private static String printable(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i]) && chars[i] != '\n') {
        chars[i] = '?';
      }
    }
    return new String(chars);
  }
}
