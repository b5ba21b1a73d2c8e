package com.spawnite.wiki.internal.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file in one step, so that nobody ever reads a part of it. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Creates a temporary file and fills it. */
  public interface Content {
    void writeTo(Path temporary) throws IOException;
  }

  /** Creates or replaces a file. A failure leaves it as it was. */
  public static void write(Path file, Content content) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    // Builds and the dev server ignore a name that starts with a dot.
    Path temporary = file.resolveSibling("." + ThreadLocalRandom.current().nextLong() + ".tmp");
    try {
      content.writeTo(temporary);
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
