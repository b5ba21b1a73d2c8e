package com.spawnite.wiki;

import java.util.Locale;

/** How a diff is written. A later version may add a constant. */
public enum DiffFormat {
  /** Patch notes for people to read. */
  MARKDOWN,
  /** The same changes for programs to read. */
  JSON;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
