package com.spawnite.wiki.internal.graph.place;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Arranges guides and the manual into folders, in the sidebar's order. */
public final class Sidebar {
  /** What GitHub and docsify draw around every page. */
  private static final Set<String> FRAME =
      Set.of("_sidebar.md", "_footer.md", "_header.md", "_navbar.md", "_coverpage.md", "_404.md");

  private final Wiki wiki;
  private final Map<Source, Nav> navs;
  private final Map<SourcePath, Set<String>> numberedNames = new HashMap<>();
  private final Map<Folder, Source> sources = new HashMap<>();
  private final Map<String, PageNode> indexes = new HashMap<>();
  private final Map<String, Folder> folders = new LinkedHashMap<>();
  private final Map<Folder, @Nullable Double> orders = new HashMap<>();

  /**
   * The folders, the folder that each page is in or is the index of, and the pages whose names
   * start with a number that only sorts them.
   *
   * @param folders by their path in the site
   */
  public record Tree(
      Map<String, Folder> folders, Map<PageNode, Folder> folderOfPage, Set<PageNode> numbered) {}

  private Sidebar(Wiki wiki, Map<Source, Nav> navs) {
    this.wiki = wiki;
    this.navs = navs;
  }

  public static Tree arrange(Wiki wiki, Content content, Problems problems) {
    Tree tree = new Sidebar(wiki, content.navs()).arrange(SitePaths.byPrecedence(wiki));
    for (String top : List.of(SiteLayout.GUIDES, SiteLayout.MANUAL)) {
      NavLists.apply(wiki, content.navs(), tree, top, problems);
    }
    return tree;
  }

  private Tree arrange(List<PageNode> pages) {
    pages.forEach(this::offerAsIndex);
    pages.forEach(page -> noteNumbers(pathOf(page)));
    Map<PageNode, Folder> folderOfPage = new HashMap<>();
    for (PageNode page : pages) {
      SourcePath inSite = new SourcePath(page.url().value()).parent();
      folderOfPage.put(page, folder(inSite, page.address().parent(), page.source()));
    }
    List<Folder> all = new ArrayList<>(folders.values());
    all.stream()
        .filter(folder -> folder.index() != null)
        .forEach(folder -> folderOfPage.put(folder.index(), folder));
    for (PageNode page : pages) {
      Folder folder = requireNonNull(folderOfPage.get(page));
      if (!page.equals(folder.index()) && isShown(page)) {
        folder.items().add(Folder.Item.of(page.label(isNumbered(page)), page));
      }
    }
    // Inner folders go first, so that a folder's order is known before its parent sorts it.
    Collections.reverse(all);
    all.forEach(this::finish);
    return new Tree(
        folders, folderOfPage, pages.stream().filter(this::isNumbered).collect(Collectors.toSet()));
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
    return page != null
        && !page.page().frontMatter().sidebarHidden()
        && !FRAME.contains(PagePaths.folded(page.path().fileName()));
  }

  private static SourcePath pathOf(PageNode page) {
    return new SourcePath(PagePaths.key(page.address().value()));
  }

  private void noteNumbers(SourcePath page) {
    for (SourcePath path = page; !path.equals(SourcePath.ROOT); path = path.parent()) {
      if (PagePaths.number(path.fileName()) != null) {
        numberedNames.computeIfAbsent(path.parent(), key -> new HashSet<>()).add(path.fileName());
      }
    }
  }

  /** A number sorts where it is padded or its neighbours have one; 7-days-to-die keeps its own. */
  private @Nullable Double numberOf(SourcePath path) {
    boolean sorts =
        path.fileName().startsWith("0")
            || numberedNames.getOrDefault(path.parent(), Set.of()).size() > 1;
    return sorts ? PagePaths.number(path.fileName()) : null;
  }

  private boolean isNumbered(PageNode page) {
    return numberOf(pathOf(page)) != null;
  }

