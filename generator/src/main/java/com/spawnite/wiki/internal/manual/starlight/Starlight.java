package com.spawnite.wiki.internal.manual.starlight;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.markdown.Anchors;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.stream.Collectors;

/** Its sidebar is code, or else comes from front matter. */
public final class Starlight implements Flavour {
  @Override
  public boolean read(Manual manual) {
    boolean isKnown =
        manual.noteCode(code -> code.contains("sidebar"), "astro.config.mjs", "astro.config.ts");
    if (isKnown) {
      manual.withheld.addUnderscored();
      manual.addresses(
          (page, front) ->
              front.slug() != null
                  ? front.slug() + "/"
                  : new SourcePath(Tool.Addressing.asFolder(page))
                      .names().stream()
                          .map(name -> name.isEmpty() ? "" : Anchors.slug(name))
                          .collect(Collectors.joining("/", "", "/")));
    }
    return isKnown;
  }
}
