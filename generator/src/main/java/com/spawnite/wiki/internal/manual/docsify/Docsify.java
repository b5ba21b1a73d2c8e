package com.spawnite.wiki.internal.manual.docsify;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;

/** Reads {@code _sidebar.md}. */
public final class Docsify implements Flavour {
  @Override
  public boolean read(Manual manual) {
    return manual.readList("_sidebar.md", this);
  }
}
