package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.SourceText;

/** Obsidian's {@code ^[A note.]}, a footnote that is written where it is referred to. */
public record InlineFootnote(SourceText text, int at) implements Inline {
  // Without a bound, many unclosed notes would take quadratic time.
  private static final int DEEPEST_BRACKETS = 4;

  static boolean parse(InlineReader in, int at) {
    if (in.at(at + 1) != '[') {
      return false;
    }
    int depth = 1;
    int end = at + 2;
    // A regular expression such as ^[a-z] holds no words.
    boolean hasWords = false;
    while (depth > 0 && depth <= DEEPEST_BRACKETS && end < in.text.length()) {
      char c = in.at(end);
      depth += c == '[' ? 1 : c == ']' ? -1 : 0;
      hasWords |= c == ' ' || c == '.' || c > '~';
      end += c == '\\' ? 2 : 1;
    }
    return depth == 0
        && hasWords
        && "([+*{".indexOf(in.at(end)) < 0
        && in.take(
            at, end, new InlineFootnote(in.source.part(at + 2, end - 1), in.source.origin(at)));
  }
}
