package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The home: the game's kinds, the guides and the overview.
 *
 * @param map null where the wiki has no entries
 * @param overviewTitle the overview's own title, where it has one that is not the wiki's
 * @param pagesFirst whether the prose comes before the kinds, since the game lists nothing itself
 */
public record HomeView(
    @Nullable String description,
    @Nullable PageMap map,
    @Nullable PageNode news,
    @Nullable PageNode overview,
    @Nullable String overviewTitle,
    boolean pagesFirst,
    String kindsTitle,
    String entryCount,
    List<Section> kinds,
    MapGroup.@Nullable Rest moreKinds,
    List<Section> folders)
    implements PageView {
  private static final int MOST_TILES = 50;

  /**
   * A folding list of a kind's entries or else of a folder's pages, with a link to its own page.
   */
  public record Section(
      String id,
      String icon,
      @Nullable Target image,
      String title,
      int count,
      OutputPath url,
      @Nullable EntryList entries,
      @Nullable TileList pages) {}

  public static HomeView of(Views views) {
    Wiki wiki = views.wiki();
    Navigation navigation = views.navigation();
    // An engine has no overview, but its manual has a front page.
    PageNode overview =
        wiki.overview() == null && wiki.isEngineSite() ? wiki.manual().index() : wiki.overview();
    boolean hasTitle =
        overview != null
            && !overview.title().equalsIgnoreCase(wiki.title())
            && !overview.title().equals(wiki.messages().get("overview"));
    return new HomeView(
        wiki.description(),
        wiki.kinds().isEmpty() ? null : views.maps().home(),
        wiki.news(),
        overview,
        overview != null && hasTitle ? overview.title() : null,
        wiki.isEngineSite() || !navigation.hasOwnEntries(),
        navigation.kindsTitle(),
        entryCount(wiki),
        wiki.kinds().stream().limit(NodeList.BOUND).map(kind -> section(kind, views)).toList(),
        views.maps().groups().ofHome().after(NodeList.BOUND),
        navigation.tops().stream().map(top -> section(top, views)).toList());
  }

  private static String entryCount(Wiki wiki) {
    Messages messages = wiki.messages();
    List<EntryNode> entries = wiki.kinds().stream().flatMap(it -> it.entries().stream()).toList();
    int all = entries.size();
    long own = entries.stream().filter(entry -> !entry.isEngine()).count();
    return own == 0 || own == all
        ? messages.count("count.entries", all)
        : messages.get("entries.and-engine", messages.count("count.entries", own), all - own);
  }

  private static Section section(KindNode kind, Views views) {
    EntryList entries = EntryList.of(kind, MOST_TILES, kind.url(), views);
    Target image =
        kind.image() != null ? kind.image() : Firsts.of(kind.entries(), EntryNode::image);
    int count = kind.entries().size();
    return new Section(
        "kind:" + entries.id(), kind.name(), image, kind.title(), count, kind.url(), entries, null);
  }

  private static Section section(Folder top, Views views) {
    NodeList pages = views.lists().of(top);
    String id = top.equals(views.wiki().guides()) ? "guides" : "manual";
    TileList tiles = new TileList(views.wiki(), pages, 0, MOST_TILES, true, null);
    return new Section(id, "sw:" + id, null, top.title(), pages.size(), top.url(), null, tiles);
  }
}
