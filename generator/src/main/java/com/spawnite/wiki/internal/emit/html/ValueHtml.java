package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Html;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.view.map.Entities;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.page.Property;
import com.spawnite.wiki.internal.view.page.PropertyRows;
import java.util.List;

/** Writes the cards <i>Properties</i> and <i>Used by</i>. */
final class ValueHtml {
  private final StringBuilder out = new StringBuilder(512);
  private final Links links;

  private ValueHtml(Links links) {
    this.links = links;
  }

  static String properties(EntryNode entry, Links links) {
    ValueHtml html = new ValueHtml(links);
    html.rows(PropertyRows.of(entry, links.wiki()));
    return html.out.toString();
  }

  static String usedBy(EntryNode entry, Entities entities, Links links) {
    ValueHtml html = new ValueHtml(links);
    StringBuilder out = html.out;
    List<String> keys = entry.entry().usedBy();
    for (int i = 0; i < Math.min(keys.size(), NodeList.BOUND); i++) {
      String key = keys.get(i);
      Html.escape(
          key, out.append("<li id=\"").append(Entities.rowId(i)).append("\" data-entity=\""));
      Html.escape(entities.label(key), out.append("\"><span class=\"entity-name\">"))
          .append("</span>");
      html.rows(PropertyRows.held(key, entry, links.wiki()));
      out.append("</li>");
    }
    return out.toString();
  }

  private void rows(List<Property> rows) {
    if (rows.isEmpty()) {
      return;
    }
    out.append("<dl class=\"values\">");
    for (Property row : rows) {
      out.append(row.shape() == Property.Shape.GROUP ? "<div class=\"nested\"><dt>" : "<div><dt>");
      Html.escape(row.key(), out).append("</dt><dd>");
      value(row);
      out.append("</dd></div>");
    }
    out.append("</dl>");
  }

  private void value(Property value) {
    boolean isLink =
        value.shape() == Property.Shape.NUMBER || value.shape() == Property.Shape.STRING;
    if (!isLink || value.links().isEmpty()) {
      plain(value);
    }
    for (EntryNode target : value.links()) {
      out.append("<a class=\"box\" href=\"").append(links.to(target.url(), null)).append("\">");
      Html.escape(isLink ? value.text() : target.title(), out);
      if (isLink && !value.text().equals(target.name())) {
        Html.escape(target.title(), out.append(" <small>")).append("</small>");
      }
      out.append("</a>");
    }
  }

  private void plain(Property value) {
    switch (value.shape()) {
      case NUMBER -> span("box number", value);
      case STRING -> span("box", value);
      case BOOLEAN -> span(value.text().equals("true") ? "switch on" : "switch", value);
      case WORD -> span("word", value);
      case LIST -> value.children().forEach(this::value);
      case GROUP -> rows(value.children());
      case HUGE -> {
        out.append("<details class=\"huge\"><summary>").append(value.text());
        Html.escape(value.whole(), out.append("</summary><pre tabindex=\"0\">"))
            .append("</pre></details>");
      }
    }
  }

  private void span(String style, Property value) {
    Html.escape(value.text(), out.append("<span class=\"").append(style).append("\">"))
        .append("</span>");
  }
}
