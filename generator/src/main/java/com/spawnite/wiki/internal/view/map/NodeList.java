package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list of any length, whose nodes are made as they are needed. A page shows its start, and links
 * to a paged list for the rest.
 *
 * @param owner the page that shows its start
 * @param key tells it from the owner's other lists
 * @param parts gives the parts of the node at a position, or null where it has none
 */
public record NodeList(
    OutputPath owner,
    String key,
    String title,
    int size,
    IntFunction<MapNode> nodes,
    IntFunction<@Nullable NodeList> parts) {

  /** The most that any list on a page holds. */
  public static final int BOUND = 200;

  /** Returns a list whose nodes have no parts. */
  public static <T> NodeList of(
      OutputPath owner, String key, String title, List<T> items, Function<T, MapNode> node) {
    return new NodeList(owner, key, title, items.size(), i -> node.apply(items.get(i)), i -> null);
  }

  NodeList withParts(IntFunction<@Nullable NodeList> others) {
    return new NodeList(owner, key, title, size, nodes, others);
  }

  /** Returns the same list under another title. */
  public NodeList titled(String other) {
    return new NodeList(owner, key, other, size, nodes, parts);
  }

  public int pageCount() {
    return (size + BOUND - 1) / BOUND;
  }

  /** Returns the file of one of its pages, counted from 1. */
  public OutputPath pageUrl(int page) {
    String folder = owner.value().substring(0, owner.value().lastIndexOf('.'));
    return new OutputPath(
        SiteLayout.LISTS + "/of/" + folder + "~list/" + SafeNames.of(key) + "-" + page + ".html");
  }

  /** Returns what is left after the first nodes, or null where nothing is. */
  public MapGroup.@Nullable Rest after(int count) {
    return size <= count ? null : new MapGroup.Rest(size - count, pageUrl(count / BOUND + 1));
  }
}
