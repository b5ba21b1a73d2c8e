package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Html;
import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.MapNode;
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
        .with("flowchart", Html.escape(site.maps().flowchart(map)));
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
    Html.escape(
        group.title(), out.append("<div class=\"map-group\"><p class=\"map-label\"><span>"));
    out.append("</span></p><div class=\"map-rows\">");
    group.shown().forEach(this::row);
    if (!group.folded().isEmpty()) {
      out.append("<details><summary class=\"row\"><span class=\"node more\">");
      out.append(group.folded().size()).append(" more</span></summary>");
      group.folded().forEach(this::row);
      out.append("</details>");
    }
    if (group.rest() != null) {
      out.append("<div class=\"row\">");
      rest(group.rest(), "All " + group.size());
      out.append("</div>");
    }
    out.append("</div></div>");
  }

  private void row(MapGroup.Branch branch) {
    out.append("<div class=\"row\">");
    node(branch.node(), styleOf(branch.node()));
    MapGroup parts = branch.parts();
    if (parts != null) {
      out.append("<div class=\"map-parts\">");
      parts.shown().forEach(part -> node(part.node(), styleOf(part.node())));
      if (!parts.folded().isEmpty()) {
        out.append("<details><summary class=\"node more\">+")
            .append(parts.folded().size())
            .append("</summary>");
        parts.folded().forEach(part -> node(part.node(), styleOf(part.node())));
        out.append("</details>");
      }
      if (parts.rest() != null) {
        rest(parts.rest(), "All " + parts.size());
      }
      out.append("</div>");
    }
    out.append("</div>");
  }

  private void rest(MapGroup.Rest rest, String label) {
    out.append("<a class=\"node more\" href=\"").append(links.to(rest.url(), null)).append("\">");
    out.append(label).append("</a>");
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
