package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways from one page to the others. None of them grows with the site. */
public final class Navigation {
  public static final OutputPath TAGS = new OutputPath(SiteLayout.TAGS + "/index.html");

  private static final int NEIGHBOURS = 30;
  private static final int NEIGHBOURS_OF_ANCESTORS = 10;

  private final Wiki wiki;
  private final Lazy<Order> order = new Lazy<>(this::readOrder);

  public Navigation(Wiki wiki) {
    this.wiki = wiki;
  }

  /**
   * The sidebar of one page.
   *
   * @param sections the parts of the site
   * @param items the kinds, or the pages around this one, under the heading
   */
  public record Sidebar(List<NavItem> sections, String heading, List<NavItem> items) {}

  public Sidebar sidebar(PageInfo page) {
    if (page.url().value().startsWith(Doc.KIND + "/") && !wiki.apiPackages().isEmpty()) {
      return ofApi(page);
    }
    Folder folder = page.folder();
    if (folder == null && wiki.kinds().stream().allMatch(KindNode::isApi)) {
      folder = tops().stream().findFirst().orElse(null);
    }
    if (folder == null) {
      Node node = page.node() instanceof EntryNode entry ? entry.kind() : page.node();
      return new Sidebar(
          sections(page.url()), kindsTitle(), kinds(node instanceof KindNode kind ? kind : null));
    }
    Folder top = folder;
    while (top.parent() != null) {
      top = top.parent();
    }
    return new Sidebar(sections(page.url()), top.title(), tree(folder, page.url()));
  }

  /**
   * Lists the types beside a type, and otherwise the packages, without the start that all their
   * names share.
   */
  private Sidebar ofApi(PageInfo page) {
    EntryNode home =
        page.node() instanceof EntryNode entry
            ? Objects.requireNonNullElse(entry.parent(), entry)
            : null;
    String outer = page.title().replaceFirst("\\..*", "") + ".";
    List<EntryNode> all =
        home == null
            ? wiki.apiPackages()
            : home.parts().stream()
                .filter(type -> !type.title().contains(".") || type.title().startsWith(outer))
                .toList();
    String shared =
        home != null
            ? outer
            : Stream.iterate(all.get(0).title(), name -> name.replaceFirst("[^.]*\\.?$", ""))
                .skip(1)
                .filter(start -> all.stream().allMatch(one -> one.title().startsWith(start)))
                .findFirst()
                .orElseThrow();
    List<NavItem> items = new ArrayList<>();
    for (EntryNode one : around(all, Math.max(0, all.indexOf(page.node())), NEIGHBOURS)) {
      String label =
          one.title().startsWith(shared)
              ? (home == null ? "" : "· ") + one.title().substring(shared.length())
              : one.title();
      items.add(item(label, one.url(), "", "", page.url()));
    }
    if (all.size() > NEIGHBOURS) {
      items.add(
          item(
              wiki.messages().get("all", (home == null ? all : home.parts()).size()),
              home == null ? SiteLayout.kind(Doc.KIND) : home.url(),
              "sw:all",
              "",
              OutputPath.HOME));
    }
    if (home == null) {
      items.add(
          item(
              wiki.messages().get("api.deprecated"), ApiView.DEPRECATED, "sw:all", "", page.url()));
    }
    return new Sidebar(
        sections(page.url()),
        wiki.messages().get(home == null ? "api.package.plural" : "api.in-package"),
        items);
  }

  /** Returns the heading under which the kinds are listed. */
  String kindsTitle() {
    if (wiki.isEngineSite() || wiki.edition().isForPlayers()) {
      return wiki.messages().get("kinds.reference");
    }
    return wiki.messages().get(hasOwnEntries() ? "kinds.game" : "kinds.engine");
  }

  boolean hasOwnEntries() {
    return wiki.kinds().stream().anyMatch(kind -> kind.tier() == Tier.GAME);
  }

  private List<NavItem> sections(OutputPath here) {
    List<NavItem> items = new ArrayList<>();
    items.add(item(wiki.messages().get("home"), OutputPath.HOME, "sw:home", "", here));
    PageNode news = wiki.news();
    if (news != null) {
      items.add(item(news.title(), news.url(), "sw:news", "", here));
    }
    for (Folder top : tops()) {
      items.add(
          item(top.title(), top.url(), top == wiki.guides() ? "sw:guides" : "sw:manual", "", here));
    }
    if (!wiki.apiPackages().isEmpty()) {
      items.add(item("API", SiteLayout.kind(Doc.KIND), Doc.KIND, "", here));
    }
    if (!wiki.tags().isEmpty()) {
      items.add(item(wiki.messages().get("tags"), TAGS, "sw:tags", "", here));
    }
    return items;
  }

