package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.CheckResult;
import com.spawnite.wiki.internal.output.ProblemJson;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts results into words and JSON. */
public final class Reports {
  public static final String VERSION = Product.VERSION;

  private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|\\w+:[/\\\\]");

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  /** The place of these problems is the name that was asked for. */
  private static final Set<String> ABOUT_NO_FILE = Set.of("unknown-kind", "no-such-entry");

  private static final int MOST_UNUSED = 100;

  private Reports() {}

  /**
   * Returns a problem with its file as seen from the current folder, so that terminals can open it.
   */
  public static String line(Problem problem, Path game, Path here) {
    String file = problem.place().file();
    boolean isRelative =
        !ABSOLUTE.matcher(file).lookingAt() && !ABOUT_NO_FILE.contains(problem.code());
    String prefix =
        !isRelative || game.equals(here)
            ? ""
            : (game.startsWith(here) ? here.relativize(game) : game) + File.separator;
    return printable(prefix + problem);
  }

  /** Returns a line such as {@code 58 entries and 12 pages in 0.4 s (nothing changed)}. */
  public static String summary(BuildResult result, long millis) {
    String size =
        Words.count(result.entries(), "entry") + " and " + Words.count(result.pages(), "page");
    long tenths = Math.max(1, Math.round(millis / 100.0));
    int files = result.filesWritten();
    String written = files == 0 ? "nothing changed" : Words.count(files, "file") + " written";
    String problems =
        result.problems().stream().allMatch(problem -> problem.severity() == Severity.INFO)
            ? ""
            : ", " + tally(result.problems());
    return size + " in " + tenths / 10 + "." + tenths % 10 + " s (" + written + problems + ")";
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
    List<String> unused =
        result.problems().stream()
            .filter(problem -> problem.code().equals(Code.UNUSED_FILE.id()))
            .map(problem -> printable("  " + problem.place().file()))
            .toList();
    List<String> lines = new ArrayList<>(kinds(result));
    CheckResult.Api api = result.api();
    if (api != null) {
      lines.add(
          "API: "
              + share(api.withoutComment(), api.declarations())
              + " of "
              + Words.count(api.declarations(), "declaration")
              + " have no comment.");
    }
    result.problems().stream()
        .filter(problem -> problem.code().equals(Code.RUNTIME_VALUE.id()))
        .forEach(problem -> lines.add(printable(problem.place() + ": " + problem.message())));
    result.translations().forEach(row -> lines.add(line(row)));
    if (!unused.isEmpty()) {
      lines.add("Not published, since nothing uses them and copy does not name them:");
      unused.stream().limit(MOST_UNUSED).forEach(lines::add);
    }
    if (unused.size() > MOST_UNUSED) {
      lines.add(
          "  and "
              + Words.number(unused.size() - MOST_UNUSED)
              + " more, which --format json lists");
    }
    return lines;
  }

  /** Tells whether a problem is printed. The other notes are many, and a check sums them up. */
  public static boolean isPrinted(Problem problem) {
    return problem.severity() != Severity.INFO
        || problem.code().equals(Code.SKIPPED_ROW.id())
        || problem.code().equals(Code.WITHHELD.id());
  }

  private static String line(CheckResult.Translation row) {
    int missing = row.missingKeys().size();
    List<String> shares = new ArrayList<>();
    if (row.pages() > 0) {
      shares.add(
          share(row.translatedPages(), row.pages()) + " of " + Words.count(row.pages(), "page"));
    }
    if (row.texts() > 0) {
      shares.add(
          share(row.texts() - missing, row.texts()) + " of " + Words.count(row.texts(), "text"));
    }
    String done = shares.isEmpty() ? "there are no pages or texts" : String.join(" and ", shares);
    String rest = missing == 0 ? "." : "; missing: " + Words.firstFew(row.missingKeys());
    return printable("Translated into " + row.language() + ": " + done + rest);
  }

  private static List<String> kinds(CheckResult result) {
    if (result.coverage().isEmpty()) {
      return List.of();
    }
    int longest = result.coverage().stream().mapToInt(row -> row.kind().length()).max().orElse(0);
    String format = "%-" + Math.max(longest, "Kind".length()) + "s  %7s  %14s  %14s";
    List<String> lines = new ArrayList<>();
    lines.add(format.formatted("Kind", "Entries", "Page", "Description"));
    for (CheckResult.Coverage row : result.coverage()) {
      String pages = share(row.withPage(), row.entries());
      String descriptions = share(row.withDescription(), row.entries());
      lines.add(printable(format.formatted(row.kind(), row.entries(), pages, descriptions)));
    }
    return lines;
  }

  public static String json(CheckResult result) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("ok", result.succeeded());
    json.put("problems", result.problems().stream().map(ProblemJson::write).toList());
    json.put("coverage", result.coverage().stream().map(Reports::json).toList());
    Plain.adding(json, "translations", result.translations().stream().map(Reports::json).toList());
    CheckResult.Api api = result.api();
    Plain.adding(
        json,
        "api",
        api == null
            ? null
            : Plain.whole(
                "declarations", api.declarations(), "withoutComment", api.withoutComment()));
    return Json.pretty(json);
  }

  private static Map<String, Object> json(CheckResult.Translation row) {
    return Plain.whole(
        "language", row.language(),
        "pages", row.pages(),
        "translatedPages", row.translatedPages(),
        "texts", row.texts(),
        "missingKeys", row.missingKeys());
  }

  private static Map<String, Object> json(CheckResult.Coverage row) {
    return Plain.whole(
        "kind", row.kind(),
        "entries", row.entries(),
        "withPage", row.withPage(),
        "withDescription", row.withDescription());
  }

  private static String share(int part, int whole) {
    return part + " (" + part * 100L / whole + "%)";
  }

  /** Replaces the control characters in users' text, which a terminal would obey. */
  private static String printable(String text) {
    return CONTROL.matcher(text).replaceAll("?");
  }
}
