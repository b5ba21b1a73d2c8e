package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.value.Json;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines between {@code ---} or {@code +++} at the top of a page.
 *
 * @param start where in the page the first of them starts
 * @param end where the line after the closing marks starts
 */
record FrontMatterBlock(String text, boolean toml, int start, int end) {
  /** Returns the page's front matter, or null. Prose between two rules is not front matter. */
  static @Nullable FrontMatterBlock find(String page) {
    int open = Chars.skipRun(page, 0, '\n');
    boolean toml = isMarks(page, open, "+++");
    if (!toml && !isMarks(page, open, "---")) {
      return null;
    }
    int start = Chars.lineEnd(page, open) + 1;
    boolean hasKey = false;
    boolean hasProse = false;
    for (int line = start; line < page.length(); ) {
      int end = Chars.lineEnd(page, line);
      if (isMarks(page, line, toml ? "+++" : "---") || (!toml && isMarks(page, line, "..."))) {
        String text = page.substring(start, line);
        int after = Math.min(end + 1, page.length());
        return hasKey || !hasProse ? new FrontMatterBlock(text, toml, start, after) : null;
      }
      int first = Chars.skipSpaces(page, line);
      if (!hasKey && first < end && page.charAt(first) != '#') {
        hasKey = !hasProse && (toml || Chars.skipTo(page, first, ":=\n") < end);
        hasProse = true;
      }
      line = end + 1;
    }
    return null;
  }

  private static boolean isMarks(String page, int at, String marks) {
    return page.startsWith(marks, at) && Chars.endsLine(page, at + marks.length());
  }

  /** Returns lines such as {@code Title: Boats} at the very top as YAML, or null. */
  static @Nullable FrontMatterBlock findBare(String page) {
    Matcher line =
        Pattern.compile("\\G {0,3}([\\w-]++):[ \\t]++([^\\n]*+(?:\\n {4,}+[^\\n]++)*+)\\n?")
            .matcher(page);
    StringBuilder yaml = new StringBuilder();
    int end = 0;
    for (; line.find(); end = line.end()) {
      String value = line.group(2).strip().replaceAll("\\s*\\n\\s*", " ");
      yaml.append(line.group(1).toLowerCase(Locale.ROOT) + ": " + Json.compact(value) + "\n");
    }
    return end == 0 ? null : new FrontMatterBlock(yaml.toString(), false, 0, end);
  }
}
