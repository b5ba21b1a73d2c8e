package com.spawnite.wiki.internal.graph.nav;

import com.spawnite.wiki.internal.markdown.scan.PageInput;
import java.util.Set;

/** What is particular to one tool that a manual may have been written for. */
public interface Flavour {
  /** Our own pages. */
  Flavour NONE = manual -> false;

  /** How the pages of a folder are sorted where nothing gives their positions. */
  enum Order {
    BY_LABEL,
    BY_FILE,
    PAGES_BY_FILE_THEN_FOLDERS
  }

  /** Tells a manual what this tool's files say. Returns whether it was written for this tool. */
  boolean read(Manual manual);

  /** Returns what a bundle's manifest calls it. */
  default String name() {
    return equals(NONE) ? "none" : getClass().getPackageName().replaceFirst(".*\\.", "");
  }

  /** Tells whether the tool's addresses were anchors of its home, as in {@code #/guide}. */
  default boolean routesByHash() {
    return false;
  }

  default Order order() {
    return Order.BY_LABEL;
  }

  default Set<PageInput.Quirk> quirks() {
    return Set.of();
  }
}
