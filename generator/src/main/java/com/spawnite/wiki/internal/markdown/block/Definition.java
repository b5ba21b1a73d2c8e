package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.util.ast.Node;
import org.jspecify.annotations.Nullable;

/** One definition in a definition list, written {@code : text} under its term. */
public final class Definition extends PageBlock {
  private Definition() {}

  static @Nullable BlockStart tryStart(Line line) {
    Node open = line.matched().getBlockParser().getBlock();
    Node before = line.interruptsParagraph() ? open : open.getLastChild();
    return Chars.isSpace(Chars.at(line.text(), line.start() + 1))
            && !Chars.endsLine(line.text(), line.start() + 1)
            && (before instanceof Paragraph || before instanceof Definition)
        ? line.open(
            new IndentedParser(new Definition()), Chars.skipSpaces(line.text(), line.start() + 1))
        : null;
  }
}
