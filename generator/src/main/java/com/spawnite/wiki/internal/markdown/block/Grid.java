package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.SourceText;

/** The line {@code :::grid{columns=3}}. Its content is its later siblings, as an aside's is. */
public final class Grid extends LineBlock {
  /** Takes what follows the name on its line. */
  Grid(SourceText rest) {
    super(rest);
  }
}
