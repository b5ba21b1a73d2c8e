package com.spawnite.wiki.internal.markdown.block;

import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** One way to start a block. */
interface BlockSyntax {
  /** Returns the characters that its first line can start with. */
  String triggers();

  @Nullable BlockStart tryStart(Line line);
}
