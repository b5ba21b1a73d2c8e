package com.spawnite.wiki.internal.format;

/**
 * Takes the document type out of an XML file. Told to skip one, the JDK's parser stumbles over
 * brackets and emoji in it, prints to standard error, and drops entities from attributes unasked.
 */
final class XmlProlog {
  private XmlProlog() {}

  /** Returns the text with white space in place of its document type, so that lines still match. */
  static String withoutDoctype(String text, ParseContext context) {
    int start = 0;
    while (start < text.length() && !text.startsWith("<!DOCTYPE", start)) {
      int next = afterRemark(text, start);
      if (next == start && !Character.isWhitespace(text.charAt(start))) {
        return text;
      }
      start = Math.max(next, start + 1);
    }
    if (start == text.length()) {
      return text;
    }
    int open = 0;
    for (int at = start; at < text.length(); ) {
      char c = text.charAt(at);
      int next =
          c == '"' || c == '\'' ? after(text, String.valueOf(c), at + 1) : afterRemark(text, at);
      if (next == at) {
        next++;
        open += c == '<' ? 1 : c == '>' ? -1 : 0;
      }
      at = next;
      if (open == 0) {
        return text.substring(0, start)
            + text.substring(start, at).replaceAll("[^\n]", " ")
            + text.substring(at);
      }
    }
    int line = 1 + (int) text.chars().limit(start).filter(c -> c == '\n').count();
    throw context.syntax(
        line, 0, "the DOCTYPE is never closed", "close it, or remove it: it is not read");
  }

  /** Steps over a comment or a processing instruction, if one starts here. */
  private static int afterRemark(String text, int at) {
    return text.startsWith("<!--", at)
        ? after(text, "-->", at + 4)
        : text.startsWith("<?", at) ? after(text, "?>", at) : at;
  }

  private static int after(String text, String closer, int from) {
    int found = text.indexOf(closer, from);
    return found < 0 ? text.length() : found + closer.length();
  }
}
