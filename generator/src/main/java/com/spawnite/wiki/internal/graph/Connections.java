package com.spawnite.wiki.internal.graph;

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
  static final Connections NONE =
      new Connections(Tier.GAME, 0, null, List.of(), List.of(), List.of(), List.of());
}
