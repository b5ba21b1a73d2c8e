package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.view.article.Article;
import com.spawnite.wiki.internal.view.article.Ranks;
import com.spawnite.wiki.internal.view.article.RelationSection;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.PagedTable;
import com.spawnite.wiki.internal.view.table.TableView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists the pages of one wiki, and holds what their views share. Safe to use from several threads.
 */
public final class Views {
  private final Wiki wiki;
  private final Maps maps;
  private final Lists lists;
  private final Navigation navigation;
  private final Ranks ranks = new Ranks();
  private final Lazy<Map<PageNode, List<Wiki.Tag>>> tags = new Lazy<>(this::tagsByPage);

  /** One page of the site, whose view is made when it is asked for. */
  public record SitePage(PageInfo info, Supplier<PageView> view) {}

  public Views(Wiki wiki) {
    this.wiki = wiki;
    this.maps = new Maps(wiki);
    this.lists = new Lists(wiki, maps.groups(), wiki.messages());
    this.navigation = new Navigation(wiki);
  }

  public Wiki wiki() {
    return wiki;
  }

  public Maps maps() {
    return maps;
  }

  public Navigation navigation() {
    return navigation;
  }

  public Ranks ranks() {
    return ranks;
  }

  Lists lists() {
    return lists;
  }

  List<Wiki.Tag> tagsOf(PageNode page) {
    return tags.get().getOrDefault(page, List.of());
  }

  /** Returns the kinds, entries and pages that have a file of their own. */
  public List<Node> nodes() {
    List<Node> nodes = new ArrayList<>(wiki.kinds());
    nodes.addAll(wiki.entries());
    wiki.pages().stream().filter(Lists::hasOwnFile).forEach(nodes::add);
    return nodes;
  }

  public PageView of(Node node) {
    if (node instanceof EntryNode entry) {
      return entry.isApi() ? ApiView.of(entry, this) : EntryView.of(entry, this);
    }
    return node instanceof KindNode kind
        ? kind.isApi() ? ApiView.of(kind, this) : KindView.of(kind, this)
        : GuideView.of((PageNode) node, this);
  }

  /** Returns the home, each node's page, and those of folders and tags. */
  public List<SitePage> pages() {
    List<SitePage> pages = new ArrayList<>();
    pages.add(
        new SitePage(PageInfo.ofList(OutputPath.HOME, wiki.title()), () -> HomeView.of(this)));
    nodes().forEach(node -> pages.add(new SitePage(PageInfo.of(node), () -> of(node))));
    for (Folder folder : wiki.folders()) {
      if (folder.index() == null) {
        pages.add(
            list(new PageInfo(folder.url(), folder.title(), null, folder), null, lists.of(folder)));
      }
    }
    if (!wiki.apiPackages().isEmpty()) {
      NodeList deprecated = ApiView.deprecated(wiki);
      pages.add(
          list(
              PageInfo.ofList(ApiView.DEPRECATED, deprecated.title()),
              NavItem.of("API", SiteLayout.kind(Doc.KIND)),
              deprecated));
    }
    NavItem allTags = NavItem.of(wiki.messages().get("tags"), Navigation.TAGS);
    if (!wiki.tags().isEmpty()) {
      pages.add(list(PageInfo.ofList(allTags.url(), allTags.label()), null, lists.tags()));
    }
    for (Wiki.Tag tag : wiki.tags()) {
      pages.add(list(PageInfo.ofList(tag.url(), "#" + tag.name()), allTags, lists.of(tag)));
    }
    return pages;
  }

  /** Returns the relations' tables that are longer than a page. */
  public List<RelationSection> longRelations() {
    return wiki.entries().stream()
        .filter(
            entry ->
                !entry.isApi()
                    && entry.links().size() + entry.allBacklinks().size() > NodeList.BOUND)
        .flatMap(entry -> Article.of(entry, wiki, ranks, maps.groups()).sections().stream())
        .filter(section -> section.dataUrl() != null)
        .toList();
  }

  /** Returns the lists that have pages of their own. */
  public List<LongList> longLists() {
    return lists.paged();
  }

  public List<SitePage> pages(LongList list) {
    List<SitePage> pages = new ArrayList<>();
    for (int number = 1; number <= list.pageCount(); number++) {
      PageInfo info = list.info(number);
      LongList.Page part = list.page(number);
      pages.add(new SitePage(info, () -> new ListView(crumbs(info, list.owner()), null, part)));
    }
    return pages;
  }

  /** Returns the pages of a long table, after the first. */
  public List<SitePage> furtherPages(PagedTable table) {
    NavItem owner = NavItem.of(table.owner().title(), table.owner().url());
    List<SitePage> pages = new ArrayList<>();
    for (int number = 2; number <= table.pageCount(); number++) {
      String kind = table.table().kind().title();
      String title = wiki.messages().get("table.title", kind, number, table.pageCount());
      PageInfo info = PageInfo.ofList(table.pageUrl(number), title);
      TableView view = new TableView(table, number);
      pages.add(new SitePage(info, () -> new PageView.TablePage(crumbs(info, owner), view)));
    }
    return pages;
  }

  private SitePage list(PageInfo info, @Nullable NavItem parent, NodeList list) {
    return new SitePage(
        info, () -> new ListView(crumbs(info, parent), TileList.bounded(wiki, list, true), null));
  }

  private List<NavItem> crumbs(PageInfo page, @Nullable NavItem parent) {
    List<NavItem> crumbs = new ArrayList<>(navigation.crumbs(page));
    if (parent != null && !parent.url().equals(OutputPath.HOME)) {
      crumbs.add(parent);
    }
    return crumbs;
  }

  private Map<PageNode, List<Wiki.Tag>> tagsByPage() {
    Map<PageNode, List<Wiki.Tag>> byPage = new HashMap<>();
    for (Wiki.Tag tag : wiki.tags()) {
      tag.pages().forEach(page -> byPage.computeIfAbsent(page, key -> new ArrayList<>()).add(tag));
    }
    return byPage;
  }
}
