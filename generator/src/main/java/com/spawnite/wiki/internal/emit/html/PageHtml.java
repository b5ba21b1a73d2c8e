package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.html.frame.Slots;
import com.spawnite.wiki.internal.emit.html.frame.Templates;
import com.spawnite.wiki.internal.emit.html.frame.ThemeFiles;
import com.spawnite.wiki.internal.emit.twin.Twins;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Language;
import com.spawnite.wiki.internal.view.article.Article;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.page.ApiView;
import com.spawnite.wiki.internal.view.page.EntryView;
import com.spawnite.wiki.internal.view.page.Excerpt;
import com.spawnite.wiki.internal.view.page.GuideView;
import com.spawnite.wiki.internal.view.page.HomeView;
import com.spawnite.wiki.internal.view.page.KindView;
import com.spawnite.wiki.internal.view.page.ListView;
import com.spawnite.wiki.internal.view.page.LongList;
import com.spawnite.wiki.internal.view.page.Navigation;
import com.spawnite.wiki.internal.view.page.PageInfo;
import com.spawnite.wiki.internal.view.page.PageView;
import com.spawnite.wiki.internal.view.page.Summaries;
import com.spawnite.wiki.internal.view.page.Views;
import com.spawnite.wiki.internal.view.table.PagedTable;
import com.spawnite.wiki.internal.view.table.TableView;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Renders one page of the site. Its template reads this as {@code html}, for the page's addresses
 * and for the markup that Java writes: prose, the map and table rows.
 */
public final class PageHtml {
  private boolean isInCard;
  private static final Map<Class<?>, String> TEMPLATES =
      Map.of(
          HomeView.class,
          "home",
          KindView.class,
          "kind",
          EntryView.class,
          "entry",
          ApiView.class,
          "api",
          GuideView.class,
          "guide",
          ListView.class,
          "list",
          PageView.TablePage.class,
          "table-page",
          PageView.NotFound.class,
          "not-found");

  private static final Set<String> REDRAWN_FOR_PLAYERS = Set.of("home", "kind", "entry");

  private final Views views;
  private final Slots slots;
  private final LanguageLinks languages;
  private final PageInfo info;
  private final Wiki wiki;
  private final Links links;
  private final ProseHtml prose;
  private final String root;

  PageHtml(Views views, Slots slots, LanguageLinks languages, PageInfo info) {
    this.languages = languages;
    this.views = views;
    this.slots = slots;
    this.info = info;
    this.wiki = views.wiki();
    this.links = new Links(wiki, info.url());
    this.prose = new ProseHtml(this, links);
    this.root = rootOf(info, wiki);
  }

  /** A host shows the page for a missing address at any depth, so its links start at the host. */
  static String rootOf(PageInfo page, Wiki wiki) {
    String site = wiki.settings().siteUrl();
    return site != null && page.url().equals(HtmlEmitter.NOT_FOUND)
        ? site.replaceFirst("^[^/]*//[^/]*", "")
        : page.url().toRoot();
  }

  String render(PageView view) {
    String name = Objects.requireNonNull(TEMPLATES.get(view.getClass()));
    return render(
        isForPlayers() && REDRAWN_FOR_PLAYERS.contains(name) ? "players/" + name : name,
        "page",
        view);
  }

  private record Parts(Map<List<String>, String> html) {}

  /** Renders a part of the frame once for all the site's pages that give the same key. */
  public String shared(String template, String key) {
    Parts parts = wiki.shared(Parts.class, same -> new Parts(new ConcurrentHashMap<>()));
    return parts.html.computeIfAbsent(
        List.of(template, key), absent -> render(template, "key", key));
  }

  public String tableInProse(PagedTable table) {
    return render("partials/table", "view", new TableView(table, 1));
  }

  String tiles(LongList list) {
    return render("partials/tile-groups", "groups", list.groups(0, list.size()));
  }

  public String mapInProse(EntryNode entry) {
    return render("partials/map-figure", "map", views.maps().of(entry));
  }

  /** A card in a card is left out, since it might be the same one. */
  public String cardInProse(EntryNode entry) {
    if (isInCard) {
      return "";
    }
    isInCard = true;
    String card = render("partials/card", "card", Article.card(entry, wiki, views.ranks()));
    isInCard = false;
    return card;
  }

