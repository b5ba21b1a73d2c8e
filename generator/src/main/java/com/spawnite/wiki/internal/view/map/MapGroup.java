package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes under one heading of a map.
 *
 * @param folded those that wait behind {@code N more}
 * @param rest those past the bound, which only a paged list holds
 * @param list the start of that list, where the group is long enough to have one
 */
public record MapGroup(
    String title,
    List<Branch> shown,
    List<Branch> folded,
    @Nullable Rest rest,
    @Nullable OutputPath list) {
  /** Returns how many nodes the group has, drawn or not. */
  public int size() {
    return shown.size() + folded.size() + (rest == null ? 0 : rest.count());
  }

  /** Returns how many nodes are not shown at first. */
  public int unseen() {
    return size() - shown.size();
  }

  /** Tells whether any of its nodes has something in the outer column. */
  public boolean hasParts() {
    return Stream.concat(shown.stream(), folded.stream())
        .anyMatch(branch -> branch.parts() != null);
  }

  /** A node and, one column further out, its own parts. */
  public record Branch(MapNode node, @Nullable MapGroup parts) {}

  /** How many nodes are left, and the page of the list on which they start. */
  public record Rest(int count, OutputPath url) {}
}
