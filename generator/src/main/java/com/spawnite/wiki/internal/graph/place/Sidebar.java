package com.spawnite.wiki.internal.graph.place;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arranges guides and the manual into folders, in the sidebar's order. */
public final class Sidebar {
  private final Wiki wiki;
  private final Map<String, PageNode> indexes = new HashMap<>();
  private final Map<String, Folder> folders = new LinkedHashMap<>();
  private final Map<Folder, Double> orders = new HashMap<>();

  /**
   * The folders by their path in the site, and the folder that each page is in or is the index of.
   */
  public record Tree(Map<String, Folder> folders, Map<PageNode, Folder> folderOfPage) {}

  private Sidebar(Wiki wiki) {
    this.wiki = wiki;
  }

  public static Tree arrange(Wiki wiki) {
    return new Sidebar(wiki).arrange(SitePaths.byPrecedence(wiki));
  }

  private Tree arrange(List<PageNode> pages) {
    pages.forEach(this::offerAsIndex);
    Map<PageNode, Folder> folderOfPage = new HashMap<>();
    for (PageNode page : pages) {
      folderOfPage.put(
          page, folder(new SourcePath(page.url().value()).parent(), page.path().parent()));
    }
    List<Folder> all = new ArrayList<>(folders.values());
    all.stream()
        .filter(folder -> folder.index() != null)
        .forEach(folder -> folderOfPage.put(folder.index(), folder));
    for (PageNode page : pages) {
      Folder folder = requireNonNull(folderOfPage.get(page));
      if (!page.equals(folder.index()) && isShown(page)) {
        folder.items().add(new Folder.Item(page.label(), page.url(), page, null));
      }
    }
    // Inner folders go first, so that a folder's order is known before its parent sorts it.
    Collections.reverse(all);
    all.forEach(this::finish);
    return new Tree(folders, folderOfPage);
  }

  /** Both {@code a/index.md} and {@code a.md} can be the index of the folder {@code a}. */
  private void offerAsIndex(PageNode page) {
    String url = page.url().value();
    String own = new SourcePath(url).parent().value();
    String folder =
        page.isIndex() && !own.equals(SiteLayout.GUIDES) ? own : PagePaths.withoutExtension(url);
    // A file that is named index has the path of its folder's list, so it is always the index.
    if (!indexes.containsKey(folder) || url.equalsIgnoreCase(folder + "/index.html")) {
      indexes.put(folder, page);
    }
  }

  private static boolean isShown(@Nullable PageNode page) {
    return page != null && !page.page().frontMatter().sidebarHidden();
  }

  private void finish(Folder folder) {
    List<Folder.Item> items = folder.items();
    items.sort(
        Comparator.comparingDouble(this::orderOf)
            .thenComparing(item -> item.folder() != null)
            .thenComparing(Folder.Item::label, Words.NATURAL_ORDER)
            .thenComparing(Folder.Item::url));
    PageNode index = folder.index();
    Double own = index == null ? null : index.page().frontMatter().sidebarOrder();
    orders.put(
        folder, own != null ? own : items.isEmpty() ? Double.MAX_VALUE : orderOf(items.get(0)));
    Folder parent = folder.parent();
    if (parent != null && (!items.isEmpty() || isShown(index))) {
      parent.items().add(new Folder.Item(folder.title(), folder.url(), null, folder));
    }
  }

  private double orderOf(Folder.Item item) {
    PageNode page = item.page();
    Double order =
        page != null ? page.page().frontMatter().sidebarOrder() : orders.get(item.folder());
    return order == null ? Double.MAX_VALUE : order;
  }

  private Folder folder(SourcePath inSite, SourcePath inSource) {
    Folder folder = folders.get(inSite.value());
    if (folder == null) {
      boolean isTop = inSite.parent().equals(SourcePath.ROOT);
      Folder parent = isTop ? null : folder(inSite.parent(), inSource.parent());
      Folder top = inSite.value().equals(SiteLayout.GUIDES) ? wiki.guides() : wiki.manual();
      PageNode index = indexes.get(inSite.value());
      OutputPath url = index != null ? index.url() : new OutputPath(inSite + "/index.html");
      folder =
          new Folder(
              parent, isTop ? top.title() : inSource.fileName(), url, index, new ArrayList<>());
      folders.put(inSite.value(), folder);
    }
    return folder;
  }
}
