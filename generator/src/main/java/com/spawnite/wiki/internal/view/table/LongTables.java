package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryTable;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tables that are longer than a page. Those with the same rows and columns share their files.
 */
public final class LongTables {
  private final Wiki wiki;
  private final Map<EntryTable, PagedTable> distinct = new LinkedHashMap<>();

  /** Equal queries share one target, so a look-up by identity saves comparing their rows. */
  private final IdentityHashMap<EntryTable, PagedTable> byTarget = new IdentityHashMap<>();

  private LongTables(Wiki wiki) {
    this.wiki = wiki;
    for (KindNode kind : wiki.kinds()) {
      PagedTable table = PagedTable.of(wiki, kind);
      if (table.pageCount() > 1 && !table.table().columns().isEmpty()) {
        distinct.put(new EntryTable(kind, kind.entries(), List.of()), table);
      }
    }
    Stream.concat(
            wiki.pages().stream(), wiki.entries().stream().flatMap(entry -> entry.prose().stream()))
        .distinct()
        // The twin of a manual's page is its source, which cannot hold the rows for other twins.
        .sorted(Comparator.comparing(page -> page.role() == PageNode.Role.MANUAL))
        .forEach(this::addTablesOf);
  }

  public static LongTables of(Wiki wiki) {
    return wiki.shared(LongTables.class, LongTables::new);
  }

  public Collection<PagedTable> all() {
    return distinct.values();
  }

  /** Returns the table of one {@code ::entries}, which another page may own. */
  public PagedTable find(EntryTable table, PageNode page, Hole hole) {
    PagedTable shared = byTarget.get(table);
    return shared != null ? shared : PagedTable.of(wiki, table, page, hole);
  }

  /** Tells whether the table of one {@code ::entries} is written whole somewhere else. */
  public boolean isRepeat(EntryTable table, PageNode page, Hole hole) {
    return !find(table, page, hole)
        .dataUrl()
        .equals(PagedTable.of(wiki, table, page, hole).dataUrl());
  }

  private void addTablesOf(PageNode page) {
    for (Hole hole : page.page().holes()) {
      EntryTable table = page.target(hole) instanceof Target.Shown widget ? widget.table() : null;
      if (table != null && table.rows().size() > NodeList.BOUND) {
        PagedTable own = PagedTable.of(wiki, table, page, hole);
        byTarget.computeIfAbsent(table, key -> distinct.computeIfAbsent(key, absent -> own));
      }
    }
  }
}
