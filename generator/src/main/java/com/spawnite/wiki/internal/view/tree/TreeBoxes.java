package com.spawnite.wiki.internal.view.tree;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Tree;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the boxes of one tree have in common.
 *
 * @param pictured the relation whose pictures a box shows under its title, such as what a
 *     technology unlocks
 */
public record TreeBoxes(Tree tree, TreeLayout.Point size, @Nullable Relation pictured) {
  public static final int MOST_PICTURES = 5;

  /** These follow the styles: a box's text has no measure at build time, so it is estimated. */
  private static final double LETTER = 7.6;

  private static final int LINE = 16;
  private static final int PICTURE = 42;
  private static final int SMALL_PICTURE = 22;
  private static final int PADDING = 20;
  private static final int WIDEST_TEXT = 140;

  public static TreeBoxes of(Tree tree) {
    Map<Relation, Integer> counts = new LinkedHashMap<>();
    tree.entries()
        .map(tree.pictured())
        .forEach(all -> all.forEach((by, links) -> counts.merge(by, links.size(), Integer::sum)));
    Relation pictured =
        counts.keySet().stream().max(Comparator.comparing(counts::get)).orElse(null);
    // Ideographs are twice as wide as letters.
    int letters =
        tree.entries()
            .mapToInt(entry -> entry.title().chars().map(c -> c >= 0x2E80 ? 2 : 1).sum())
            .max()
            .orElse(0);
    int longest = (int) Math.ceil(letters * LETTER);
    int narrowest = pictured == null ? 2 * PICTURE : MOST_PICTURES * SMALL_PICTURE;
    int text = Math.max(narrowest, Math.min(longest, WIDEST_TEXT));
    int lines = Math.min(4, (longest + text - 1) / text);
    boolean hasPicture = tree.entries().anyMatch(entry -> entry.image() != null);
    int width = text + PADDING + (hasPicture ? PICTURE : 0);
    int height = lines * LINE + 12 + (pictured == null ? 0 : SMALL_PICTURE);
    return new TreeBoxes(
        tree, new TreeLayout.Point(width, Math.max(hasPicture ? 48 : 38, height)), pictured);
  }

  /** Returns the entries whose pictures a box shows under its title. */
  public List<EntryNode> picturesOf(EntryNode entry) {
    return tree.pictured().apply(entry).getOrDefault(pictured, List.of()).stream()
        .distinct()
        .toList();
  }
}
