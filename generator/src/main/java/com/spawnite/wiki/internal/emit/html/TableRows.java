package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.view.article.RelationSection;
import com.spawnite.wiki.internal.view.table.Cell;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.ArrayList;
import java.util.List;

/** A table's cells as HTML and as data. Not in the template: large games have 100,000 of them. */
final class TableRows {
  /** The most values that a cell shows before its fold. */
  private static final int SHOWN = 12;

  private TableRows() {}

  static String html(ComparisonTable table, List<EntryNode> rows, OutputPath here) {
    StringBuilder out = new StringBuilder();
    for (EntryNode row : rows) {
      out.append(row.tier() == Tier.GAME ? "<tr>" : "<tr class=\"from-engine\">");
      out.append("<th scope=\"row\">");
      String picture = picture(row, here);
      if (!picture.isEmpty()) {
        out.append("<img class=\"picture\" alt=\"\" loading=\"lazy\" src=\"");
        Html.escape(picture, out).append("\">");
      }
      link(table.label(row), here.linkTo(row.url()), out).append("</th>");
      for (String column : table.columns()) {
        Cell cell = table.cell(row, column);
        out.append(cell.isNumber() ? "<td class=\"number\">" : "<td>");
        cell(cell, here, out);
        out.append("</td>");
      }
      out.append("</tr>\n");
    }
    return out.toString();
  }

  /**
   * Returns every row as the {@code RowData} of {@code table.d.ts}, with addresses from the root.
   */
  static String json(ComparisonTable table) {
    List<Object> rows = new ArrayList<>();
    for (EntryNode row : table.rows()) {
      List<Object> cells = new ArrayList<>();
      cells.add(List.of(List.of(table.label(row), row.url().url())));
      for (String column : table.columns()) {
        Cell cell = table.cell(row, column);
        List<Object> links = new ArrayList<>();
        cell.links().forEach(target -> links.add(List.of(target.title(), target.url().url())));
        cell.items().forEach(item -> links.add(List.of(item)));
        cells.add(links.isEmpty() ? cell.text() : links);
      }
      rows.add(List.of(cells, picture(row, OutputPath.HOME), row.tier() != Tier.GAME));
    }
    return Json.compact(rows);
  }

  static String json(RelationSection section) {
    List<Object> rows = new ArrayList<>();
    for (RelationSection.Row row : section.rows()) {
      List<Object> cells = new ArrayList<>(row.cells());
      cells.add(0, List.of(List.of(row.entry().title(), row.entry().url().url())));
      rows.add(List.of(cells, picture(row.entry(), OutputPath.HOME), false));
    }
    return Json.compact(rows);
  }

  private static void cell(Cell cell, OutputPath here, StringBuilder out) {
    int count = cell.links().size() + cell.items().size();
    if (count == 0) {
      Html.escape(cell.text(), out);
    }
    for (int i = 0; i < count; i++) {
      if (i == SHOWN) {
        out.append("<details><summary>+").append(count - i).append("</summary>");
      } else if (i > 0) {
        out.append(", ");
      }
      if (cell.links().isEmpty()) {
        Html.escape(cell.items().get(i), out.append("<span>")).append("</span>");
      } else {
        EntryNode target = cell.links().get(i);
        link(target.title(), here.linkTo(target.url()), out);
      }
    }
    out.append(count > SHOWN ? "</details>" : "");
  }

  private static StringBuilder link(String label, String address, StringBuilder out) {
    return Html.escape(label, out.append("<a href=\"").append(address).append("\">"))
        .append("</a>");
  }

  static String picture(EntryNode row, OutputPath here) {
    if (row.image() instanceof Target.Asset asset) {
      return here.linkTo(asset.url());
    }
    return row.image() instanceof Target.External external ? external.url() : "";
  }
}
