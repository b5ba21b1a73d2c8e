package com.spawnite.wiki.internal.graph.place;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Rearranges the guides or the manual as the sources' lists say. No page changes its address, and
 * each folder keeps its list in the site, whether or not the sidebar still shows it.
 */
final class NavLists {
  private final Wiki wiki;
  private final Sidebar.Tree tree;
  private final String topPath;
  private final Map<SourcePath, List<Row>> lists = new HashMap<>();

  /** The pages and folders that a list names, which are then not shown where their files are. */
  private final Set<Object> named = new HashSet<>();

  private final Set<Object> shown = new HashSet<>();
  private final Map<String, Integer> groupNames = new HashMap<>();
  private final Set<Folder> kept = new HashSet<>();
  private final Set<Folder> emptied = new HashSet<>();

  private record Row(
      @Nullable String label, NavTargets.Found found, List<Row> rows, boolean isRest) {}

  private NavLists(Wiki wiki, Sidebar.Tree tree, String topPath) {
    this.wiki = wiki;
    this.tree = tree;
    this.topPath = topPath;
  }

  /** Changes the part of the tree that is under one of the site's folders. */
  static void apply(
      Wiki wiki, Map<Source, Nav> navs, Sidebar.Tree tree, String topPath, Problems problems) {
    Folder top = tree.folders().get(topPath);
    if (top == null) {
      return;
    }
    NavLists lists = new NavLists(wiki, tree, topPath);
    for (Source source : wiki.sources()) {
      if (PagePaths.top(source).equals(top.address())) {
        Nav nav = navs.getOrDefault(source, Nav.NONE);
        lists.read(source, nav, source.equals(wiki.primary()) ? problems : new Problems());
      }
    }
    if (!lists.lists.isEmpty()) {
      lists.rearrange(top, navs);
    }
  }

  private void read(Source source, Nav nav, Problems problems) {
    Lazy<NavTargets> targets =
        new Lazy<>(() -> new NavTargets(wiki, source, tree.folders().values()));
    for (SourcePath folder : nav.sections().keySet()) {
      SourcePath address = PagePaths.top(source).resolve(folder.value());
      List<Nav.Row> written = nav.section(folder).rows();
      if (address != null && !written.isEmpty()) {
        List<Row> rows = resolve(written, row -> targets.get().find(row, address, problems));
        lists.computeIfAbsent(address, key -> new ArrayList<>()).addAll(rows);
      }
    }
  }

  private List<Row> resolve(List<Nav.Row> rows, Function<Nav.Row, NavTargets.Found> finder) {
    List<Row> resolved = new ArrayList<>();
    for (Nav.Row row : rows) {
      boolean isRest = row.target() != null && row.target().split("[ |]", 2)[0].equals(Nav.REST);
      NavTargets.Found found =
          isRest || row.target() == null ? NavTargets.Found.NOTHING : finder.apply(row);
      if (found.link() == null) {
        named.add(found.page() != null ? found.page() : found.folder());
      }
      List<Row> inside = resolve(row.rows(), finder);
      if (row.target() != null && !isRest && found.equals(NavTargets.Found.NOTHING)) {
        // The page may be a draft or kept from players, so its label must not show.
        resolved.addAll(inside);
      } else {
        // The list is in the first language, so a translation goes by its own title.
        PageNode page = found.link() == null ? found.page() : null;
        String label =
            row.label() != null && page != null && page.isTranslation()
                ? page.label()
                : row.label();
        resolved.add(new Row(label, found, inside, isRest));
      }
    }
    named.remove(null);
    return resolved;
  }

  private void rearrange(Folder old, Map<Source, Nav> navs) {
    Map<String, Folder> before = new LinkedHashMap<>(tree.folders());
    before.keySet().removeIf(path -> !path.equals(topPath) && !path.startsWith(topPath + "/"));
    tree.folders().keySet().removeAll(before.keySet());
    Map<PageNode, Folder> homes = new HashMap<>(tree.folderOfPage());
    homes.values().retainAll(new HashSet<>(before.values()));

    Folder top = new Folder(null, old.title(), old.url(), old.index(), old.address());
    tree.folders().put(topPath, top);
    homes.keySet().forEach(page -> tree.folderOfPage().put(page, top));
    // The pages of an engine that has no list were not left out of its add-on's.
    boolean isWhole =
        homes.keySet().stream()
            .map(page -> navs.getOrDefault(page.source(), Nav.NONE))
            .noneMatch(nav -> nav.section(SourcePath.ROOT).rows().isEmpty());
    addRows(lists.getOrDefault(old.address(), List.of()), old, top);
    Folder more = isWhole ? group(top, wiki.messages().get("nav.more"), "more-pages", null) : top;
    addRest(old, more);
    if (isWhole) {
      add(more, top);
    }
    for (Folder folder : before.values()) {
      if (folder.parent() != null && folder.index() == null && !kept.contains(folder)) {
        Folder hidden = new Folder(top, folder.title(), folder.url(), null, folder.address());
        hidden.items().addAll(folder.items());
        register(hidden);
      }
    }
  }

