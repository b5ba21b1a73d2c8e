package com.spawnite.wiki.internal.text;

import com.spawnite.wiki.api.EntryId;
import java.util.regex.Pattern;

/** Keeps users' text as text in Markdown, with no more backslashes than that takes. */
public final class MarkdownText {
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final Pattern UNSAFE_IN_ADDRESS = Pattern.compile("[\\x00- ()<>\"'\\\\|]");

  private static final Pattern EMOJI = Pattern.compile(":[\\w+-]++:");
  private static final Pattern BRACE = Pattern.compile("\\{ *+(?:[#.:%!]|\\{%|[\\w-]++ *+=)");

  private MarkdownText() {}

  /** Returns the text on one line, safe at a line's start, in a link's label and in a cell. */
  public static String escape(String text) {
    return escape(text, new StringBuilder(text.length() + 8)).toString();
  }

  public static StringBuilder escape(String written, StringBuilder out) {
    return escapeRun(written.strip(), out);
  }

  /** Escapes a part of a line, whose spaces at the ends matter. */
  public static StringBuilder escapeRun(String text, StringBuilder out) {
    int marker = blockMarker(text);
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 'a' && c <= 'z') {
        continue;
      }
      if (c < ' ') {
        out.append(text, copied, i).append(' ');
        copied = i + 1;
      } else if (i == marker || isSyntax(text, i)) {
        out.append(text, copied, i).append('\\');
        copied = i;
      }
    }
    return out.append(copied == 0 ? text : text.substring(copied));
  }

  /** Returns the text on one line, as a code span. */
  public static String code(String text) {
    String ticks = ticksAround(text, 1);
    String line = text.replace('\n', ' ').replace('\r', ' ');
    String pad = line.isEmpty() || line.startsWith("`") || line.endsWith("`") ? " " : "";
    return ticks + pad + line + pad + ticks;
  }

  /** Returns the text as a fenced block. */
  public static String fence(String language, String text) {
    String ticks = ticksAround(text, 3);
    return ticks + language + "\n" + text + "\n" + ticks;
  }

  /** Returns a link to an entry, or only its label where the name cannot stand in a wikilink. */
  public static String entryLink(EntryId id, String label) {
    return isPlain(id.toString(), "[]|#^\\\n`")
            && isPlain(label, "[]|\\\n`*<")
            && id.name().equals(id.name().strip())
        ? "[[" + id + "|" + label + "]]"
        : escape(label);
  }

  private static boolean isPlain(String text, String forbidden) {
    return text.chars().noneMatch(c -> forbidden.indexOf(c) >= 0);
  }

  /** Returns a run of backticks that is longer than any in the text. */
  public static String ticksAround(String text, int least) {
    int longest =
        text.indexOf('`') < 0
            ? 0
            : BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
    return "`".repeat(Math.max(least, longest + 1));
  }

  /** Returns an address that can stand between a link's parentheses, or in a raw attribute. */
  public static String destination(String address) {
    return UNSAFE_IN_ADDRESS
        .matcher(address)
        .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
  }

  private static boolean isSyntax(String text, int i) {
    return switch (text.charAt(i)) {
      case '\\', '`', '*', '[', ']', '<', '|', '~', '$' -> true;
      case ':' ->
          !isLetterOrDigit(text, i - 1) && EMOJI.matcher(text).region(i, text.length()).lookingAt();
      case '_' -> !isLetterOrDigit(text, i - 1) || !isLetterOrDigit(text, i + 1);
      case '&' -> i + 1 < text.length() && text.charAt(i + 1) != ' ';
      // A brace can start a directive's options, an attribute list or another tool's tag.
      case '{' ->
          isLetterOrDigit(text, i - 1) || BRACE.matcher(text).region(i, text.length()).lookingAt();
      case '^' -> !isLetterOrDigit(text, i - 1);
      case '#' -> !isLetterOrDigit(text, i + 1);
      case '=', '%' -> i + 1 < text.length() && text.charAt(i + 1) == text.charAt(i);
      default -> false;
    };
  }

  /** Returns the index of a character that would start a list, a quote or a rule, or -1. */
  private static int blockMarker(String text) {
    int i = 0;
    while (i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9') {
      i++;
    }
    if (i == text.length()) {
      return -1;
    }
    char c = text.charAt(i);
    boolean marks = (i == 0 ? "-+=:!?" : ".)").indexOf(c) >= 0 && !isLetterOrDigit(text, i + 1);
    return marks || (i == 0 && c == '>') ? i : -1;
  }

  private static boolean isLetterOrDigit(String text, int i) {
    return i >= 0 && i < text.length() && Character.isLetterOrDigit(text.charAt(i));
  }
}
