package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.problem.Code;
import java.util.List;

/** Parses the directives that can stand inside a sentence, and reports those that cannot. */
final class DirectiveSyntax {
  private static final List<String> BLOCK_DIRECTIVES = List.of("::entries", "::map");
  static final String VALUE = ":value";

  private DirectiveSyntax() {}

  /** Parses {@code :value[entry]{path}} and {@code :value{path}}. */
  static boolean parseValue(InlineReader in, int at) {
    String text = in.text;
    int open = at + VALUE.length();
    if (!text.startsWith(VALUE, at) || (in.at(open) != '[' && in.at(open) != '{')) {
      return false;
    }
    boolean named = in.at(open) == '[';
    int brace = named ? Chars.skipTo(text, open + 1, "[]\n") + 1 : open;
    boolean opened = in.at(brace) == '{' && (!named || in.at(brace - 1) == ']');
    int close = opened ? Chars.skipTo(text, brace + 1, "{}\n") : -1;
    String path = in.at(close) == '}' ? text.substring(brace + 1, close).strip() : "";
    if (path.isEmpty()) {
      // Text such as key:value[0] is not meant as a directive, so it gets no warning.
      if (!Chars.isAlphanumeric(in.at(at - 1))) {
        in.page.report(
            Code.INVALID_DIRECTIVE,
            in.source.origin(at),
            ":value names no property",
            "write it as :value[item:potion]{use.cooldownSeconds}");
      }
      return false;
    }
    String entry = named ? text.substring(open + 1, brace - 1).strip() : "";
    Range written = in.source.origin(at, close + 1);
    return in.take(at, close + 1, new Inline.Value(entry.isEmpty() ? null : entry, path, written));
  }

  /** Reports an {@code ::entries} or a {@code ::map} inside a sentence, and leaves it as text. */
  static boolean reportMisplaced(InlineReader in, int at) {
    if (in.at(at + 1) == ':' && Chars.isWhitespace(in.at(at - 1))) {
      for (String name : BLOCK_DIRECTIVES) {
        if (in.text.startsWith(name, at) && in.at(at + name.length()) == '[') {
          in.page.report(
              Code.INVALID_DIRECTIVE,
              in.source.origin(at),
              name + " is not alone on its line",
              "give it a line of its own, or put it in backticks to show it as text");
        }
      }
    }
    return false;
  }
}
