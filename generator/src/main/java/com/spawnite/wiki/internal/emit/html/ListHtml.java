package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Html;
import com.spawnite.wiki.internal.base.Words;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.page.Header;
import com.spawnite.wiki.internal.view.page.Summaries;

/** Writes lists of entries and pages as tiles. */
final class ListHtml {
  private final StringBuilder out = new StringBuilder();
  private final Links links;
  private final boolean withSummaries;

  private ListHtml(Links links, boolean withSummaries) {
    this.links = links;
    this.withSummaries = withSummaries;
  }

  /** Returns a list up to its bound, then a link to the rest; an empty string for an empty one. */
  static String of(NodeList list, Links links) {
    return new ListHtml(links, true).bounded(list);
  }

  /**
   * Returns such a list of titles alone, for what nearly every page carries; previews tell more.
   */
  static String brief(NodeList list, Links links) {
    return new ListHtml(links, false).bounded(list);
  }

  /** Returns a stretch of a list. */
  static String of(NodeList list, int from, int to, Links links) {
    ListHtml html = new ListHtml(links, true);
    html.tiles(list, from, Math.min(to, list.size()));
    return html.out.toString();
  }

  /** Returns the start of a kind's entries, the engine's unused ones folded, then a link to all. */
  static String ofKind(KindNode kind, NodeList list, int most, OutputPath all, Links links) {
    int count = Math.min(list.size(), most);
    int used = 0;
    while (used < count && kind.entries().get(used).tier() != Tier.UNUSED) {
      used++;
    }
    ListHtml html = new ListHtml(links, true);
    html.tiles(list, 0, used);
    if (used < count) {
      html.out
          .append("<details class=\"unused\" id=\"sw:unused:")
          .append(Percent.encodePath(kind.name()));
      html.out
          .append("\" data-fold><summary>")
          .append(list.size() - used)
          .append(" more from the engine</summary>");
      html.tiles(list, used, count);
      html.out.append("</details>");
    }
    if (count < list.size()) {
      html.more(all, "All " + Words.count(list.size(), "entry"));
    }
    return html.out.toString();
  }

  /** Appends a node's title, and what tells it from its neighbours. */
  static void label(MapNode node, StringBuilder out) {
    Html.escape(node.title(), out.append("<b>")).append("</b>");
    if (node.name() != null) {
      Html.escape(node.name(), out.append(" <code>")).append("</code>");
    }
    if (node.kind() != null) {
      Html.escape(node.kind(), out.append(" <small>")).append("</small>");
    }
    if (node.note() != null) {
      Html.escape(node.note(), out.append(" <i>")).append("</i>");
    }
  }

  private String bounded(NodeList list) {
    tiles(list, 0, Math.min(list.size(), NodeList.BOUND));
    MapGroup.Rest rest = list.after(NodeList.BOUND);
    if (rest != null) {
      more(rest.url(), rest.count() + " more");
    }
    return out.toString();
  }

  private void tiles(NodeList list, int from, int to) {
    if (from < to) {
      out.append("<ul class=\"tiles\">");
      for (int i = from; i < to; i++) {
        tile(list.nodes().apply(i));
      }
      out.append("</ul>");
    }
  }

  private void tile(MapNode node) {
    OutputPath url = node.url();
    out.append(url == null ? "<li><div" : "<li><a href=\"" + links.to(url, node.anchor()) + "\"");
    out.append(
        node.tier() == null
            ? " class=\"tile\">"
            : node.tier() == Tier.GAME ? " class=\"tile game\">" : " class=\"tile engine\">");
    EntryNode entry = node.entry();
    String picture = entry == null ? null : links.address(entry.image());
    if (picture != null) {
      out.append("<img alt=\"\" loading=\"lazy\" src=\"").append(picture).append("\">");
    }
    label(node, out.append("<span class=\"tile-title\">"));
    if (entry != null) {
      marks(entry);
    }
    out.append("</span>");
    String summary = withSummaries ? Summaries.of(node.subject()) : "";
    if (!summary.isEmpty()) {
      Html.escape(summary, out.append(" <span class=\"tile-text\">")).append("</span>");
    }
    out.append(url == null ? "</div></li>" : "</a></li>");
  }

  private void marks(EntryNode entry) {
    Wiki.Change change = links.wiki().change(entry);
    if (change != null) {
      Header.Badge badge = Header.Badge.of(change);
      out.append(" <span class=\"badge badge-")
          .append(badge.style())
          .append("\">")
          .append(badge.label())
          .append("</span>");
    }
    int users = entry.entry().usedBy().size();
    if (users > 0) {
      out.append(" <span class=\"users\">").append(Words.count(users, "entity")).append("</span>");
    }
  }

  private void more(OutputPath url, String label) {
    out.append("<p><a class=\"onward\" href=\"")
        .append(links.to(url, null))
        .append("\">")
        .append(label)
        .append("</a></p>");
  }
}
