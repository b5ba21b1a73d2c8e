package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One file, out of which pages cut the parts that they include. */
final class Excerpts {
  /** The marks of editors and VitePress, of mdBook, and of MkDocs, each inside a comment. */
  private static final Pattern MARK =
      Pattern.compile(
          "^\\s*+(?:(?://|#|--|;|/\\*|<!--)\\s*+#?|#)(?:pragma )?(?:(end)?region\\b|ANCHOR(_END)?:|--8<-- \\[(?:start|(end)):)"
              + "\\s*+((?:\\w(?:[\\w.-]{0,99}\\w)?)?)]?\\s*+(?:\\*/|-->)?\\s*+$");

  private static final Pattern RANGE = Pattern.compile("(\\d{1,7})?(?:([-:])(\\d{1,7})?)?");

  private final List<String> lines;
  private final boolean isText;

  /** The line at which each region first starts, so that no page searches the whole file. */
  private final Map<String, Integer> starts = new LinkedHashMap<>();

  private final Lazy<Nearest> names =
      new Lazy<>(() -> new Nearest(starts.keySet().stream().filter(it -> !it.isEmpty()).toList()));

  Excerpts(String text) {
    lines = text.lines().toList();
    isText = text.indexOf('\0') < 0;
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.matches() && !isEnd(mark)) {
        starts.putIfAbsent(mark.group(4), i);
      }
    }
  }

  boolean isText() {
    return isText;
  }

  List<String> lines() {
    return lines;
  }

  boolean hasRegion(String name) {
    return starts.containsKey(name);
  }

  Nearest regionNames() {
    return names.get();
  }

  /** Returns a region's lines without any marks, or null if it is missing or never ends. */
  @Nullable List<String> region(String name) {
    List<String> region = new ArrayList<>();
    int depth = 0;
    for (String line : lines.subList(starts.getOrDefault(name, lines.size()), lines.size())) {
      Matcher mark = MARK.matcher(line);
      if (!mark.matches()) {
        region.add(line);
      } else if (!isEnd(mark)) {
        depth++;
      } else if (mark.group(4).equals(name) || (depth == 1 && mark.group(4).isEmpty())) {
        return region;
      } else if (depth > 1) {
        depth--;
      }
    }
    return null;
  }

  /** Returns the lines of ranges such as {@code 3-9,12,20-}, or null if the file lacks one. */
  @Nullable List<String> ranges(String ranges) {
    BitSet wanted = new BitSet();
    for (String written : ranges.split(",", -1)) {
      Matcher range = RANGE.matcher(written.strip());
      if (written.isBlank() || !range.matches()) {
        return null;
      }
      int first = range.group(1) == null ? 1 : Integer.parseInt(range.group(1));
      int end = range.group(3) == null ? lines.size() : Integer.parseInt(range.group(3));
      int last = range.group(2) == null ? first : end;
      if (first < 1 || last < first || last > lines.size()) {
        return null;
      }
      wanted.set(first - 1, last);
    }
    return wanted.stream().mapToObj(lines::get).toList();
  }

  /** Joins lines, without the indentation that all share and the blank lines around them. */
  static String joined(List<String> lines) {
    int indent =
        lines.stream()
            .filter(line -> !line.isBlank())
            .mapToInt(line -> Chars.skipSpaces(line, 0))
            .min()
            .orElse(0);
    return lines.stream()
        .dropWhile(String::isBlank)
        .map(line -> line.isBlank() ? "" : line.substring(indent))
        .collect(Collectors.joining("\n"))
        .stripTrailing();
  }

  private static boolean isEnd(Matcher mark) {
    return mark.group(1) != null || mark.group(2) != null || mark.group(3) != null;
  }
}
