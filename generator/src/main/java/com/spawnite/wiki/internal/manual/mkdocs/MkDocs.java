package com.spawnite.wiki.internal.manual.mkdocs;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.graph.nav.NavData;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.Set;

/** Reads {@code mkdocs.yml}, and the files of awesome-pages and awesome-nav. */
public final class MkDocs implements Flavour {
  @Override
  public boolean read(Manual manual) {
    boolean hasFolders = manual.readFolders(MkDocs::folder, ".pages", ".nav.yml");
    for (SourcePath file : manual.near("mkdocs.yml", "mkdocs.yaml")) {
      DataNode config = manual.data(file);
      if (manual.top.equals(
          file.parent().resolve(requireNonNullElse(config.get("docs_dir").text(), "docs")))) {
        manual.withheld.addPartials(config.get("exclude_docs").texts());
        manual.withheld.addDrafts(config.get("draft_docs").texts());
        manual.offer(NavData.rows(config.get(config.get("nav").isPresent() ? "nav" : "pages")));
        return true;
      }
    }
    return hasFolders;
  }

  private static Nav.Section folder(DataNode file) {
    boolean isArranged = !file.get("nav").isPresent() && file.get("arrange").isPresent();
    List<Nav.Row> rows = NavData.rows(file.get(isArranged ? "arrange" : "nav"));
    if (isArranged) {
      rows.add(new Nav.Row(null, Nav.REST, List.of(), file.place()));
    }
    return NavData.section(file, "title", rows);
  }

  @Override
  public Order order() {
    return Order.PAGES_BY_FILE_THEN_FOLDERS;
  }

  @Override
  public Set<PageInput.Quirk> quirks() {
    return Set.of(PageInput.Quirk.BARE_FRONT_MATTER);
  }
}
