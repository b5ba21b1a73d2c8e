package com.spawnite.wiki.internal.markdown.scan;

/** A range of a page's source, from its first character to just past its last. */
public record Range(int start, int end) {
  public static final Range NONE = new Range(0, 0);

  public boolean isEmpty() {
    return start >= end;
  }
}
