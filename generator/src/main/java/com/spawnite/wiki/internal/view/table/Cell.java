package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.graph.EntryNode;
import java.util.List;

/**
 * One value of a comparison table.
 *
 * @param text what is shown, sorted by and exported; where the value made links, their titles
 * @param items the values of a list that made no links, by which it is filtered
 */
public record Cell(String text, boolean isNumber, List<EntryNode> links, List<String> items) {

  Cell(String text, boolean isNumber, List<EntryNode> links) {
    this(text, isNumber, links, List.of());
  }
}
