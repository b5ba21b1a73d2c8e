package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.path.Percent;

/** Keeps users' text as text in Markdown, with no more backslashes than that takes. */
final class MarkdownText {
  private MarkdownText() {}

  /** Returns the text on one line, safe at a line's start, in a link's label and in a cell. */
  static String escape(String text) {
    return escape(text, new StringBuilder(text.length() + 8)).toString();
  }

  static StringBuilder escape(String written, StringBuilder out) {
    String text = written.strip();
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

  /** Returns the text as a code span, whatever backticks it holds. */
  static String code(String text) {
    String line = text.replace('\n', ' ').replace('\r', ' ');
    String fence = "`";
    while (line.contains(fence)) {
      fence += "`";
    }
    return fence.length() == 1 ? fence + line + fence : fence + " " + line + " " + fence;
  }

  /** Returns an address that can stand between a link's parentheses, or in a raw attribute. */
  static String destination(String address) {
    StringBuilder out = new StringBuilder(address.length());
    for (int i = 0; i < address.length(); i++) {
      char c = address.charAt(i);
      if (c <= ' ' || "()<>\"'\\|".indexOf(c) >= 0) {
        out.append(Percent.encodePath(String.valueOf(c)));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  private static boolean isSyntax(String text, int i) {
    return switch (text.charAt(i)) {
      case '\\', '`', '*', '[', ']', '<', '|', '~' -> true;
      case '_' -> !isLetterOrDigit(text, i - 1) || !isLetterOrDigit(text, i + 1);
      case '&' -> i + 1 < text.length() && text.charAt(i + 1) != ' ';
      case '#' -> !isLetterOrDigit(text, i + 1);
      default -> false;
    };
  }

  /** Returns where the character is that would start a list, a quote or a rule, or else -1. */
  private static int blockMarker(String text) {
    int i = 0;
    while (i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9') {
      i++;
    }
    if (i == text.length()) {
      return -1;
    }
    char c = text.charAt(i);
    boolean marks = (i == 0 ? "-+=" : ".)").indexOf(c) >= 0 && !isLetterOrDigit(text, i + 1);
    return marks || (i == 0 && c == '>') ? i : -1;
  }

  private static boolean isLetterOrDigit(String text, int i) {
    return i >= 0 && i < text.length() && Character.isLetterOrDigit(text.charAt(i));
  }
}