  private String render(String template, String name, Object view) {
    return Templates.render(
        template, Map.of(name, view, "html", this, "info", info, "wiki", wiki, "root", root));
  }

  public boolean isHome() {
    return info.url().equals(OutputPath.HOME);
  }

  public String summary() {
    String ofSite = wiki.description();
    return isHome() && ofSite != null
        ? ofSite
        : Summaries.of(isHome() ? wiki.overview() : info.node());
  }

  public boolean isForPlayers() {
    return wiki.edition().isForPlayers();
  }

  public String summaryOf(Node node) {
    return Summaries.of(node);
  }

  /** Returns the whole address of the picture that stands for this page where it is shared. */
  public @Nullable String sharedPicture() {
    Target picture = info.node() instanceof EntryNode entry ? entry.image() : null;
    OutputPath file = picture instanceof Target.Asset asset ? asset.url() : wiki.logo();
    return file == null ? null : wiki.settings().siteUrl() + wiki.languages().fromRoot(file).url();
  }

  public @Nullable String twin() {
    if (!wiki.edition().hasTwins()) {
      return null;
    }
    Node node = info.node();
    if (node == null) {
      return isHome() ? href(Twins.HOME) : null;
    }
    return href(Twins.pathOf(node));
  }

  /** Returns the way to the site's root, which is above that of a further language. */
  public String top() {
    return root + wiki.languages().up();
  }

  public List<LanguageLinks.Link> languages(PageView view) {
    return languages.from(info, root, !(view instanceof PageView.NotFound));
  }

  /** One version's link to this page, or to the nearest that it has. */
  public record VersionLink(String label, String href, boolean isOwn) {}

  public List<VersionLink> versions() {
    SiteLanguages own = wiki.languages();
    String language = own.folder().substring(own.base().length());
    return wiki.versions().stream()
        .map(
            version ->
                new VersionLink(
                    Objects.requireNonNullElse(
                        version.label(), wiki.messages().get("version.current")),
                    top()
                        + new OutputPath(version.base() + language + version.nearest(info.url()))
                            .url(),
                    version.base().equals(own.base())))
        .toList();
  }

  /** Returns the language of a page's text where it is not the reader's, or else null. */
  public @Nullable Language foreign(PageNode page) {
    String tag = page.language();
    return tag == null || wiki.language().isSameAs(tag) ? null : new Language(tag);
  }

  public @Nullable String canonical() {
    String site = wiki.siteUrl();
    return site == null || wiki.host() != null || info.url().equals(HtmlEmitter.NOT_FOUND)
        ? null
        : site + info.url().url();
  }

  public @Nullable EntryNode entry() {
    return info.node() instanceof EntryNode entry ? entry : null;
  }

  public Navigation.Sidebar sidebar() {
    return views.navigation().sidebar(info);
  }

  public Navigation.@Nullable Turn turn() {
    return views.navigation().turn(info.url());
  }

  public List<OutputPath> sheets() {
    return ThemeFiles.sheetsOf(wiki);
  }

  public String slot(String name) {
    return slots.of(name, info);
  }

  public String href(OutputPath url) {
    return links.to(url, null);
  }

  public @Nullable String nodeHref(MapNode node) {
    return node.url() == null ? node.webAddress() : links.to(node.url(), node.anchor());
  }

  public @Nullable String address(Target target) {
    return links.address(target);
  }

  public @Nullable String attributes(Target target) {
    return links.attributes(target);
  }

  public String body(PageNode page) {
    return prose.body(page);
  }

  /** Returns a page that another page owns, without the ids that would then be there twice. */
  public String bodyAgain(PageNode page) {
    return prose.excerpt(new Excerpt(page, page.page().body(), false));
  }

  public String excerpt(Excerpt excerpt) {
    return prose.excerpt(excerpt);
  }

  public String tree(Tree tree) {
    return new TreeHtml(links).draw(tree);
  }

  public String map(PageMap map) {
    return new MapHtml(links).draw(map);
  }

  /**
   * Returns a map in Mermaid's language. As an element's text, its many quotes need no escape; the
   * dot is escaped to keep the page ASCII.
   */
  public String flowchart(PageMap map) {
    return views
        .maps()
        .flowchart(map)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("·", "&middot;");
  }

  public String rows(TableView view) {
    return TableRows.html(view.table(), view.rows(), info.url());
  }
}
