package com.spawnite.wiki.internal.markdown.scan;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Steps over the JavaScript in an MDX page. None of it is ever run. */
public final class JavaScript {
  private static final Set<String> EXPORTED =
      Set.of("const", "let", "var", "function", "async", "class", "default");

  private JavaScript() {}

  /** Returns the end of the {@code {…}} that opens here, or -1. */
  public static int expressionEnd(Lookahead ahead, int at) {
    String text = ahead.text();
    int limit = ahead.limit(at);
    int depth = 0;
    int i = at;
    do {
      char c = text.charAt(i);
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      i = tokenEnd(ahead, i, limit);
    } while (depth > 0 && i < limit);
    ahead.spend(i - at);
    return depth == 0 ? i : -1;
  }

  /**
   * Returns the end of the {@code import} or {@code export} statement that starts here, or -1 for a
   * sentence that merely starts with one of those words.
   */
  public static int statementEnd(Lookahead ahead, int at) {
    String text = ahead.text();
    int next = Chars.skipSpaces(text, at + "import".length());
    if (text.startsWith("export ", at)) {
      String word = text.substring(next, Chars.skipWord(text, next, ""));
      boolean declares = EXPORTED.contains(word) || "{*".indexOf(Chars.at(text, next)) >= 0;
      return declares ? balancedEnd(ahead, at) : -1;
    }
    int end = text.startsWith("import ", at) ? balancedEnd(ahead, at) : -1;
    int quote = next;
    while (quote < end && text.charAt(quote) != '"' && text.charAt(quote) != '\'') {
      quote++;
    }
    boolean namesModule =
        quote < end
            && (quote == next || text.startsWith("from", Chars.trimEnd(text, at, quote) - 4));
    return namesModule ? end : -1;
  }

  /** Returns the value of an expression that is just one string, or null for any other. */
  public static @Nullable String literal(String expression) {
    String code = expression.strip();
    if (code.length() < 2 || "'\"`".indexOf(code.charAt(0)) < 0) {
      return null;
    }
    char quote = code.charAt(0);
    StringBuilder value = new StringBuilder();
    for (int i = 1; i < code.length(); i++) {
      char c = code.charAt(i);
      if (c == quote) {
        return i == code.length() - 1 ? value.toString() : null;
      }
      if (c == '\\') {
        char escaped = Chars.at(code, ++i);
        if (escaped == 'u' || escaped == 'x') {
          value.append('\\');
        }
        c = escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
      }
      value.append(c);
    }
    return null;
  }

  private static int balancedEnd(Lookahead ahead, int at) {
    String text = ahead.text();
    int limit = ahead.limit(at);
    int depth = 0;
    int i = at;
    for (; i < limit; i = tokenEnd(ahead, i, limit)) {
      char c = text.charAt(i);
      if (c == '\n' && depth <= 0) {
        char last = text.charAt(Chars.trimEnd(text, at, i) - 1);
        boolean imported = text.charAt(at) == 'i' && (last == '"' || last == '\'');
        if (last == ';' || imported || Chars.endsLine(text, i + 1)) {
          break;
        }
      }
      depth += "{[(".indexOf(c) >= 0 ? 1 : "}])".indexOf(c) >= 0 ? -1 : 0;
    }
    ahead.spend(i - at);
    return depth <= 0 && Chars.at(text, i) == '\n' ? i : -1;
  }

  /** Steps over one character, or over a whole string or comment. */
  private static int tokenEnd(Lookahead ahead, int at, int limit) {
    String text = ahead.text();
    char c = text.charAt(at);
    if (c == '/' && Chars.at(text, at + 1) == '*') {
      return Math.max(at + 1, ahead.after("*/", at + 2));
    }
    if (c == '/' && Chars.at(text, at + 1) == '/' && Chars.isWhitespace(Chars.at(text, at - 1))) {
      int end = ahead.find("\n", at);
      return end < 0 ? text.length() : end;
    }
    // An apostrophe in an element's text opens no string.
    if (c == '`' || c == '"' || (c == '\'' && !Chars.isLetter(Chars.at(text, at - 1)))) {
      for (int i = at + 1; i < limit; i++) {
        char inner = text.charAt(i);
        if (inner == c) {
          return i + 1;
        } else if (inner == '\n' && c != '`') {
          return i;
        } else if (inner == '\\') {
          i++;
        }
      }
      return limit;
    }
    return at + 1;
  }
}
