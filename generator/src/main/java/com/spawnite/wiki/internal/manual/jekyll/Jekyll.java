package com.spawnite.wiki.internal.manual.jekyll;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.markdown.FrontMatter;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code _config.yml}, the tree that Just the Docs makes of {@code parent}, and the usual
 * Liquid.
 */
public final class Jekyll implements Flavour {
  @Override
  public boolean read(Manual manual) {
    SourcePath file = manual.near("_config.yml", "_config.yaml").stream().findFirst().orElse(null);
    boolean isKnown = file != null && file.parent().equals(manual.top);
    if (manual.isBrought()) {
      // GitHub Pages runs Jekyll on a folder that has no configuration.
      manual.rewrite(new Liquid(manual.top, isKnown));
    }
    if (file == null || !isKnown) {
      return false;
    }
    DataNode config = manual.data(file);
    boolean isPretty = String.valueOf(config.get("permalink").value()).matches("pretty|.*/");
    manual.addresses(
        (page, front) ->
            front.slug() != null
                ? front.slug().replaceFirst("(/[^./]+)$", "$1.html")
                : (isPretty ? Tool.Addressing.asFolder(page) : Tool.Addressing.asFile(page))
                    .replaceFirst("^_", ""));
    manual.withheld.addPartials(List.of("/_*/", "!/_posts/"));
    DataNode collections = config.get("collections");
    for (DataNode collection :
        collections.isObject() ? collections.fields() : List.<DataNode>of()) {
      if (collection.get("output").flag(false)) {
        manual.withheld.addPartials(List.of("!/_" + collection.key() + "/"));
      }
    }
    manual.withheld.addDrafts(
        config.get("exclude").texts().stream().map(path -> "/" + path).toList());
    Map<SourcePath, FrontMatter> pages = manual.frontMatters(this);
    if (pages.values().stream().anyMatch(front -> front.forTools().containsKey("parent"))) {
      Set<SourcePath> placed = new HashSet<>();
      manual.offer(rowsUnder(null, pages, placed, manual));
    }
    return true;
  }

  private static List<Nav.Row> rowsUnder(
      @Nullable FrontMatter parent,
      Map<SourcePath, FrontMatter> pages,
      Set<SourcePath> placed,
      Manual manual) {
    List<SourcePath> children =
        pages.keySet().stream()
            .filter(page -> isUnder(requireNonNull(pages.get(page)), parent) && placed.add(page))
            .sorted(
                Comparator.comparing(
                        (SourcePath page) ->
                            requireNonNullElse(
                                requireNonNull(pages.get(page)).sidebarOrder(), Double.MAX_VALUE))
                    .thenComparing(
                        page -> Objects.toString(requireNonNull(pages.get(page)).title(), ""),
                        Words.NATURAL_ORDER))
            .toList();
    return children.stream()
        .map(
            page ->
                new Nav.Row(
                    null,
                    page.value(),
                    rowsUnder(pages.get(page), pages, placed, manual),
                    manual.files.place(manual.top.child(page.value()))))
        .toList();
  }

  private static boolean isUnder(FrontMatter page, @Nullable FrontMatter parent) {
    String named = page.forTools().get("parent");
    String above = page.forTools().get("grand_parent");
    return !page.sidebarHidden()
        && !page.draft()
        && (parent == null
            ? named == null
            : named != null
                && named.equals(parent.title())
                && (above == null || above.equals(parent.forTools().get("parent"))));
  }
}
