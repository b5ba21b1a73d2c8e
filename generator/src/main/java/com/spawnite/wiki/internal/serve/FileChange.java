package com.spawnite.wiki.internal.serve;

import java.nio.file.Path;

/** One input file that has changed since the previous load. */
record FileChange(Path file, Type type) {
  enum Type {
    ADDED,
    CHANGED,
    REMOVED
  }
}
