package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import java.util.List;

/** One page of a table, counted from 1. */
public record TableView(PagedTable paged, int number) {
  /** A column's heading. Where higher is better, the first press on it sorts from the top. */
  public record Heading(String label, boolean numeric, boolean higherIsBetter) {}

  public ComparisonTable table() {
    return paged.table();
  }

  public List<EntryNode> rows() {
    return paged.rows(number);
  }

  public List<Heading> headings() {
    return table().columns().stream()
        .map(path -> new Heading(table().heading(path), isNumeric(path), higherIsBetter(path)))
        .toList();
  }

  public Pager pager() {
    return new Pager(number, paged.pageCount(), paged::pageUrl);
  }

  private boolean higherIsBetter(String path) {
    PropertyStyle style = table().kind().style().properties().get(path);
    return style != null && style.better() > 0;
  }

  private boolean isNumeric(String path) {
    return rows().stream()
        .map(row -> table().cell(row, path))
        .filter(cell -> !cell.text().isEmpty())
        .findFirst()
        .filter(Cell::isNumber)
        .isPresent();
  }
}
