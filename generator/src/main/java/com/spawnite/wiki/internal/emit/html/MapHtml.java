package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Html;
import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.map.PageMap;

/**
 * Draws a map as nested boxes, which the styles join with connectors. It is written here and not in
 * a template because a large site has hundreds of thousands of nodes.
 */
final class MapHtml {
  private final StringBuilder out = new StringBuilder(2048);
  private final Links links;

  private MapHtml(Links links) {
    this.links = links;
  }

  /** Gives a page's template its map. */
  static Variables onTop(Site site, PageMap map, Links links) {
    return new Variables()
        .with("map", new MapHtml(links).draw(map))
        // As an element's text, its many quotes and arrows need no escape.
        .with("flowchart", site.maps().flowchart(map).replace("&", "&amp;").replace("<", "&lt;"));
  }

  /** Returns the figure that stands for {@code ::map}. */
  static String inProse(Site site, PageMap map, Links links) {
    return site.frame().templates().render("partials/map-figure", onTop(site, map, links));
  }

  private String draw(PageMap map) {
    Html.escape(
        map.centre().title(),
        out.append("<div class=\"map-box\" tabindex=\"0\" role=\"group\" aria-label=\"Map of "));
    out.append("\"><div class=\"map-drawing\"><div class=\"map-stem\"><div class=\"map-chain\">");
    map.chain().forEach(ancestor -> node(ancestor, styleOf(ancestor)));
    out.append("</div>");
    node(map.centre(), "node centre");
    out.append("</div>");
    if (!map.groups().isEmpty()) {
      out.append("<div class=\"map-groups\">");
      map.groups().forEach(this::group);
      out.append("</div>");
    }
    return out.append("</div></div>").toString();
  }

  private void group(MapGroup group) {
    boolean isLong = group.size() > Maps.SHOWN;
    Html.escape(
        group.title(), out.append("<div class=\"map-group\"><p class=\"map-label\"><span>"));
    if (isLong) {
      out.append(" <i>").append(group.size()).append("</i>");
    }
    out.append("</span></p>");
    if (isLong && !group.hasParts()) {
      // One arrow to a frame of several columns shows more of a hub than an arrow to each node.
      cluster(group, "map-cluster", group.unseen() + " more");
    } else {
      rows(group);
    }
    out.append("</div>");
  }

  private void rows(MapGroup group) {
    boolean isFolded = !group.folded().isEmpty();
    out.append("<div class=\"map-rows\">");
    group.shown().forEach(this::row);
    if (isFolded) {
      out.append("<details><summary class=\"row\"><span class=\"node more\"><b>");
      out.append(group.unseen()).append(" more</b></span></summary>");
      group.folded().forEach(this::row);
    }
    if (group.rest() != null) {
      out.append("<div class=\"row\">");
      rest(group);
      out.append("</div>");
    }
    out.append(isFolded ? "</details></div>" : "</div>");
  }

  private void row(MapGroup.Branch branch) {
    out.append("<div class=\"row\">");
    node(branch.node(), styleOf(branch.node()));
    MapGroup parts = branch.parts();
    if (parts != null) {
      cluster(parts, "map-parts", "+" + parts.unseen());
    }
    out.append("</div>");
  }

  /** Draws nodes side by side, behind one connector. */
  private void cluster(MapGroup group, String style, String foldLabel) {
    boolean isFolded = !group.folded().isEmpty();
    out.append("<div class=\"").append(style).append("\">");
    group.shown().forEach(part -> node(part.node(), styleOf(part.node())));
    if (isFolded) {
      out.append("<details><summary class=\"node more\"><b>").append(foldLabel);
      out.append("</b></summary>");
      group.folded().forEach(part -> node(part.node(), styleOf(part.node())));
    }
    rest(group);
    out.append(isFolded ? "</details></div>" : "</div>");
  }

  private void rest(MapGroup group) {
    MapGroup.Rest rest = group.rest();
    if (rest != null) {
      out.append("<a class=\"node more\" href=\"").append(links.to(rest.url(), null));
      out.append("\">All ").append(group.size()).append("</a>");
    }
  }

  private void node(MapNode node, String style) {
    OutputPath url = node.url();
    out.append(url == null ? "<span class=\"" : "<a class=\"").append(style).append('"');
    if (url != null) {
      out.append(" href=\"").append(links.to(url, node.anchor())).append('"');
    }
    if (node.tier() == null) {
      Html.escape(Json.compact(node.entities()), out.append(" data-entities=\"")).append('"');
    }
    ListHtml.label(node, out.append('>'));
    out.append(url == null ? "</span>" : "</a>");
  }

  private static String styleOf(MapNode node) {
    return node.tier() == null ? "node entity" : node.tier() == Tier.GAME ? "node game" : "node";
  }
}
