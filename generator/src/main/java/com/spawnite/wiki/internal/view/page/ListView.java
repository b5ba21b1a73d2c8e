package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A page that holds only a list: a folder's, a tag's, or one page of any long list.
 *
 * @param range which part of a long list this is; null for the start of a folder's or a tag's
 */
public record ListView(
    List<NavItem> crumbs, @Nullable TileList tiles, @Nullable String range, List<NavItem> pager)
    implements PageView {
  private static final int NEARBY_PAGES = 3;

  /** Returns the start of a list. */
  static ListView of(List<NavItem> crumbs, NodeList list, Wiki wiki) {
    return new ListView(crumbs, TileList.bounded(wiki, list, true), null, List.of());
  }

  /** Returns one page of a long list, counted from 1. */
  static ListView of(List<NavItem> crumbs, NodeList list, int number, Wiki wiki) {
    int from = (number - 1) * NodeList.BOUND;
    int to = Math.min(list.size(), from + NodeList.BOUND);
    List<NavItem> pager =
        IntStream.rangeClosed(1, list.pageCount())
            .filter(
                other ->
                    other == 1
                        || other == list.pageCount()
                        || Math.abs(other - number) <= NEARBY_PAGES)
            .mapToObj(
                other ->
                    new NavItem(
                        Integer.toString(other),
                        list.pageUrl(other),
                        "",
                        "",
                        other == number,
                        List.of()))
            .toList();
    return new ListView(
        crumbs,
        new TileList(wiki, list, from, to, true, null),
        wiki.messages().get("list.range", from + 1, to, list.size()),
        pager);
  }
}
