package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Escapes;

/** Parses backslash escapes, character references and line ends. */
final class EscapeSyntax {

  private EscapeSyntax() {}

  static boolean parse(InlineReader in, int at) {
    char c = in.at(at);
    if (c == '&') {
      int end = Escapes.referenceEnd(in.text, at);
      return end > 0 && in.take(at, end, new Inline.Text(Escapes.reference(in.text, at, end)));
    }
    if (c == '\n') {
      int spaces = at;
      while (spaces > in.textStart() && Chars.isSpace(in.at(spaces - 1))) {
        spaces--;
      }
      if (at - spaces >= 2 && in.text.startsWith("  ", at - 2)) {
        return in.take(spaces, at + 1, new Inline.Break());
      }
      return spaces < at && in.take(spaces, at + 1, new Inline.Text("\n"));
    }
    char next = in.at(at + 1);
    if (next == '\n') {
      return at + 1 < in.text.length() && in.take(at, at + 2, new Inline.Break());
    }
    return Chars.isPunctuation(next) && in.take(at, at + 2, new Inline.Text(String.valueOf(next)));
  }
}
