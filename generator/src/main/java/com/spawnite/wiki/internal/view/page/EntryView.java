package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.view.article.Article;
import com.spawnite.wiki.internal.view.map.Entities;
import com.spawnite.wiki.internal.view.map.Groups;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.map.StateDiagram;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry's page.
 *
 * @param states its state diagram, in Mermaid's language
 * @param excerpt what it shows of its own page, or else of the manual's
 * @param whole that page under <i>Read more</i>
 */
public record EntryView(
    EntryNode entry,
    Header header,
    PageMap map,
    Article article,
    @Nullable String states,
    @Nullable Excerpt excerpt,
    @Nullable WholePage whole,
    @Nullable MissingPage missing,
    List<Property> properties,
    List<User> users,
    MapGroup.@Nullable Rest moreUsers,
    @Nullable TileList mentions)
    implements PageView {
  /**
   * A page as <i>Read more</i> shows it.
   *
   * @param place its file's path, or a manual page's route
   * @param shared the file that holds its HTML, where many entries share the page
   */
  public record WholePage(
      PageNode page, String place, Target placeLink, @Nullable OutputPath shared) {}

  /** An entity that carries the entry, with the values that it holds. */
  public record User(String id, String key, String label, List<Property> values) {}

  public static EntryView of(EntryNode entry, Views views) {
    Wiki wiki = views.wiki();
    Groups groups = views.maps().groups();
    PageNode own = entry.page();
    Reference reference = entry.reference();
    Excerpt excerpt =
        own != null ? Excerpt.of(own) : reference == null ? null : Excerpt.of(reference);
    boolean isMissing = own == null && !entry.isStub() && !entry.isEngine() && !wiki.isEngineSite();
    return new EntryView(
        entry,
        Header.of(entry, wiki, groups),
        views.maps().of(entry),
        Article.of(entry, wiki, views.ranks(), groups),
        StateDiagram.of(entry, wiki.messages()),
        excerpt,
        excerpt == null ? null : whole(excerpt.page(), sharedPageUrl(entry)),
        isMissing ? new MissingPage(entry) : null,
        wiki.edition().isForPlayers() ? List.of() : PropertyRows.of(entry, wiki),
        users(entry, groups.entities(), wiki),
        groups.entities().rows(entry).after(NodeList.BOUND),
        TileList.bounded(wiki, views.lists().mentions(entry, entry.mentions()), false));
  }

  /** Tells whether a map would say more than the page does: not with a single link. */
  public boolean needsMap() {
    return entry.links().size() + entry.backlinks().size() + entry.parts().size() > 1;
  }

  /** Returns the file that holds its kind's manual page, where the entry has no other page. */
  public static @Nullable OutputPath sharedPageUrl(EntryNode entry) {
    Reference reference = entry.reference();
    return entry.page() == null && reference != null && reference.throughKind()
        ? new OutputPath(SiteLayout.LISTS + "/manual/" + entry.kind().url().withExtension("js"))
        : null;
  }

  private static WholePage whole(PageNode page, @Nullable OutputPath shared) {
    return page.role() == PageNode.Role.MANUAL
        ? new WholePage(page, page.route().toString(), new Target.Internal(page, null), shared)
        : new WholePage(page, page.written().value(), page.file(), shared);
  }

  private static List<User> users(EntryNode entry, Entities entities, Wiki wiki) {
    List<String> keys = entry.entry().usedBy();
    List<User> users = new ArrayList<>();
    for (String key : keys.subList(0, Math.min(keys.size(), NodeList.BOUND))) {
      List<Property> held = PropertyRows.held(key, entry, wiki);
      users.add(new User(Entities.rowId(users.size()), key, entities.label(key), held));
    }
    return users;
  }
}
