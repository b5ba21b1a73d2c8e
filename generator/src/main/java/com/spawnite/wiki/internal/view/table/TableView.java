package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a table, counted from 1. */
public record TableView(PagedTable paged, int number) {
  /** A column's heading. */
  public record Heading(String path, boolean numeric) {}

  /** A link of the pager, named by its message's key. It has no address where it leads nowhere. */
  public record Step(String message, @Nullable OutputPath url) {}

  public ComparisonTable table() {
    return paged.table();
  }

  public List<EntryNode> rows() {
    return paged.rows(number);
  }

  public List<Heading> headings() {
    return table().columns().stream().map(path -> new Heading(path, isNumeric(path))).toList();
  }

  public List<Step> steps() {
    return List.of(
        step("first", 1),
        step("previous", number - 1),
        step("next", number + 1),
        step("last", paged.pageCount()));
  }

  private Step step(String message, int to) {
    boolean leads = to != number && to >= 1 && to <= paged.pageCount();
    return new Step(message, leads ? paged.pageUrl(to) : null);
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
