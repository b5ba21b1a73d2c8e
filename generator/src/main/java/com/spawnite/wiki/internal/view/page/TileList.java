package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a list of entries or pages, shown as tiles. The tiles are made when they are asked for.
 *
 * @param withSummaries false for a list that nearly every page has, whose previews say the rest
 * @param more the link to the whole list
 */
public record TileList(
    Wiki wiki, NodeList list, int from, int to, boolean withSummaries, @Nullable NavItem more) {
  /** One tile: a node, and for an entry its picture, its mark and the count of its entities. */
  public record Tile(
      MapNode node,
      @Nullable Target image,
      Header.@Nullable Badge badge,
      @Nullable String users,
      String summary) {}

  /**
   * Returns as much of a list as a page holds, with a link to the whole; null for an empty list.
   */
  static @Nullable TileList bounded(Wiki wiki, NodeList list, boolean withSummaries) {
    NavItem more =
        list.size() <= NodeList.BOUND
            ? null
            : NavItem.of(wiki.messages().get("all", list.size()), list.pageUrl(1));
    return list.size() == 0
        ? null
        : new TileList(wiki, list, 0, NodeList.BOUND, withSummaries, more);
  }

  public List<Tile> tiles() {
    return IntStream.range(from, Math.min(to, list.size()))
        .mapToObj(list.nodes())
        .map(this::tile)
        .toList();
  }

  private Tile tile(MapNode node) {
    String summary = withSummaries ? Summaries.of(node.node()) : "";
    EntryNode entry = node.entry();
    if (entry == null) {
      return new Tile(node, null, null, null, summary);
    }
    int users = entry.entry().usedBy().size();
    String count = users == 0 ? null : wiki.messages().count("count.entities", users);
    return new Tile(node, entry.image(), Header.Badge.ofChange(entry, wiki), count, summary);
  }
}
