package com.spawnite.wiki.internal.base;

import com.spawnite.wiki.api.EntryId;

/** Keeps users' text as text in Markdown, ours and other sites' alike. */
public final class MarkdownText {
  private static final String ALWAYS = "\\`*[]<>|~$";
  private static final String AT_LINE_START = "#+-=:!?";

  private MarkdownText() {}

  /** Returns the text with a backslash before all that could start markup. */
  public static String escape(String text) {
    StringBuilder out = new StringBuilder(text.length() + 8);
    boolean lineStart = true;
    boolean onlyDigits = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      char before = i == 0 ? ' ' : text.charAt(i - 1);
      char after = i + 1 < text.length() ? text.charAt(i + 1) : ' ';
      boolean isMarkup =
          ALWAYS.indexOf(c) >= 0
              || (lineStart && AT_LINE_START.indexOf(c) >= 0)
              || (onlyDigits && (c == '.' || c == ')') && Character.isWhitespace(after))
              || (c == '_'
                  && !(Character.isLetterOrDigit(before) && Character.isLetterOrDigit(after)))
              || ((c == '=' || c == '%') && (after == c || before == c))
              || (c == '&' && !Character.isWhitespace(after))
              || (c == '{' && (after == '#' || Character.isLetter(before)));
      if (isMarkup) {
        out.append('\\');
      }
      out.append(c);
      onlyDigits = (lineStart || onlyDigits) && c >= '0' && c <= '9';
      lineStart = c == '\n' || (lineStart && (c == ' ' || c == '\t'));
    }
    return out.toString();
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
        : escape(label.replace('\n', ' '));
  }

  private static boolean isPlain(String text, String forbidden) {
    return text.chars().noneMatch(c -> forbidden.indexOf(c) >= 0);
  }

  private static String ticksAround(String text, int least) {
    int longest = 0;
    int run = 0;
    for (int i = 0; i < text.length(); i++) {
      run = text.charAt(i) == '`' ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return "`".repeat(Math.max(least, longest + 1));
  }
}
