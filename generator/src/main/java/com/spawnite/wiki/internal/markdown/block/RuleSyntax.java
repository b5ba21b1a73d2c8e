package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.core.ThematicBreakParser;
import org.jspecify.annotations.Nullable;

/** A thematic break. Flexmark's pattern for it recurses once for each mark on the line. */
final class RuleSyntax {

  private RuleSyntax() {}

  static @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    char mark = text.charAt(line.start());
    int marks = 0;
    for (int i = line.start(); i < line.end(); i = Chars.skipSpaces(text, i + 1)) {
      if (text.charAt(i) != mark) {
        return null;
      }
      marks++;
    }
    return marks < 3
        ? null
        : line.open(new ThematicBreakParser(line.state().getLine()), line.end());
  }
}
