package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;

/** Anything that has a page in the site, and so can be linked to. */
public sealed interface Node permits KindNode, EntryNode, PageNode {
  /** Returns what readers call it. */
  String title();

  /** Returns the file that shows it. */
  OutputPath url();
}
