package com.spawnite.wiki.internal.emit.html.table;

import com.spawnite.wiki.internal.base.Words;
import com.spawnite.wiki.internal.emit.DataScript;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.table.Cell;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The comparison tables of one site: on kinds' pages, and where a page has {@code ::entries}. */
public final class Tables {
  private final Wiki wiki;
  private final BiFunction<String, Map<String, Object>, String> templates;
  private final PageFrame frame;

  /** Puts some HTML on a page of its own. */
  public interface PageFrame {
    String around(OutputPath url, String title, Node parent, String content);
  }

  /** A column's heading, for the template. */
  public record Heading(String path, boolean numeric) {}

  /** A link of the pager, for the template; it has no address where it would lead nowhere. */
  public record Step(String label, String href) {}

  /** Takes what renders a template by name, and what frames a table's further pages. */
  public Tables(
      Wiki wiki, BiFunction<String, Map<String, Object>, String> templates, PageFrame frame) {
    this.wiki = wiki;
    this.templates = templates;
    this.frame = frame;
  }

  /** Returns a kind's table, or an empty string where its entries have nothing to compare. */
  public String ofKind(KindNode kind) {
    PagedTable paged = paged(kind);
    return isWorthShowing(paged) ? render(paged, 1, kind.url()) : "";
  }

  /** Returns the table of a page's {@code ::entries}, for any file that shows that page. */
  public String inPage(Target.Table table, PageNode page, Hole hole, OutputPath here) {
    return render(paged(table, page, hole), 1, here);
  }

  /** Lists the further pages and the data of each table that is longer than a page. */
  public List<SiteFile> files() {
    List<SiteFile> files = new ArrayList<>();
    for (KindNode kind : wiki.kinds()) {
      PagedTable paged = paged(kind);
      if (paged.pageCount() > 1 && isWorthShowing(paged)) {
        addFiles(paged, files);
      }
    }
    for (PageNode page : wiki.pages()) {
      for (Hole hole : page.page().holes()) {
        if (hole instanceof Hole.Entries && page.target(hole) instanceof Target.Table table) {
          addFiles(paged(table, page, hole), files);
        }
      }
    }
    return files;
  }

  private PagedTable paged(KindNode kind) {
    return new PagedTable(ComparisonTable.of(wiki, kind), kind, "all");
  }

  private PagedTable paged(Target.Table table, PageNode page, Hole hole) {
    return new PagedTable(ComparisonTable.of(wiki, table), page, "table" + hole.index());
  }

  private static boolean isWorthShowing(PagedTable ofKind) {
    return !ofKind.table().rows().isEmpty() && !ofKind.table().columns().isEmpty();
  }

  private void addFiles(PagedTable paged, List<SiteFile> files) {
    if (paged.pageCount() > 1) {
      files.add(DataScript.file(paged.dataUrl(), () -> TableRows.json(paged.table())));
    }
    for (int page = 2; page <= paged.pageCount(); page++) {
      int number = page;
      OutputPath url = paged.pageUrl(page);
      String title = paged.table().kind().title() + ", page " + page + " of " + paged.pageCount();
      files.add(
          SiteFile.text(
              url, () -> frame.around(url, title, paged.owner(), render(paged, number, url))));
    }
  }

  private String render(PagedTable paged, int page, OutputPath here) {
    ComparisonTable table = paged.table();
    List<EntryNode> rows = paged.rows(page);
    Map<String, Object> model = new HashMap<>();
    model.put("title", table.kind().title());
    model.put("kindTitle", table.kind().singularTitle());
    model.put(
        "headings", table.columns().stream().map(path -> heading(table, rows, path)).toList());
    model.put("rows", TableRows.html(table, rows, here));
    model.put("total", Words.count(table.rows().size(), "entry"));
    model.put("page", page);
    model.put("pageCount", paged.pageCount());
    model.put("data", paged.pageCount() > 1 ? paged.dataUrl().url() : "");
    model.put(
        "steps",
        List.of(
            step("First", 1, paged, page, here),
            step("Previous", page - 1, paged, page, here),
            step("Next", page + 1, paged, page, here),
            step("Last", paged.pageCount(), paged, page, here)));
    return templates.apply("partials/table", model);
  }

  private static Step step(String label, int to, PagedTable paged, int from, OutputPath here) {
    boolean leads = to != from && to >= 1 && to <= paged.pageCount();
    return new Step(label, leads ? here.linkTo(paged.pageUrl(to)) : "");
  }

  private static Heading heading(ComparisonTable table, List<EntryNode> rows, String path) {
    return new Heading(
        path,
        rows.stream()
            .map(row -> table.cell(row, path))
            .filter(cell -> !cell.text().isEmpty())
            .findFirst()
            .filter(Cell::isNumber)
            .isPresent());
  }
}
