package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.SourceText;

/** A block whose first line holds one text: a label, or what follows its marks. */
public abstract class LineBlock extends PageBlock {
  private final SourceText text;

  LineBlock(SourceText text) {
    this.text = text;
  }

  public SourceText text() {
    return text;
  }
}
