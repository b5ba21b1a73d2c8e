package com.spawnite.wiki.internal.manual.jekyll;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;

/** Reads {@code _config.yml}. */
public final class Jekyll implements Flavour {
  @Override
  public boolean read(Manual manual) {
    SourcePath file = manual.near("_config.yml", "_config.yaml").stream().findFirst().orElse(null);
    if (file == null || !file.parent().equals(manual.top)) {
      return false;
    }
    DataNode config = manual.data(file);
    manual.withheld.addPartials(List.of("/_*/", "!/_posts/"));
    DataNode collections = config.get("collections");
    for (DataNode collection :
        collections.isObject() ? collections.fields() : List.<DataNode>of()) {
      if (collection.get("output").flag(false)) {
        manual.withheld.addPartials(List.of("!/_" + collection.key() + "/"));
      }
    }
    manual.withheld.addDrafts(
        config.get("exclude").texts().stream().map(path -> "/" + path).toList());
    return true;
  }
}
