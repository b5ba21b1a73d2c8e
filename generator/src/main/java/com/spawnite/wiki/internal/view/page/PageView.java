package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.view.table.TableView;
import java.util.List;

/** All that one page of the site shows. Its HTML and its Markdown twin are both written from it. */
public sealed interface PageView
    permits HomeView,
        KindView,
        EntryView,
        ApiView,
        GuideView,
        ListView,
        PageView.TablePage,
        PageView.NotFound {
  /** A page of a long table, after its first. */
  record TablePage(List<NavItem> crumbs, TableView table) implements PageView {}

  /** What a host shows for an address that has no page, with the pages that may be meant. */
  record NotFound(List<Node> meant) implements PageView {
    public NotFound() {
      this(List.of());
    }
  }
}
