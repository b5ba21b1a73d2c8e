package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import java.util.List;

/** One page of a table, counted from 1. */
public record TableView(PagedTable paged, int number) {
  /** A column's heading. */
  public record Heading(String path, boolean numeric) {}

  public ComparisonTable table() {
    return paged.table();
  }

  public List<EntryNode> rows() {
    return paged.rows(number);
  }

  public List<Heading> headings() {
    return table().columns().stream().map(path -> new Heading(path, isNumeric(path))).toList();
  }

  public Pager pager() {
    return new Pager(number, paged.pageCount(), paged::pageUrl);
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
