package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.ArrayList;
import java.util.List;

/** A Markdown twin of each page, and {@code llms.txt}. */
public final class TwinEmitter implements Emitter {
  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    if (!wiki.edition().hasTwins()) {
      return List.of();
    }
    Twins twins = new Twins(wiki);
    List<SiteFile> files = new ArrayList<>();
    files.add(SiteFile.text(LlmsText.PATH, () -> LlmsText.of(wiki, twins)));
    files.add(SiteFile.text(Twins.HOME, twins::home));
    for (Node node : twins.nodes()) {
      if (!(node instanceof PageNode page && page.role() == PageNode.Role.MANUAL)) {
        files.add(SiteFile.text(Twins.pathOf(node), () -> twins.of(node)));
      }
    }
    return files;
  }
}
