package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One box of a map, or one row of a list.
 *
 * @param name the code name, where the title alone could mean another entry
 * @param kind its kind in words, where its neighbours may be of another
 * @param note a count, a key, or the values beside a link
 * @param url what a press opens; a row of the entity tree may open nothing
 * @param tier null for an entity or a row, which has none
 * @param node the entry or the page that it stands for
 * @param entities the keys of the entities that it stands for
 * @param webAddress what a press opens where it has no {@code url}
 */
public record MapNode(
    String title,
    @Nullable String name,
    @Nullable String kind,
    @Nullable String note,
    @Nullable OutputPath url,
    @Nullable String anchor,
    @Nullable Tier tier,
    @Nullable Node node,
    List<String> entities,
    @Nullable String webAddress) {

  /** Returns the node of an entry, a kind or a page. */
  public static MapNode of(
      Node node, @Nullable String name, @Nullable String kind, @Nullable String note) {
    Tier tier = node instanceof EntryNode entry ? entry.tier() : null;
    return new MapNode(
        node.title(), name, kind, note, node.url(), null, tier, node, List.of(), null);
  }

  /** Returns a node that has no tier, and opens nothing yet. */
  public static MapNode ofRow(String title, @Nullable String note, List<String> keys) {
    return new MapNode(title, null, null, note, null, null, null, null, keys, null);
  }

  public static MapNode ofWeb(String title, String address) {
    return new MapNode(title, null, null, null, null, null, null, null, List.of(), address);
  }

  /** Returns this node, leading to a place in the site. */
  public MapNode opening(OutputPath url, @Nullable String anchor, @Nullable Node node) {
    return new MapNode(title, name, kind, note, url, anchor, tier, node, entities, null);
  }

  /** Returns the node of a page that is no entry. */
  public static MapNode ofPage(String title, @Nullable String note, OutputPath url, Tier tier) {
    return new MapNode(title, null, null, note, url, null, tier, null, List.of(), null);
  }

  public @Nullable EntryNode entry() {
    return node instanceof EntryNode entry ? entry : null;
  }
}
