package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.problem.Code;
import java.util.List;

/** Parses the directives that can stand inside a sentence, and reports those that cannot. */
final class DirectiveSyntax {
  private static final List<String> BLOCK_DIRECTIVES =
      List.of("::entries", "::include", "::map", "::tree");
  static final String VALUE = ":value";
  static final String ENTRY = ":entry[";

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

  /** Parses {@code :entry[entry]}, with or without {@code {amount=2}}. */
  static boolean parseEntry(InlineReader in, int at) {
    String text = in.text;
    if (!text.startsWith(ENTRY, at)) {
      return false;
    }
    int open = at + ENTRY.length() - 1;
    int brace = LinkSyntax.delimitedEnd(text, open, ']', "[\n");
    String entry = brace < 0 ? "" : Escapes.unescape(text.substring(open + 1, brace - 1).strip());
    // Text such as map:entry[0] is not meant as a directive.
    if (Chars.isAlphanumeric(in.at(at - 1)) && !entry.contains(":")) {
      return false;
    }
    int end = in.at(brace) == '{' ? LinkSyntax.delimitedEnd(text, brace, '}', "{\n") : brace;
    if (entry.isEmpty() || end < 0) {
      in.page.report(
          Code.INVALID_DIRECTIVE,
          in.source.origin(at),
          entry.isEmpty() ? ":entry names no entry" : "the { after :entry is never closed",
          "write it as :entry[item:rope]{amount=2}");
      return false;
    }
    String options = end == brace ? "" : text.substring(brace + 1, end - 1);
    return in.take(at, end, new Inline.Entry(entry, options, in.source.origin(at, end)));
  }

  /** Reports a block's directive inside a sentence, and leaves it as text. */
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
