package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import java.util.List;

/**
 * One value of a comparison table.
 *
 * @param text what is shown, sorted by and exported; where the value made links, their titles
 */
public record Cell(String text, boolean isNumber, List<EntryNode> links) {
  static final Cell EMPTY = new Cell("", false, List.of());
}
