package com.spawnite.wiki.internal.manual.github;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import java.util.Set;

/** Reads {@code _Sidebar.md}. */
public final class GitHubWiki implements Flavour {
  @Override
  public boolean read(Manual manual) {
    boolean isKnown = manual.readList("_Sidebar.md", this) || manual.has("_Footer.md");
    if (isKnown) {
      manual.addresses((page, front) -> page.stem().replace(' ', '-') + "/");
    }
    return isKnown;
  }

  @Override
  public String name() {
    return "github_wiki";
  }

  @Override
  public Set<PageInput.Quirk> quirks() {
    return Set.of(PageInput.Quirk.LABEL_FIRST);
  }
}
