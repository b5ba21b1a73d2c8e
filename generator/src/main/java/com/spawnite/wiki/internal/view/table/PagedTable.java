package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.EntryTable;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.List;

/**
 * A table, and where its further files lie.
 *
 * @param owner the page that shows its first rows
 * @param key tells it from the owner's other tables
 */
public record PagedTable(ComparisonTable table, Node owner, String key) {
  public static PagedTable of(Wiki wiki, KindNode kind) {
    return new PagedTable(ComparisonTable.of(wiki, kind), kind, "all");
  }

  /** Returns the table of one {@code ::entries} in a page. */
  static PagedTable of(Wiki wiki, EntryTable table, PageNode page, Hole hole) {
    return new PagedTable(
        ComparisonTable.of(wiki, table), page, "table" + hole.index() + partOf(page));
  }

  /** A template's parts share their entry's address, so their tables need keys of their own. */
  private static String partOf(PageNode page) {
    return page.owner() instanceof EntryNode entry && !page.equals(entry.page())
        ? "-" + entry.prose().indexOf(page)
        : "";
  }

  public int pageCount() {
    return Math.max(1, (table.rows().size() + NodeList.BOUND - 1) / NodeList.BOUND);
  }

  /** Returns the rows of a page, counted from 1. */
  List<EntryNode> rows(int page) {
    int end = Math.min(table.rows().size(), page * NodeList.BOUND);
    return table.rows().subList((page - 1) * NodeList.BOUND, end);
  }

  public OutputPath pageUrl(int page) {
    return page == 1 ? owner.url() : file("-" + page + ".html");
  }

  public OutputPath dataUrl() {
    return file(".js");
  }

  private OutputPath file(String ending) {
    return new OutputPath(
        SiteLayout.LISTS + "/tables/" + owner.url().withExtension(key).value() + ending);
  }
}
