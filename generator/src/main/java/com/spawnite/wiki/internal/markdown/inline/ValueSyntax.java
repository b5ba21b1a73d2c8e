package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.problem.Code;

/** {@code :value[entry]{path}} and {@code :value{path}}. */
final class ValueSyntax implements InlineSyntax {
  static final String NAME = ":value";

  @Override
  public String triggers() {
    return ":";
  }

  @Override
  public boolean parse(InlineReader in, int at) {
    String text = in.text;
    int open = at + NAME.length();
    if (!text.startsWith(NAME, at) || (in.at(open) != '[' && in.at(open) != '{')) {
      return false;
    }
    boolean named = in.at(open) == '[';
    int brace = named ? Chars.skipTo(text, open + 1, "[]\n") + 1 : open;
    boolean opened = in.at(brace) == '{' && (!named || in.at(brace - 1) == ']');
    int close = opened ? Chars.skipTo(text, brace + 1, "{}\n") : -1;
    String path = in.at(close) == '}' ? text.substring(brace + 1, close).strip() : "";
    if (path.isEmpty()) {
      // In key:value[0] nobody meant a directive.
      if (!Chars.isAlphanumeric(in.at(at - 1))) {
        in.page.report(
            Code.INVALID_DIRECTIVE,
            in.excerpt.origin(at),
            ":value names no property",
            "write it as :value[item:potion]{use.cooldownSeconds}");
      }
      return false;
    }
    String entry = named ? text.substring(open + 1, brace - 1).strip() : "";
    Range written = in.excerpt.origin(at, close + 1);
    return in.take(at, close + 1, new Inline.Value(entry.isEmpty() ? null : entry, path, written));
  }
}
