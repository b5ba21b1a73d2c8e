package com.spawnite.wiki.internal.view.map;

/** Keeps users' text as text in Mermaid's language. */
final class MermaidText {
  private MermaidText() {}

  /** Appends a label, with all that Mermaid could read as syntax written as its entity codes. */
  static StringBuilder escape(String text, StringBuilder out) {
    if (text.isBlank()) {
      return out.append("#160;");
    }
    for (int i = 0; i < text.length(); i++) {
      if (isPlain(text, i)) {
        out.append(text.charAt(i));
      } else {
        char c = text.charAt(i);
        out.append('#').append(c < ' ' ? ' ' : (int) c).append(';');
      }
    }
    return out;
  }

  private static boolean isPlain(String text, int i) {
    char c = text.charAt(i);
    return switch (c) {
      // Mermaid takes any line that holds "direction LR" for that statement.
      case ' ' -> !text.regionMatches(true, i - 9, "direction", 0, 9);
      // At the start of a label, these could begin a Markdown list.
      case '-', '+' -> i > 0 ? text.charAt(i - 1) != c : !text.startsWith(" ", 1);
      case '.', ')' -> !text.startsWith(" ", i + 1);
      case '(', ',', '/', '?', '!' -> true;
      // The first two make up Mermaid's own stand-ins for entity codes.
      case '°', '¶', '\u2028', '\u2029' -> false;
      default -> c > 0x9f || Character.isLetterOrDigit(c);
    };
  }
}
