package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The start of a kind's entries.
 *
 * @param unused the engine's entries that the game does not use, which are folded
 * @param all the link to the whole list, where this is only a part of it
 */
public record EntryList(
    String id, TileList used, @Nullable TileList unused, @Nullable NavItem all) {
  static EntryList of(KindNode kind, int most, OutputPath allUrl, Views views) {
    Wiki wiki = views.wiki();
    NodeList list = views.maps().groups().of(kind);
    int count = Math.min(list.size(), most);
    Stream<EntryNode> shown = kind.entries().stream().limit(count);
    int used = (int) shown.takeWhile(entry -> entry.tier() != Tier.UNUSED).count();
    String total = wiki.messages().count("count.entries", list.size());
    return new EntryList(
        Percent.encodePath(kind.name()),
        new TileList(wiki, list, 0, used, true, null),
        used < count ? new TileList(wiki, list, used, count, true, null) : null,
        count < list.size() ? NavItem.of(wiki.messages().get("all", total), allUrl) : null);
  }
}