  /** Returns the top folders of the guides and of the manual, where they hold anything. */
  public List<Folder> tops() {
    return Stream.of(wiki.guides(), wiki.manual())
        .filter(top -> top.index() != null || !top.items().isEmpty())
        .toList();
  }

  private List<NavItem> kinds(@Nullable KindNode current) {
    List<NavItem> items = new ArrayList<>();
    List<KindNode> kinds = wiki.kinds().stream().filter(kind -> !kind.isApi()).toList();
    for (KindNode kind : around(kinds, current == null ? 0 : kinds.indexOf(current), NEIGHBOURS)) {
      String count = Integer.toString(kind.entries().size());
      items.add(
          new NavItem(kind.title(), kind.url(), kind.name(), count, kind == current, List.of()));
    }
    return items;
  }

  /** Returns the tree from its top down to a page, with the neighbours at each level. */
  private List<NavItem> tree(Folder folder, OutputPath here) {
    List<NavItem> level = level(folder, here, here, List.of(), NEIGHBOURS);
    Folder child = folder;
    for (Folder above = folder.parent(); above != null; above = above.parent()) {
      // Where the tree is small, the room that is left goes to the levels above.
      int room = Math.max(NEIGHBOURS_OF_ANCESTORS, NEIGHBOURS - countOf(level));
      level = level(above, child.url(), here, level, room);
      child = above;
    }
    return level;
  }

  /** Returns the pages above this one, from the home down. */
  public List<NavItem> crumbs(PageInfo page) {
    Deque<NavItem> crumbs = new ArrayDeque<>();
    for (Folder folder = page.folder(); folder != null; folder = folder.parent()) {
      if (!folder.url().equals(page.url())) {
        crumbs.addFirst(NavItem.of(folder.title(), folder.url()));
      }
    }
    crumbs.addFirst(NavItem.of(wiki.messages().get("home"), OutputPath.HOME));
    return List.copyOf(crumbs);
  }

  /** The pages before and after a guide or a folder's page, in the order of the sidebar. */
  public record Turn(@Nullable NavItem previous, @Nullable NavItem next) {}

  /** Returns null for a page that has neither. */
  public @Nullable Turn turn(OutputPath page) {
    return order.get().turns.get(page);
  }

  private List<NavItem> level(
      Folder folder, OutputPath open, OutputPath here, List<NavItem> below, int room) {
    List<Folder.Item> all = folder.items();
    int position = folder.url().equals(open) ? 0 : order.get().positions.getOrDefault(open, 0);
    List<NavItem> items = new ArrayList<>();
    for (Folder.Item item : around(all, position, room)) {
      if (item.link() != null) {
        items.add(new NavItem(item.label(), item.url(), "", "", false, List.of(), item.link()));
        continue;
      }
      items.add(
          new NavItem(
              item.label(),
              item.url(),
              item.folder() == null ? "" : "sw:folder",
              "",
              item.url().equals(here),
              item.url().equals(open) ? below : List.of()));
    }
    if (all.size() > room) {
      String label = wiki.messages().get("all", wiki.messages().count("count.pages", all.size()));
      items.add(new NavItem(label, folder.url(), "sw:all", "", false, List.of()));
    }
    return items;
  }

  private static int countOf(List<NavItem> items) {
    return items.stream().mapToInt(item -> 1 + countOf(item.children())).sum();
  }

  private static <T> List<T> around(List<T> items, int position, int room) {
    int start = Math.max(0, Math.min(position - room / 2, items.size() - room));
    return items.subList(start, Math.min(items.size(), start + room));
  }

  private static NavItem item(
      String label, OutputPath url, String icon, String note, OutputPath here) {
    return new NavItem(label, url, icon, note, url.equals(here), List.of());
  }

  private Order readOrder() {
    Order read = new Order(new HashMap<>(), new HashMap<>());
    for (Folder top : tops()) {
      List<NavItem> pages = new ArrayList<>();
      walk(top, pages, read.positions);
      int last = pages.size() - 1;
      for (int i = 0; last > 0 && i <= last; i++) {
        read.turns.put(
            pages.get(i).url(),
            new Turn(i > 0 ? pages.get(i - 1) : null, i < last ? pages.get(i + 1) : null));
      }
    }
    return read;
  }

  private static void walk(Folder folder, List<NavItem> pages, Map<OutputPath, Integer> positions) {
    PageNode index = folder.index();
    pages.add(
        index == null || folder.parent() != null
            ? NavItem.of(folder.title(), folder.url())
            : NavItem.of(index.label(), index.url()));
    int position = 0;
    for (Folder.Item item : folder.items()) {
      positions.putIfAbsent(item.url(), position++);
      if (item.folder() != null) {
        walk(item.folder(), pages, positions);
      } else if (item.page() != null) {
        pages.add(NavItem.of(item.label(), item.url()));
      }
    }
  }

  private record Order(Map<OutputPath, Integer> positions, Map<OutputPath, Turn> turns) {}
}
