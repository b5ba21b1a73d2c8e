package com.spawnite.wiki.internal.markdown.scan;

import org.jspecify.annotations.Nullable;

/**
 * Where a link or an image leads.
 *
 * @param written where the destination stands in the page's source; empty where it is not to be
 *     rewritten
 */
public record LinkTarget(String destination, @Nullable String title, Range written) {
  /** An address that has no title, and is not rewritten. */
  public LinkTarget(String destination) {
    this(destination, null, Range.NONE);
  }
}
