package com.spawnite.wiki.internal.graph;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Arranges guides and the manual into folders, in the sidebar's order. */
final class Sidebar {
  private final Wiki wiki;

  /** Folders by their path in the site. */
  private final Map<String, Folder> folders = new LinkedHashMap<>();

  private final Map<Folder, Double> orders = new HashMap<>();

  private Sidebar(Wiki wiki) {
    this.wiki = wiki;
  }

  static void arrange(Wiki wiki) {
    new Sidebar(wiki).arrange(SitePaths.byPrecedence(wiki));
  }

  private void arrange(List<PageNode> pages) {
    for (PageNode page : pages) {
      page.folder = folder(new SourcePath(page.url.value()).parent(), page.path().parent());
    }
    Set<PageNode> indexes = new HashSet<>();
    for (PageNode page : pages) {
      Folder own = requireNonNull(page.folder);
      boolean isOwnIndex =
          page.isIndex() && (own.parent() != null || page.role == PageNode.Role.MANUAL);
      Folder folder = isOwnIndex ? own : folders.get(PagePaths.withoutExtension(page.url.value()));
      // A file that is named index has the path of its folder's list, so it is always the index.
      if (folder != null
          && (folder.index == null || page.url.value().equalsIgnoreCase(folder.url.value()))) {
        indexes.remove(folder.index);
        folder.index = page;
        indexes.add(page);
      }
    }
    for (Folder folder : folders.values()) {
      if (folder.index != null) {
        folder.index.folder = folder;
        folder.url = folder.index.url;
      }
    }
    for (PageNode page : pages) {
      if (!indexes.contains(page) && !page.page().frontMatter().sidebarHidden()) {
        requireNonNull(page.folder).items.add(new Folder.Item(page.label(), page.url, page, null));
      }
    }
    // Innermost first, so that a folder's order is known before its parent sorts it.
    List<Folder> all = new ArrayList<>(folders.values());
    for (int i = all.size() - 1; i >= 0; i--) {
      finish(all.get(i));
    }
    wiki.folders.addAll(all);
  }

  private void finish(Folder folder) {
    folder.items.sort(
        Comparator.comparingDouble(this::orderOf)
            .thenComparing(item -> item.folder() != null)
            .thenComparing(Folder.Item::label, Words.NATURAL_ORDER)
            .thenComparing(Folder.Item::url));
    Double own = folder.index == null ? null : folder.index.page().frontMatter().sidebarOrder();
    orders.put(
        folder,
        own != null
            ? own
            : folder.items.isEmpty() ? Double.MAX_VALUE : orderOf(folder.items.get(0)));
    Folder parent = folder.parent();
    boolean isShown =
        !folder.items.isEmpty()
            || (folder.index != null && !folder.index.page().frontMatter().sidebarHidden());
    if (parent != null && isShown) {
      parent.items.add(new Folder.Item(folder.title(), folder.url, null, folder));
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
      folder =
          switch (inSite.value()) {
            case SiteLayout.GUIDES -> wiki.guides;
            case SiteLayout.MANUAL -> wiki.manual;
            default -> new Folder(folder(inSite.parent(), inSource.parent()), inSource.fileName());
          };
      folder.url = new OutputPath(inSite + "/index.html");
      folders.put(inSite.value(), folder);
    }
    return folder;
  }
}
