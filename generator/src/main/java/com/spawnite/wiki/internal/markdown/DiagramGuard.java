package com.spawnite.wiki.internal.markdown;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.spawnite.wiki.internal.text.Words;
import java.time.DayOfWeek;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would let a diagram add markup to its page, restyle it or hang the tab. Mermaid 11.14
 * has advisories for each of these, and no later release is a Maven artifact.
 */
final class DiagramGuard {
  private static final int MOST_REPEATS = 1_000;
  private static final int LARGEST_SETTING = 10_000;
  private static final int LAST_YEAR = 2200;
  private static final Pattern SETTINGS =
      Pattern.compile("(?s)%%\\{(.*?)(?:}%%|\\z)|\\A\\s*+---(.*?)\\n\\s*+---");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"|'[^']*+'");
  private static final Pattern NUMBER =
      Pattern.compile("(?<![#\\w.])[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
  private static final Pattern STYLE =
      Pattern.compile(
          "(?i)(?:\\b(?:classDef|linkStyle)\\s++\\S++|\\bstyle\\s++\\S++(?=\\s++[\\w-]++\\s*+:)|(?:^|[;\\n])\\s*+style\\s++[^\\s=-]\\S*+)\\s*+[^\\n]*+");
  private static final Pattern LEAVES_STYLE =
      Pattern.compile("(?i)[{}<>\\\\@&]|/\\*|(?:url|image|image-set|src)\\s*+\\(");
  private static final Pattern PROTOTYPE =
      Pattern.compile("__proto__|\\b(?:group|service|junction)\\s++(?:constructor|prototype)\\b");
  private static final Pattern REPEAT =
      Pattern.compile("(?:\\b(?:ticks|columns)\\s++|:\\s*+)(\\d++)");
  private static final Pattern RANGE =
      Pattern.compile("(?i)x-axis[^\\n]*?([-+]?[\\d.]++)\\s*+-->\\s*+([-+]?[\\d.]++)");
  private static final Pattern EXCLUDES = Pattern.compile("(?i)excludes\\s++([^\\n;#]*+)");
  private static final Pattern DURATION =
      Pattern.compile("(?<![\\w.])(\\d++(?:\\.\\d++)?)(ms|[smhdwMy])\\b");

  private DiagramGuard() {}

  /** Returns why a diagram is not drawn, or null. */
  static @Nullable String fault(String source) {
    if (PROTOTYPE.matcher(source).find()) {
      return "it uses a name that JavaScript reserves";
    }
    if (any(SETTINGS, source, it -> isUnsafeSetting(it.group(it.group(1) == null ? 2 : 1)))) {
      return "its settings hold markup, CSS rules or a number above "
          + Words.number(LARGEST_SETTING);
    }
    String code = SETTINGS.matcher(source).replaceAll("").replaceAll("(?m)^\\s*+%%.*+", "").strip();
    if (any(STYLE, code, style -> LEAVES_STYLE.matcher(style.group()).find())) {
      return "a style holds one of { } < > \\ @ & or an address";
    }
    if (code.matches("(?s)(radar|block).*") && repeatsTooOften(code)) {
      return "it asks for more than " + Words.number(MOST_REPEATS) + " ticks or columns";
    }
    if (code.startsWith("xychart") && any(RANGE, code, DiagramGuard::neverEnds)) {
      return "its x-axis has no length";
    }
    return code.startsWith("gantt") ? faultOfGantt(code) : null;
  }

  private static boolean repeatsTooOften(String code) {
    String bare = QUOTED.matcher(code).replaceAll("").replaceAll("\\{[^}]*+}", "");
    return any(REPEAT, bare, count -> Double.parseDouble(count.group(1)) > MOST_REPEATS);
  }

  private static boolean isUnsafeSetting(String settings) {
    // The site's script has Mermaid ignore themeCSS.
    String own =
        settings.replaceAll(
            "(?m)^title:.*+|\\bthemeCSS[\"']?: *+(\"[^\"\\\\]*+\"|'[^'\\\\]*+')", "");
    return own.matches("(?is).*([<\\\\&@]|url\\s*+\\(|constructor|prototype|\\.inf).*")
        || any(QUOTED, own, text -> text.group().matches("(?s).*[{}].*"))
        || any(
            NUMBER, own, number -> Math.abs(Double.parseDouble(number.group())) > LARGEST_SETTING);
  }

  /** Mermaid adds a fraction of the axis to its start until it has passed its end. */
  private static boolean neverEnds(MatchResult range) {
    try {
      double start = Double.parseDouble(range.group(1));
      double end = Double.parseDouble(range.group(2));
      return !(Math.abs(end - start) > Math.max(Math.abs(start), Math.abs(end)) * 1e-9);
    } catch (NumberFormatException reportedByMermaid) {
      return false;
    }
  }

  /** With excludes, Mermaid walks day by day, and each excluded day moves a task's end. */
  private static @Nullable String faultOfGantt(String code) {
    Stream<String> lists = EXCLUDES.matcher(code).results().map(days -> days.group(1));
    String excluded = lists.collect(joining(" ")).toLowerCase(Locale.ROOT);
    if (excluded.isEmpty() && !code.matches("(?is).*\\bincludes\\s.*")) {
      return null;
    }
    long days =
        Stream.of(DayOfWeek.values())
            .filter(day -> excluded.contains(day.name().toLowerCase(Locale.ROOT)))
            .count();
    boolean namesWholeDates =
        !code.contains("dateFormat")
            || code.matches("(?s).*dateFormat\\s++(?=[^\\n]*YY)(?=[^\\n]*M)(?=[^\\n]*DD).*");
    String others = excluded.replaceAll("\\w+day|weekends|\\d{4}-\\d\\d-\\d\\d|[\\s,]", "");
    int weekend = excluded.contains("weekends") ? 2 : 0;
    if (days + weekend >= 7 || (!namesWholeDates && !others.isEmpty())) {
      return "it could exclude every day";
    }
    double years = DURATION.matcher(code).results().mapToDouble(DiagramGuard::years).sum();
    Predicate<String> isFarYear =
        year -> year.length() == 4 && Math.abs(Integer.parseInt(year) - 2000) > LAST_YEAR - 2000;
    String tasks = code.replaceAll("(?m)^[^:\\n]*+", "");
    boolean isFar =
        any(
            Pattern.compile("\\d{4,}+"),
            tasks,
            it -> !namesWholeDates || isFarYear.test(it.group()));
    return years > 100 || isFar ? "it excludes days over more than a century" : null;
  }

  private static double years(MatchResult duration) {
    Map<String, Double> inAYear =
        Map.of(
            "y", 1.0, "M", 12.0, "w", 52.0, "d", 365.0, "h", 8760.0, "m", 5.3e5, "s", 3.2e7, "ms",
            3.2e10);
    return Double.parseDouble(duration.group(1)) / requireNonNull(inAYear.get(duration.group(2)));
  }

  private static boolean any(Pattern pattern, String text, Predicate<MatchResult> test) {
    return pattern.matcher(text).results().anyMatch(test);
  }
}
