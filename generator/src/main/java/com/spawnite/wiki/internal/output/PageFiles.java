package com.spawnite.wiki.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes a game's pages: whole or not at all, only in their folder, and losing no earlier text. */
public record PageFiles(Path game, SourcePath folder) {

  private static final SourcePath HISTORY = new SourcePath(".spawnite/history");
  private static final SourcePath LOCK = new SourcePath(".spawnite/pages.lock");

  /**
   * Writes a page, or throws a {@link ProblemException} and leaves it as it was.
   *
   * @return where its earlier text is kept; null where it had none, or the same
   */
  public @Nullable SourcePath write(SourcePath page, String markdown) {
    try {
      Path root = game.toRealPath();
      Path file =
          confine(root, page, folder.equals(SourcePath.ROOT) ? root : confine(root, folder, root));
      Path lock = confine(root, LOCK, root);
      Files.createDirectories(lock.getParent());
      // Another process could replace the page between our keeping its text and our writing.
      try (FileChannel lockHeld = FolderLock.acquire(lock)) {
        return keepAndReplace(root, page, file, markdown.getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new ProblemException(
          Code.WRITE_FAILED,
          Place.of(page.value()),
          "cannot be written: " + IoErrors.describe(e),
          "the page is as it was; check the disk, and the permissions of "
              + folder
              + "/ and .spawnite/");
    }
  }

  private @Nullable SourcePath keepAndReplace(Path root, SourcePath page, Path file, byte[] text)
      throws IOException {
    SourcePath kept = null;
    if (Files.exists(file)) {
      if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
        throw new IOException("it is read-only, or not a file");
      }
      byte[] earlier = Files.readAllBytes(file);
      if (Arrays.equals(earlier, text)) {
        return null;
      }
      kept = keep(root, page.within(folder), earlier);
    }
    replace(file, text);
    return kept;
  }

  /** Follows the symbolic links in a path, and refuses it if it leaves the bounding folder. */
  private Path confine(Path root, SourcePath path, Path bound) throws IOException {
    Path written = NativePaths.resolve(root, path.value()).normalize();
    Path existing = written;
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = requireNonNull(existing.getParent());
    }
    Path real =
        Files.exists(existing) ? existing.toRealPath().resolve(existing.relativize(written)) : null;
    if (real == null || !real.startsWith(bound) || real.equals(bound)) {
      throw new ProblemException(
          Code.UNSAFE_OUTPUT,
          Place.of(path.value()),
          "this would land outside " + (bound.equals(root) ? "the game's folder" : folder + "/"),
          "nothing was written; put a real file or folder in place of the symbolic link on its path");
    }
    return real;
  }

  private SourcePath keep(Path root, SourcePath page, byte[] earlier) throws IOException {
    for (int version = 1; ; version++) {
      String name = page.stem() + "." + version + "." + page.extension();
      SourcePath copy = HISTORY.child(page.parent().child(name).value());
      Path file = confine(root, copy, root);
      Files.createDirectories(file.getParent());
      try {
        create(file, earlier);
        return copy;
      } catch (FileAlreadyExistsException taken) {
        // An earlier version has this number, so try the next.
      }
    }
  }

  private static void replace(Path file, byte[] text) throws IOException {
    boolean isPosix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    AtomicFiles.write(
        file,
        temporary -> {
          create(temporary, text);
          if (isPosix && Files.exists(file)) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
          }
        });
  }

  private static void create(Path file, byte[] bytes) throws IOException {
    Files.write(file, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
  }
}
