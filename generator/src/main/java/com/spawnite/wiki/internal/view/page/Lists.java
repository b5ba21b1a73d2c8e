package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.view.article.Gallery;
import com.spawnite.wiki.internal.view.map.Groups;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.ArrayList;
import java.util.List;

/** The lists that pages show outside their maps, and which of all lists need further pages. */
public record Lists(Wiki wiki, Groups groups, Messages messages) {

  public NodeList mentions(Node mentioned, List<PageNode> pages) {
    return NodeList.of(mentioned.url(), "mentions", messages.get("mentioned-in"), pages, this::row);
  }

  public NodeList documents(PageNode page) {
    return NodeList.of(
        page.url(), "documents", messages.get("documented-here"), page.documents(), this::row);
  }

  public NodeList of(Folder folder) {
    return NodeList.of(
        folder.url(), "pages", messages.get("in-this-section"), folder.items(), this::row);
  }

  public NodeList of(Wiki.Tag tag) {
    return NodeList.of(tag.url(), "pages", messages.get("pages"), tag.pages(), this::row);
  }

  public NodeList tags() {
    return NodeList.of(Navigation.TAGS, "tags", messages.get("tags"), wiki.tags(), this::row);
  }

  /**
   * Returns each list that some page cannot show whole, with the title of the page that owns it.
   */
  public List<LongList> paged() {
    List<LongList> paged = new ArrayList<>();
    add(paged, wiki.title(), groups.ofHome().titled(messages.get("kinds")), Maps.HUB);
    add(paged, messages.get("tags"), tags(), NodeList.BOUND);
    add(paged, "API", ApiView.deprecated(wiki), NodeList.BOUND);
    for (KindNode kind : wiki.kinds()) {
      add(paged, kind.title(), groups.of(kind).titled(messages.get("entries")), Maps.OUTER_BOUND);
    }
    for (KindNode kind : wiki.kinds()) {
      if (kind.style().groupBy() != null) {
        Gallery.of(kind, groups, wiki)
            .groups()
            .forEach(group -> add(paged, kind.title(), group.whole(), group.entries().size()));
      }
    }
    wiki.entries().forEach(entry -> addListsOf(entry, paged));
    wiki.folders().forEach(folder -> add(paged, folder.title(), of(folder), NodeList.BOUND));
    wiki.tags().forEach(tag -> add(paged, tag.name(), of(tag), NodeList.BOUND));
    for (PageNode page : wiki.pages()) {
      if (hasOwnFile(page)) {
        add(paged, page.title(), documents(page), NodeList.BOUND);
        add(paged, page.title(), mentions(page, page.mentions()), NodeList.BOUND);
      }
    }
    return paged;
  }

  /** Tells whether a page is shown by itself, and not on the home, a kind's or an entry's page. */
  public static boolean hasOwnFile(PageNode page) {
    return switch (page.role()) {
      case GUIDE, MANUAL, NEWS -> true;
      case OVERVIEW, ENTRY, BODY, INTRODUCTION -> false;
    };
  }

  private void addListsOf(EntryNode entry, List<LongList> paged) {
    String title = entry.title();
    NodeList parts = groups.partsOf(entry);
    if (parts != null) {
      add(paged, title, parts, Maps.OUTER_BOUND);
      // Those after the parts are rows of the entity tree, which have no page to own their list.
      for (int i = entry.parts().size(); i < parts.size(); i++) {
        NodeList rows = parts.parts().apply(i);
        if (rows != null) {
          add(paged, title, rows, Maps.OUTER_BOUND);
        }
      }
    }
    int users = entry.entry().usedBy().size();
    if (Math.max(users, entry.links().size() + entry.backlinks().size()) > Maps.HUB) {
      groups.of(entry).stream()
          .skip(parts == null ? 0 : 1)
          .forEach(list -> add(paged, title, list, Maps.HUB));
      add(paged, title, groups.entities().rows(entry), NodeList.BOUND);
    }
    if (entry.mentions().size() > NodeList.BOUND) {
      paged.add(new LongList(wiki, title, mentions(entry, entry.mentions())));
    }
  }

  private void add(List<LongList> paged, String owner, NodeList list, int bound) {
    if (list.size() > bound) {
      paged.add(new LongList(wiki, owner, list));
    }
  }

  private MapNode row(Wiki.Tag tag) {
    String count = messages.count("count.pages", tag.pages().size());
    return MapNode.ofPage(tag.name(), count, tag.url(), Tier.GAME);
  }

  private MapNode row(Node node) {
    Node shown = node instanceof PageNode page ? page.shownAt() : node;
    return shown instanceof EntryNode entry
        ? groups.node(entry, true, null)
        : MapNode.of(shown, null, Summaries.whatIs(shown, messages), null);
  }

  private MapNode row(Folder.Item item) {
    if (item.link() instanceof Target.External web) {
      return MapNode.ofWeb(item.label(), web.url());
    }
    Folder folder = item.folder();
    String count = folder == null ? null : messages.count("count.pages", folder.items().size());
    MapNode row = MapNode.ofRow(item.label(), count, List.of());
    return item.link() instanceof Target.Asset file
        ? row.opening(file.url(), file.anchor(), null)
        : row.opening(item.url(), null, folder == null ? item.page() : folder.index());
  }
}
