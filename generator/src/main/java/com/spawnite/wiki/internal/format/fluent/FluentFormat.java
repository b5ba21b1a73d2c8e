package com.spawnite.wiki.internal.format.fluent;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.text.Backslashes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Fluent's messages, and their attributes as {@code id.attribute}. A choice gives its
 * default, and what only the running game knows is an ellipsis.
 */
public final class FluentFormat {
  private static final Pattern START =
      Pattern.compile("(-?[a-zA-Z][\\w-]*+) *+= *+(.*)| ++\\.([a-zA-Z][\\w-]*+) *+= *+(.*)");
  private static final Pattern VARIANT = Pattern.compile("\\n\\s*+(\\*?)\\[[^]\\n]*+] *+");
  private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"");
  private static final int DEEPEST = 20;

  private final ParseContext context;
  private final Map<String, StringBuilder> patterns = new LinkedHashMap<>();
  private final Map<String, Integer> lines = new HashMap<>();

  /** Messages may repeat each other many times over. */
  private long room;

  private FluentFormat(ParseContext context, long room) {
    this.context = context;
    this.room = room;
  }

  public static DataMap read(String text, ParseContext context) {
    FluentFormat file = new FluentFormat(context, 100_000 + 100L * text.length());
    String message = null;
    StringBuilder open = null;
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      Matcher start = START.matcher(line);
      if (start.matches() && (start.group(1) != null || message != null)) {
        message = start.group(1) != null ? start.group(1) : message;
        String key = start.group(1) != null ? message : message + "." + start.group(3);
        open = new StringBuilder(start.group(start.group(1) != null ? 2 : 4));
        file.patterns.put(key, open);
        file.lines.put(key, number);
      } else if (open != null && (line.isBlank() || " }[*{".indexOf(line.charAt(0)) >= 0)) {
        open.append('\n').append(line.strip());
      } else if (line.isBlank() || line.startsWith("#")) {
        open = null;
      } else {
        throw context.syntax(
            number,
            0,
            "this line starts no message",
            "write name = text, and indent its further lines with spaces");
      }
    }
    DataMap texts = context.newMap();
    file.patterns.forEach(
        (key, pattern) -> {
          int line = file.lines.getOrDefault(key, 0);
          String words = key.startsWith("-") ? "" : file.words(pattern.toString(), line, 0).strip();
          if (!words.isEmpty()) {
            texts.add(key, words, line, 0);
          }
        });
    return texts;
  }

  private String words(String pattern, int line, int depth) {
    room -= pattern.length() + 1;
    if (depth > DEEPEST || room < 0) {
      throw context.syntax(
          line, 0, "this message refers to itself, or to others too often", "write its text out");
    }
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < pattern.length(); at++) {
      if (pattern.charAt(at) == '{') {
        int end = endOf(pattern, at, line);
        out.append(placeable(pattern.substring(at + 1, end).strip(), line, depth + 1));
        at = end;
      } else {
        out.append(pattern.charAt(at));
      }
    }
    return out.toString();
  }

  private int endOf(String pattern, int start, int line) {
    Matcher quoted = Pattern.compile("\\{ *+" + LITERAL.pattern()).matcher(pattern);
    int open = 0;
    for (int at = start; at < pattern.length(); at++) {
      char c = pattern.charAt(at);
      open += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (open == 0) {
        return at;
      }
      at = c == '{' && quoted.region(at, pattern.length()).lookingAt() ? quoted.end() - 1 : at;
    }
    throw context.syntax(
        line,
        0,
        "a { in this message is never closed",
        "close it, or write {\"{\"} for the brace itself");
  }

  private String placeable(String inside, int line, int depth) {
    Matcher literal = LITERAL.matcher(inside);
    if (literal.matches() || inside.matches("-?[\\d.]+")) {
      return literal.matches() ? Backslashes.undo(literal.group(1)) : inside;
    }
    if (inside.contains("->")) {
      // The choices inside a variant are settled first, so that only this one's variants are left.
      String flat = words(inside.substring(inside.indexOf("->") + 2), line, depth);
      List<MatchResult> variants = VARIANT.matcher(flat).results().toList();
      for (int i = 0; i < variants.size(); i++) {
        if (!variants.get(i).group(1).isEmpty()) {
          return flat.substring(
                  variants.get(i).end(),
                  i + 1 < variants.size() ? variants.get(i + 1).start() : flat.length())
              .strip();
        }
      }
      throw context.syntax(
          line, 0, "a choice in this message has no default", "mark one variant with *");
    }
    StringBuilder named = patterns.get(inside.replaceFirst("(?s)\\s*+\\(.*", ""));
    return named != null
        ? words(named.toString(), line, depth).strip()
        : inside.startsWith("{") ? words(inside, line, depth) : "…";
  }
}
