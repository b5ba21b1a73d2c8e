package com.spawnite.wiki.internal.manual.vitepress;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;

/** Its sidebar is code. */
public final class VitePress implements Flavour {
  @Override
  public boolean read(Manual manual) {
    return manual.noteCode(
        code -> code.contains("sidebar"),
        ".vitepress/config.js",
        ".vitepress/config.mjs",
        ".vitepress/config.ts",
        ".vitepress/config.mts");
  }
}
