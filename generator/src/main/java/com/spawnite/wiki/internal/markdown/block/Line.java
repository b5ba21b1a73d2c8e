package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockParser;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.MatchedBlockParser;
import com.vladsch.flexmark.parser.block.ParserState;

/**
 * What is left of a line where a block may start.
 *
 * @param start the position in the page of its first character that is no space
 * @param end the position of its line end
 */
record Line(Blocks blocks, ParserState state, MatchedBlockParser matched, int start, int end) {
  PageSource page() {
    return blocks.page();
  }

  String text() {
    return blocks.page().text();
  }

  boolean interruptsParagraph() {
    return matched.getBlockParser().isParagraphParser();
  }

  SourceText rest(int from) {
    return SourceText.of(text(), from, end);
  }

  /** Starts a block that takes this line and no more. */
  BlockStart leaf(PageBlock block) {
    return open(new PageBlockParser(block), end);
  }

  /** Starts a block whose content starts at this position in the page. */
  BlockStart open(BlockParser parser, int content) {
    if (parser.getBlock() instanceof PageBlock block) {
      block.setChars(state.getLine());
      block.extendTo(end);
    }
    return BlockStart.of(parser).atIndex(content - state.getLineStart());
  }
}
