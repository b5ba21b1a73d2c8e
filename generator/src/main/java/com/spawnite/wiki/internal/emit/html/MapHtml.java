package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.map.PageMap;
import org.jspecify.annotations.Nullable;

/**
 * Draws a map as nested boxes, which the styles join with connectors. It is written here and not in
 * a template because a large site has hundreds of thousands of nodes.
 */
final class MapHtml {
  private static final int LONG_NAME = 14;

  private final StringBuilder out = new StringBuilder(2048);
  private final Links links;

  private final Messages messages;

  MapHtml(Links links) {
    this.messages = links.wiki().messages();
    this.links = links;
  }

  String draw(PageMap map) {
    out.append("<div class=\"map-box\" tabindex=\"0\" role=\"group\" aria-label=\"");
    Html.escape(messages.get("map.label", map.centre().title()), out);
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
      cluster(group, false);
    } else {
      rows(group);
    }
    out.append("</div>");
  }

  private void rows(MapGroup group) {
    boolean isFolded = !group.folded().isEmpty();
    out.append("<div class=\"map-rows\">");
    if (group.list() != null) {
      out.append("<div class=\"row\">");
      all(group);
      out.append("</div>");
    }
    group.shown().forEach(this::row);
    if (isFolded) {
      out.append("<details><summary class=\"row\"><span");
      opener();
      out.append(more(group)).append("</b></span></summary>");
      group.folded().forEach(this::row);
    }
    out.append(isFolded ? "</details></div>" : "</div>");
  }

  private void row(MapGroup.Branch branch) {
    out.append("<div class=\"row\">");
    node(branch.node(), styleOf(branch.node()));
    MapGroup parts = branch.parts();
    if (parts != null) {
      cluster(parts, true);
    }
    out.append("</div>");
  }

  /** Draws nodes side by side, behind one connector. A hub starts with the link to its list. */
  private void cluster(MapGroup group, boolean isOuter) {
    boolean isFolded = !group.folded().isEmpty();
    out.append(isOuter ? "<div class=\"map-parts\">" : "<div class=\"map-cluster\">");
    if (!isOuter) {
      all(group);
    }
    group.shown().forEach(part -> node(part.node(), styleOf(part.node())));
    if (isFolded) {
      out.append("<details><summary");
      opener();
      out.append(isOuter ? "+" + group.unseen() : more(group)).append("</b></summary>");
      group.folded().forEach(part -> node(part.node(), styleOf(part.node())));
    }
    if (isOuter) {
      all(group);
    }
    out.append(isFolded ? "</details></div>" : "</div>");
  }

  /** Finishes the tag of the node that opens a fold. The styles show its word once it is open. */
  private void opener() {
    Html.escape(messages.get("map.fewer"), out.append(" class=\"node more\" data-fewer=\""));
    out.append("\"><b>");
  }

  private void all(MapGroup group) {
    OutputPath list = group.list();
    if (list != null) {
      out.append("<a class=\"node more\" href=\"").append(links.to(list, null));
      Html.escape(messages.get("all", group.size()), out.append("\">")).append("</a>");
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
    out.append("><b>");
    title(node);
    out.append("</b>");
    detail("code", links.wiki().edition().isForPlayers() ? null : node.name());
    detail("small", node.kind());
    detail("i", node.note());
    out.append(url == null ? "</span>" : "</a>");
  }

  /** Isolates the count of merged entities, which would be reversed after a right-to-left name. */
  private void title(MapNode node) {
    String title = node.title();
    int count = node.tier() == null ? title.lastIndexOf(" ×") : -1;
    text(count < 0 ? title : title.substring(0, count));
    if (count >= 0) {
      Html.escape(title.substring(count + 1), out.append(" <bdi>")).append("</bdi>");
    }
  }

  private void detail(String tag, @Nullable String text) {
    if (text != null) {
      out.append(" <").append(tag).append('>');
      text(text);
      out.append("</").append(tag).append('>');
    }
  }

  /** Lets a long name from the code wrap between its words, where it has no spaces. */
  private void text(String text) {
    int start = 0;
    int letters = 0;
    for (int i = 1; i < text.length() && text.length() > LONG_NAME; i++) {
      char before = text.charAt(i - 1);
      char next = text.charAt(i);
      letters = before == ' ' ? 0 : letters + 1;
      boolean startsWord =
          Character.isLetter(next)
              && ("_./:,".indexOf(before) >= 0
                  || (Character.isLowerCase(before) && Character.isUpperCase(next)));
      if (startsWord && letters > 3) {
        Html.escape(text.substring(start, i), out).append("<wbr>");
        start = i;
      }
    }
    Html.escape(text.substring(start), out);
  }

  private String more(MapGroup group) {
    return Html.escape(messages.get("more", group.folded().size()));
  }

  private static String styleOf(MapNode node) {
    return node.tier() == null ? "node entity" : node.tier() == Tier.GAME ? "node game" : "node";
  }
}
