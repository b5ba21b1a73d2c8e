package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.SourceText;

/** The line {@code :::grid{columns=3}}. Its content is its later siblings, as an aside's is. */
public final class Grid extends PageBlock {
  private final SourceText rest;

  Grid(SourceText rest) {
    this.rest = rest;
  }

  /** Returns what follows the name on its line. */
  public String rest() {
    return rest.text();
  }
}
