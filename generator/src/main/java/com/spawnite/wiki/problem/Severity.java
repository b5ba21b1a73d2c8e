package com.spawnite.wiki.problem;

import java.util.Locale;

/** How much a problem matters. A later version may add a constant. */
public enum Severity {
  /** The input cannot be built; nothing is written. */
  ERROR,
  /** The wiki builds, but not as its author meant. Fails a strict build. */
  WARNING,
  /** Worth knowing, such as an entry that has no page yet. Never fails a build. */
  INFO;

  /** Returns the word that reports use. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
