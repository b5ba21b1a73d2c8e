package com.spawnite.wiki.internal.markdown.block;

import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.BlockParser;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.util.ast.Block;
import org.jspecify.annotations.Nullable;

/** Parses a block that holds whatever is indented by four columns under its first line. */
final class IndentedParser extends PageBlockParser {
  private static final int INDENT = 4;

  IndentedParser(PageBlock block) {
    super(block);
  }

  @Override
  public boolean isContainer() {
    return true;
  }

  @Override
  public boolean canContain(ParserState state, BlockParser parser, Block child) {
    return true;
  }

  @Override
  public @Nullable BlockContinue tryContinue(ParserState state) {
    if (state.isBlank()) {
      return BlockContinue.atIndex(state.getNextNonSpaceIndex());
    }
    return state.getIndent() >= INDENT ? BlockContinue.atColumn(state.getColumn() + INDENT) : null;
  }
}
