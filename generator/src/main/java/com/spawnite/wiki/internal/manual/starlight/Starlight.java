package com.spawnite.wiki.internal.manual.starlight;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;

/** Its sidebar is code, or else comes from front matter. */
public final class Starlight implements Flavour {
  @Override
  public boolean read(Manual manual) {
    boolean isKnown =
        manual.noteCode(code -> code.contains("sidebar"), "astro.config.mjs", "astro.config.ts");
    if (isKnown) {
      manual.withheld.addUnderscored();
    }
    return isKnown;
  }
}
