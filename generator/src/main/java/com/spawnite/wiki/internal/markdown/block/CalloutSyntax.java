package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.ast.BlockQuote;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** GitHub's alert and Obsidian's callout: a quote that starts with {@code [!type]+ Title}. */
final class CalloutSyntax implements BlockSyntax {
  @Override
  public String triggers() {
    return "[";
  }

  @Override
  public @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    if (!text.startsWith("[!", line.start())
        || !(line.matched().getBlockParser().getBlock() instanceof BlockQuote quote)
        || quote.hasChildren()) {
      return null;
    }
    int close = Chars.skipTo(text, line.start() + 2, "[]\n");
    int typeEnd = Chars.skipTo(text, line.start() + 2, "|[]\n");
    char next = Chars.at(text, close + 1);
    if (Chars.at(text, close) != ']' || typeEnd == line.start() + 2 || next == '(') {
      return null;
    }
    Aside.Fold fold =
        next == '+' ? Aside.Fold.OPEN : next == '-' ? Aside.Fold.CLOSED : Aside.Fold.NEVER;
    SourceText title = line.rest(close + (fold == Aside.Fold.NEVER ? 1 : 2));
    String type = text.substring(line.start() + 2, typeEnd).strip();
    return line.leaf(new Aside(Aside.Form.CALLOUT, type, title.isEmpty() ? null : title, fold));
  }
}