  private void addRows(List<Row> rows, Folder from, Folder to) {
    for (Row row : rows) {
      PageNode page = row.found().page();
      Folder folder = row.found().folder();
      if (row.isRest()) {
        addRest(from, to);
      } else if (!row.rows().isEmpty()) {
        addGroup(row, from, to);
      } else if (folder != null) {
        addFolder(folder, row.label(), to);
      } else if (page != null || row.found().link() != null) {
        addLeaf(row.label(), row.found(), to);
      }
    }
  }

  private void addLeaf(@Nullable String label, NavTargets.Found found, Folder to) {
    PageNode page = found.page();
    Target link = found.link();
    if (page == null) {
      String address =
          link instanceof Target.Asset file
              ? file.url().value()
              : ((Target.External) requireNonNull(link)).url();
      to.addLink(requireNonNullElse(label, address), link);
      return;
    }
    String text =
        label != null ? wiki.messages().label(label) : page.label(tree.numbered().contains(page));
    if (link == null && claim(page)) {
      to.items().add(Folder.Item.of(text, page));
      tree.folderOfPage().put(page, to);
    } else if (link != null || !isFront(page)) {
      to.addLink(text, requireNonNullElse(link, new Target.Asset(page.url(), null)));
    }
  }

  /** The sidebar always starts with the home and the manual's front page. */
  private static boolean isFront(PageNode page) {
    return page.isIndex() && page.address().names().size() == 2;
  }

  /**
   * Gives a page its one place in the order of reading, unless it has one or is shown elsewhere.
   */
  private boolean claim(PageNode page) {
    return tree.folderOfPage().containsKey(page) && !isFront(page) && shown.add(page);
  }

  private void addGroup(Row row, Folder from, Folder to) {
    List<Row> rows = row.rows();
    NavTargets.Found own = row.found();
    // As in MkDocs, an index that comes first and has no label is its group's own page.
    Row first = rows.get(0);
    boolean isIndex = first.found().page() != null && first.found().page().isIndex();
    if (own.equals(NavTargets.Found.NOTHING) && first.label() == null && isIndex) {
      own = first.found();
      rows = rows.subList(1, rows.size());
    }
    Folder folder = own.folder();
    PageNode page = folder != null ? folder.index() : own.page();
    PageNode index = page != null && own.link() == null && claim(page) ? page : null;
    String label = row.label() != null ? row.label() : page != null ? page.label() : from.title();
    Folder group = group(to, label, SafeNames.slug(label), index);
    if (index == null && (page != null || own.link() != null)) {
      addLeaf(label, new NavTargets.Found(page, null, own.link()), group);
    }
    addRows(rows, from, group);
    if (folder != null) {
      addRest(folder, group);
    }
    add(group, to);
  }

  private void addFolder(Folder folder, @Nullable String label, Folder to) {
    String title = requireNonNullElse(label, folder.title());
    if (!shown.add(folder)) {
      addLeaf(title, new NavTargets.Found(null, null, new Target.Asset(folder.url(), null)), to);
      return;
    }
    PageNode index = folder.index();
    List<Row> rows = lists.getOrDefault(folder.address(), List.of());
    // A folder's own list may name its index, which stays the folder's page.
    List<Row> others =
        rows.stream().filter(row -> index == null || !index.equals(row.found().page())).toList();
    boolean keepsIndex =
        index == null || ((!named.contains(index) || others.size() < rows.size()) && claim(index));
    Folder copy =
        keepsIndex
            ? new Folder(to, wiki.messages().label(title), folder.url(), index, folder.address())
            : group(to, title, SafeNames.slug(title), null);
    addRows(others, folder, copy);
    addRest(folder, copy);
    if (add(copy, to)) {
      kept.add(folder);
    }
  }

  /** Adds what a folder holds that no list names. */
  private void addRest(Folder from, Folder to) {
    if (!emptied.add(from)) {
      return;
    }
    for (Folder.Item item : from.items()) {
      PageNode page = item.page();
      Folder folder = item.folder();
      if (page != null && !named.contains(page) && shown.add(page)) {
        to.items().add(item);
        tree.folderOfPage().put(page, to);
      } else if (folder != null && !named.contains(folder) && !shown.contains(folder)) {
        addFolder(folder, null, to);
      }
    }
  }

  private Folder group(Folder parent, String title, String name, @Nullable PageNode index) {
    if (index != null) {
      return new Folder(parent, wiki.messages().label(title), index.url(), index, null);
    }
    int count = groupNames.merge(name, 1, Integer::sum);
    OutputPath url =
        new OutputPath(topPath + "/" + name + "~group" + (count == 1 ? "" : count) + ".html");
    return new Folder(parent, wiki.messages().label(title), url, null, null);
  }

  /** Adds a folder to its parent, unless nothing is left in it. */
  private boolean add(Folder folder, Folder parent) {
    PageNode index = folder.index();
    if (index == null && folder.items().isEmpty()) {
      return false;
    }
    parent.items().add(Folder.Item.of(folder));
    register(folder);
    if (index != null) {
      tree.folderOfPage().put(index, folder);
    }
    return true;
  }

  private void register(Folder folder) {
    tree.folders().put(folder.url().value(), folder);
  }
}
