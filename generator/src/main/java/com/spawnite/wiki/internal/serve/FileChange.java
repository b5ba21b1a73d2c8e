package com.spawnite.wiki.internal.serve;

import java.nio.file.Path;

/** One input file that is not as the load before saw it. */
record FileChange(Path file, Type type) {
  enum Type {
    ADDED,
    CHANGED,
    REMOVED
  }
}
