package com.spawnite.wiki.internal.widget.table;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.ProseMarkdown;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.EntryTable;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.graph.query.EntryQuery;
import com.spawnite.wiki.internal.graph.query.EntryTables;
import com.spawnite.wiki.internal.graph.query.PropertyPaths;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.view.table.LongTables;
import com.spawnite.wiki.internal.view.table.PagedTable;
import com.spawnite.wiki.internal.view.table.TableView;
import java.util.List;
import java.util.stream.Stream;

/** A table of a kind's entries. */
public final class TableWidget extends Widget {
  public TableWidget() {
    super("::entries[item]{where=\"slot=hand\" sort=\"-damage\"}", "where", "columns", "sort");
  }

  @Override
  protected Target resolve(Hole.Widget hole, Context context) {
    return context.withKind(hole, kind -> find(kind, hole, context));
  }

  private static Target find(KindNode kind, Hole.Widget hole, Context context) {
    String where = hole.options().get("where");
    EntryQuery query = EntryQuery.parse(where, hole.options().get("sort"));
    if (!query.isReadable()) {
      return context.broken(
          Code.INVALID_DIRECTIVE,
          "cannot read the condition " + where,
          () -> "put commas between conditions, as in where=\"slot=hand, price<100\"");
    }
    Wiki wiki = context.wiki();
    List<String> columns = EntryQuery.list(hole.options().get("columns"));
    for (String path : Stream.concat(columns.stream(), query.paths().stream()).toList()) {
      if (!EntryQuery.isOwnField(path)
          && !PropertyPaths.of(kind, wiki).has(path)
          && !kind.entries().isEmpty()) {
        return context.broken(
            Code.UNKNOWN_PROPERTY,
            "no " + kind.name() + " has the property " + path,
            () -> PropertyPaths.of(kind, wiki).hint(path));
      }
    }
    EntryTable table =
        wiki.shared(EntryTables.class, same -> new EntryTables()).find(kind, query, columns);
    return new Table(table, wiki, context.at().page(), hole);
  }

  private record Table(EntryTable table, Wiki wiki, PageNode page, Hole hole)
      implements WidgetOutput {
    @Override
    public void html(ProseHtml out) {
      out.raw(out.page.tableInProse(LongTables.of(wiki).find(table, page, hole)));
    }

    /**
     * A long table is whole in one twin. The others have its first rows, and a link to that one.
     */
    @Override
    public void markdown(TwinWriter out) {
      PagedTable paged = LongTables.of(wiki).find(table, page, hole);
      boolean isRepeat = LongTables.of(wiki).isRepeat(table, page, hole);
      ProseMarkdown.table(
          paged.table(), isRepeat ? new TableView(paged, 1).rows() : table.rows(), out);
      if (isRepeat) {
        String all =
            out.messages.get("all", out.messages.count("count.entries", table.rows().size()));
        out.raw("\n").link(all, out.address(paged.owner(), null)).raw("\n");
      }
    }
  }
}
