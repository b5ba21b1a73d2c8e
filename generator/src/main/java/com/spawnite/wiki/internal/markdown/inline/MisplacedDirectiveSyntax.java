package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.problem.Code;
import java.util.List;

/** Reports an {@code ::entries} or a {@code ::map} inside a sentence, and leaves it as text. */
final class MisplacedDirectiveSyntax implements InlineSyntax {
  private static final List<String> NAMES = List.of("::entries", "::map");

  @Override
  public String triggers() {
    return ":";
  }

  @Override
  public boolean parse(InlineReader in, int at) {
    if (in.at(at + 1) == ':' && Chars.isWhitespace(in.at(at - 1))) {
      for (String name : NAMES) {
        if (in.text.startsWith(name, at) && in.at(at + name.length()) == '[') {
          in.page.report(
              Code.INVALID_DIRECTIVE,
              in.excerpt.origin(at),
              name + " is not alone on its line",
              "give it a line of its own, or put it in backticks to show it as text");
        }
      }
    }
    return false;
  }
}
