package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import java.util.HashMap;

/** Parses code between two runs of backticks of the same length. */
final class CodeSpanSyntax {

  private CodeSpanSyntax() {}

  static boolean parse(InlineReader in, int at) {
    int start = Chars.skipRun(in.text, at, '`');
    int length = start - at;
    int close = partner(in, start, length);
    if (close < 0) {
      return in.pass(start);
    }
    String code = in.text.substring(start, close).replace('\n', ' ');
    if (code.startsWith(" ") && code.endsWith(" ") && Chars.skipRun(code, 0, ' ') < code.length()) {
      code = code.substring(1, code.length() - 1);
    }
    return in.take(at, close + length, new Inline.CodeSpan(code, in.source.origin(at)));
  }

  private static int partner(InlineReader in, int from, int length) {
    String text = in.text;
    if (in.lastBackticks != null && in.lastBackticks.getOrDefault(length, -1) < from) {
      return -1;
    }
    int end;
    for (int run = text.indexOf('`', from); run >= 0; run = text.indexOf('`', end)) {
      end = Chars.skipRun(text, run, '`');
      if (end - run == length) {
        return run;
      }
    }
    in.lastBackticks = new HashMap<>();
    for (int run = text.indexOf('`', from); run >= 0; run = text.indexOf('`', end)) {
      end = Chars.skipRun(text, run, '`');
      in.lastBackticks.put(end - run, run);
    }
    return -1;
  }
}
