package com.spawnite.wiki.internal.manual.mdbook;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;

/** Reads {@code SUMMARY.md}. */
public final class MdBook implements Flavour {
  @Override
  public boolean read(Manual manual) {
    return manual.readList("SUMMARY.md", this);
  }
}
