package com.spawnite.wiki.internal.markdown.block;

import com.vladsch.flexmark.parser.block.AbstractBlockParser;
import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/** Parses a block of one line. The parsers of longer blocks extend this class. */
class PageBlockParser extends AbstractBlockParser {
  private final PageBlock block;

  PageBlockParser(PageBlock block) {
    this.block = block;
  }

  @Override
  public PageBlock getBlock() {
    return block;
  }

  @Override
  public @Nullable BlockContinue tryContinue(ParserState state) {
    return null;
  }

  @Override
  public void closeBlock(ParserState state) {}

  /** Returns the position in the page of the line's next character that is no space. */
  static int contentStart(ParserState state) {
    return state.getLineStart() + state.getNextNonSpaceIndex();
  }

  static int lineEnd(ParserState state) {
    return state.getLineEndIndex() - state.getLineEolLength();
  }
}
