package com.spawnite.wiki.internal.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one entry stands to the others. {@link EntryNode} describes each field.
 *
 * @param rankByName its position among all entries when they are sorted by name
 */
public record Connections(
    Tier tier,
    int rankByName,
    @Nullable EntryNode parent,
    List<EntryNode> parts,
    List<Edge> links,
    List<Edge> backlinks,
    List<Edge> allBacklinks) {
  static final Connections NONE = outward(Tier.GAME, 0, null, List.of());

  /** Starts with what an entry says itself. Its parts and its backlinks are still to be added. */
  public static Connections outward(
      Tier tier, int rank, @Nullable EntryNode parent, List<Edge> links) {
    return new Connections(
        tier, rank, parent, new ArrayList<>(), links, new ArrayList<>(), new ArrayList<>());
  }
}
