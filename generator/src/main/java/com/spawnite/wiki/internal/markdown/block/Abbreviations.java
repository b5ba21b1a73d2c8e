package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.text.Html;
import com.vladsch.flexmark.parser.block.BlockStart;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A page's {@code *[DPS]: Damage per second} lines, which give each such word a tooltip. */
public final class Abbreviations {
  // The bounds keep the page's size and the time in step with its text.
  private static final Pattern DEFINITION =
      Pattern.compile("\\*\\[([^\\[\\]\\s][^\\[\\]\\n]{0,79})] ?:(.{0,2000})(?<!\\*)");

  private final Map<String, String> meanings = new HashMap<>();
  private final NavigableSet<Integer> lengths = new TreeSet<>(Comparator.reverseOrder());

  static @Nullable BlockStart tryStart(Line line) {
    if (!line.text().startsWith("*[", line.start())) {
      return null;
    }
    Matcher definition = DEFINITION.matcher(line.rest(line.start()).text());
    if (!definition.matches()) {
      return null;
    }
    Abbreviations all = line.blocks().abbreviations;
    all.meanings.put(definition.group(1), definition.group(2).replace("`", "").strip());
    all.lengths.add(definition.group(1).length());
    return line.leaf(new Hidden());
  }

  /** Returns text as HTML, with each abbreviation that stands as a whole word marked. */
  public String html(String text) {
    if (meanings.isEmpty()) {
      return Html.escape(text);
    }
    StringBuilder html = new StringBuilder();
    int copied = 0;
    for (int at = 0; at < text.length(); at++) {
      String word = at < copied || isInWord(text, at - 1) ? null : longestAt(text, at);
      if (word != null) {
        Html.escape(text.substring(copied, at), html).append("<abbr title=\"");
        Html.escape(meanings.getOrDefault(word, ""), html).append("\">");
        Html.escape(word, html).append("</abbr>");
        copied = at + word.length();
      }
    }
    return Html.escape(text.substring(copied), html).toString();
  }

  private @Nullable String longestAt(String text, int at) {
    for (int length : lengths) {
      int end = at + length;
      boolean endsWord = end <= text.length() && !isInWord(text, end);
      if (endsWord && meanings.containsKey(text.substring(at, end))) {
        return text.substring(at, end);
      }
    }
    return null;
  }

  private static boolean isInWord(String text, int index) {
    char c = Chars.at(text, index);
    return c == '_' || (Character.isLetterOrDigit(c) && !Chars.isCjk(c));
  }
}
