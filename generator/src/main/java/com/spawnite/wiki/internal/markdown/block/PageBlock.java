package com.spawnite.wiki.internal.markdown.block;

import com.vladsch.flexmark.util.ast.Block;
import com.vladsch.flexmark.util.sequence.BasedSequence;

/** A block that one of our extensions adds to flexmark's tree. */
public abstract class PageBlock extends Block {
  private int end;

  /** Returns where in the page its last line ends. */
  public int end() {
    return end;
  }

  void extendTo(int offset) {
    end = offset;
  }

  @Override
  public BasedSequence[] getSegments() {
    return EMPTY_SEGMENTS;
  }
}
