package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.graph.query.Trees;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.view.article.Gallery;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.table.PagedTable;
import com.spawnite.wiki.internal.view.table.TableView;
import org.jspecify.annotations.Nullable;

/**
 * A kind's page.
 *
 * @param excerpt the start of the manual's page, which is shown where there is no introduction
 * @param table null where the entries have nothing to compare
 */
public record KindView(
    KindNode kind,
    Header header,
    PageMap map,
    @Nullable PageNode introduction,
    @Nullable Excerpt excerpt,
    Target.@Nullable Internal manual,
    EntryList entries,
    Gallery gallery,
    @Nullable Tree tree,
    @Nullable TableView table)
    implements PageView {
  /** About three lines of prose, in characters of HTML. */
  private static final int SHORT_INTRODUCTION = 400;

  public static KindView of(KindNode kind, Views views) {
    PageNode introduction = kind.introduction();
    boolean isBlank =
        introduction != null
            && introduction.page().body().isEmpty()
            && introduction.page().titleAnchor() == null;
    Reference reference = kind.reference();
    PagedTable table = PagedTable.of(views.wiki(), kind);
    return new KindView(
        kind,
        Header.of(kind, views.wiki()),
        views.maps().of(kind),
        isBlank ? null : introduction,
        reference == null ? null : Excerpt.of(reference),
        reference == null
            ? null
            : new Target.Internal(reference.page(), Excerpt.anchorOf(reference)),
        EntryList.of(kind, NodeList.BOUND, views.maps().groups().of(kind).pageUrl(1), views),
        Gallery.of(kind, views.maps().groups(), views.wiki()),
        Trees.ofKind(views.wiki(), kind),
        table.table().columns().isEmpty() ? null : new TableView(table, 1));
  }

  /**
   * Tells whether the introduction would push the table off the first screen, and so follows it.
   */
  public boolean tableFirst() {
    return table != null
        && introduction != null
        && introduction.page().body().parts().stream().mapToLong(KindView::lengthOf).sum()
            > SHORT_INTRODUCTION;
  }

  /** Tells whether the numbers matter more than the pictures, since there are few of those. */
  public boolean opensAsTable() {
    return kind.style().properties().values().stream().anyMatch(style -> style.better() != 0)
        || kind.entries().stream().filter(entry -> entry.image() != null).count() * 2
            < kind.entries().size();
  }

  /** Tells whether the tiles say more than the table's names do. */
  public boolean entriesOpen() {
    return table == null || table.rows().stream().anyMatch(row -> !Summaries.of(row).isEmpty());
  }

  private static int lengthOf(Fragment.Part part) {
    if (part instanceof Fragment.Text text) {
      return text.text().length();
    }
    boolean isInline =
        part instanceof Hole.Widget widget
            ? !widget.syntax().isBlock()
            : !(part instanceof Hole.Embed || part instanceof Hole.Media);
    return isInline ? 10 : SHORT_INTRODUCTION;
  }
}