  private void finish(Folder folder) {
    List<Folder.Item> items = folder.items();
    Flavour.Order sorting = navOf(folder).flavour().order();
    Comparator<Folder.Item> byFile = Comparator.comparing(item -> addressOf(item).fileName());
    Comparator<Folder.Item> pagesFirst = Comparator.comparing(item -> item.folder() != null);
    Comparator<Folder.Item> usual =
        switch (sorting) {
          case BY_FILE -> byFile;
          case PAGES_BY_FILE_THEN_FOLDERS -> pagesFirst.thenComparing(byFile);
          case BY_LABEL -> pagesFirst.thenComparing(Folder.Item::label, wiki.language().order());
        };
    Comparator<Folder.Item> byPlace = Comparator.comparingDouble(this::placeOf);
    items.sort(byPlace.thenComparing(usual).thenComparing(Folder.Item::url));
    PageNode index = folder.index();
    SourcePath address = requireNonNull(folder.address());
    Double order = sectionOf(address).position();
    if (order == null && index != null) {
      order = index.page().frontMatter().sidebarOrder();
    }
    // As in Starlight, a folder otherwise goes where its first page would.
    boolean sortsItself = sorting == Flavour.Order.BY_FILE || numberOf(address) != null;
    orders.put(
        folder, order != null || items.isEmpty() || sortsItself ? order : orderOf(items.get(0)));
    Folder parent = folder.parent();
    if (parent != null && (!items.isEmpty() || isShown(index))) {
      parent.items().add(Folder.Item.of(folder));
    }
  }

  private static SourcePath addressOf(Folder.Item item) {
    PageNode page = item.page();
    return page != null ? page.address() : requireNonNull(requireNonNull(item.folder()).address());
  }

  private @Nullable Double orderOf(Folder.Item item) {
    PageNode page = item.page();
    return page != null ? page.page().frontMatter().sidebarOrder() : orders.get(item.folder());
  }

  private double placeOf(Folder.Item item) {
    Double order = orderOf(item);
    if (order == null && !numberedNames.isEmpty()) {
      order = numberOf(item.page() != null ? pathOf(item.page()) : addressOf(item));
    }
    return order == null ? Double.MAX_VALUE : order;
  }

  private Nav navOf(Folder folder) {
    return navs.getOrDefault(sources.get(folder), Nav.NONE);
  }

  /** Returns what the first source that speaks of a folder says of it. */
  private Nav.Section sectionOf(SourcePath address) {
    for (Source source : wiki.sources()) {
      SourcePath top = PagePaths.top(source);
      Nav nav = navs.getOrDefault(source, Nav.NONE);
      if (address.isUnder(top) && !nav.section(address.within(top)).equals(Nav.Section.NONE)) {
        return nav.section(address.within(top));
      }
    }
    return Nav.Section.NONE;
  }

  private String titleOf(SourcePath address, @Nullable PageNode index) {
    String label = sectionOf(address).label();
    if (label != null || index != null) {
      return label != null ? label : requireNonNull(index).label(isNumbered(index));
    }
    String name = address.fileName();
    return wiki.messages()
        .label(Words.title(numberOf(address) == null ? name : PagePaths.withoutNumbers(name)));
  }

  private Folder folder(SourcePath inSite, SourcePath address, Source source) {
    Folder folder = folders.get(inSite.value());
    if (folder == null) {
      boolean isTop = inSite.parent().equals(SourcePath.ROOT);
      Folder parent = isTop ? null : folder(inSite.parent(), address.parent(), source);
      Folder top = inSite.value().equals(SiteLayout.GUIDES) ? wiki.guides() : wiki.manual();
      PageNode index = indexes.get(inSite.value());
      OutputPath url = index != null ? index.url() : new OutputPath(inSite + "/index.html");
      String title = isTop ? top.title() : titleOf(address, index);
      folder = new Folder(parent, title, url, index, address);
      folders.put(inSite.value(), folder);
      sources.put(folder, source);
    }
    return folder;
  }
}
