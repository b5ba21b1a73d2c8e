package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.markdown.Fragment;
import org.jspecify.annotations.Nullable;

/**
 * The page of an engine's manual that an entry or a kind shows.
 *
 * @param anchor the route's anchor, which the page may lack
 * @param throughKind whether an entry has it only from its kind, and so loads it on demand
 */
public record Reference(PageNode page, @Nullable String anchor, boolean throughKind) {
  /** Returns the Markdown under the anchor, or null where the page has no such section. */
  public @Nullable Fragment markdownSection() {
    return anchor == null ? null : page.page().markdownSection(anchor);
  }
}
