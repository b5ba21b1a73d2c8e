package com.spawnite.wiki.internal.emit.html.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.List;

/**
 * A table, and where its further files lie.
 *
 * @param owner the page that shows its first rows
 * @param key tells it from the owner's other tables
 */
record PagedTable(ComparisonTable table, Node owner, String key) {
  int pageCount() {
    return Math.max(1, (table.rows().size() + NodeList.BOUND - 1) / NodeList.BOUND);
  }

  /** Returns the rows of a page, counted from 1. */
  List<EntryNode> rows(int page) {
    int end = Math.min(table.rows().size(), page * NodeList.BOUND);
    return table.rows().subList((page - 1) * NodeList.BOUND, end);
  }

  OutputPath pageUrl(int page) {
    return page == 1 ? owner.url() : file("-" + page + ".html");
  }

  OutputPath dataUrl() {
    return file(".js");
  }

  private OutputPath file(String ending) {
    return new OutputPath(
        SiteLayout.LISTS + "/tables/" + owner.url().withExtension(key).value() + ending);
  }
}
