package com.spawnite.wiki.internal.graph;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind's entries along one relation, not yet laid out.
 *
 * @param relation how the relation reads from an entry to what it needs
 * @param parts the pieces that no link and no band joins, each of which is drawn by itself
 * @param unconnected the entries that have neither a link nor a band
 * @param from the entry to and from which all of it leads, if one was asked for
 * @param pictured gives the entries of other kinds that link to an entry and have a picture
 */
public record Tree(
    KindNode kind,
    String relation,
    List<Part> parts,
    List<EntryNode> unconnected,
    @Nullable EntryNode from,
    Function<EntryNode, Map<Relation, List<EntryNode>>> pictured) {

  /** Returns every entry in it. */
  public Stream<EntryNode> entries() {
    return Stream.concat(
        parts.stream().flatMap(part -> part.items().stream()).map(Item::entry),
        unconnected.stream());
  }

  /**
   * One drawing.
   *
   * @param bands their titles in order; one empty title where the tree is not grouped
   * @param items each after those that it needs, as far as cycles allow
   */
  public record Part(List<String> bands, List<Item> items) {
    /** Returns the titles of what an item needs, separated by commas. */
    public String needsOf(Item item) {
      return item.needs().stream()
          .map(need -> items.get(need).entry().title())
          .collect(Collectors.joining(", "));
    }

    /**
     * Returns each item's column: after all earlier bands, and after the earlier items it is linked
     * to.
     */
    public int[] layers() {
      int[] layers = new int[items.size()];
      int next = 0;
      for (int band = 0; band < bands.size(); band++) {
        int first = next;
        for (int i = 0; i < layers.length; i++) {
          if (items.get(i).band == band) {
            layers[i] = first;
            for (int earlier = 0; earlier < i; earlier++) {
              if (items.get(earlier).band == band
                  && (items.get(i).needs.contains(earlier)
                      || items.get(earlier).needs.contains(i))) {
                layers[i] = Math.max(layers[i], layers[earlier] + 1);
              }
            }
            next = Math.max(next, layers[i] + 1);
          }
        }
      }
      return layers;
    }
  }

  /**
   * An entry in a part. The numbers are positions in the part's lists.
   *
   * @param cycle the first item of the cycle that it is in, or else itself
   */
  public record Item(EntryNode entry, int band, List<Integer> needs, int cycle) {}
}
