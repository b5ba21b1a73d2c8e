package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.ProblemException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Waits for a save to finish. An editor may rename or empty a file before it writes the new text.
 * That looks like a deletion until the file comes back.
 */
final class Saves {
  private static final Duration LONGEST_SAVE = Duration.ofMillis(500);
  private static final long STEP_MILLIS = 4;

  private Saves() {}

  static boolean isMissingOrEmpty(Path file) {
    BasicFileAttributes attributes = FileStamps.attributesOf(file);
    return attributes == null || (attributes.isRegularFile() && attributes.size() == 0);
  }

  /** Tells whether a condition comes to hold within the time that a save takes. */
  static boolean await(BooleanSupplier finished) {
    long deadline = System.nanoTime() + LONGEST_SAVE.toNanos();
    while (!finished.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      try {
        Thread.sleep(STEP_MILLIS);
      } catch (InterruptedException closing) {
        Thread.currentThread().interrupt();
        return false;
      }
    }
    return true;
  }

  /**
   * Reads a file as it is between saves, or returns null where there is none.
   *
   * @param expected whether it was there a moment ago, and so is worth waiting for
   */
  static byte @Nullable [] read(Path root, SourcePath path, boolean expected) {
    AtomicReference<byte @Nullable []> content = new AtomicReference<>();
    await(
        () -> {
          // A tree remembers what it found, so each try needs its own.
          FolderTree tree = new FolderTree(root);
          FileTree.Item before = tree.find(path);
          content.set(null);
          if (before == null || before.isFolder()) {
            return !expected;
          }
          try {
            byte[] bytes = tree.read(path);
            content.set(bytes);
            return bytes.length > 0 && before.equals(tree.find(path));
          } catch (ProblemException renamedAway) {
            return false;
          }
        });
    return content.get();
  }
}
