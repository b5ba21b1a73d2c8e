package com.spawnite.wiki.internal.output;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Brings a folder up to date with a site. It records the paths before it writes them, writes only
 * what differs, and deletes only what it recorded; so the next build makes a killed one whole.
 */
public final class OutputFolder {
  private static final String NO_JEKYLL = ".nojekyll";

  private final Path folder;
  private final boolean forAJar;
  private final WrittenPaths record;
  private final LongAdder versions = new LongAdder();

  /**
   * Opens a folder, which need not exist.
   *
   * @param forAJar whether a jar will be made from it
   */
  public OutputFolder(Path folder, boolean forAJar) {
    this.folder = folder;
    this.forAJar = forAJar;
    this.record = new WrittenPaths(folder, forAJar);
  }

  /**
   * Writes the files, or throws a {@link ProblemException}.
   *
   * @param part tells which of the folder's paths these files replace; the rest is left alone
   * @param onEach hears how many files are done
   * @return how many files had to be written
   */
  public int write(List<SiteFile> files, Predicate<OutputPath> part, IntConsumer onEach) {
    try {
      Files.createDirectories(folder);
      try (FileChannel lockHeld = FolderLock.acquire(record.lock())) {
        return update(files, part, onEach);
      }
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  /** Returns a number that stands for all of the files as this build has left them. */
  public long versionWritten() {
    return versions.sum() + versionOfOwnFiles();
  }

  /** Returns the same number for the recorded files as they are now. */
  public long versionNow() throws IOException {
    return record.read().parallelStream().mapToLong(this::versionOf).sum() + versionOfOwnFiles();
  }

  private long versionOf(OutputPath path) {
    long version = FileStamps.versionOf(NativePaths.resolve(folder, path.value()));
    // Mixed, so that changes to two files do not cancel each other in the sum.
    return new SplittableRandom(version + path.value().hashCode()).nextLong();
  }

  private long versionOfOwnFiles() {
    return FileStamps.versionOf(record.file()) * 31
        + FileStamps.versionOf(folder.resolve(NO_JEKYLL));
  }

  /** Removes all that builds wrote here, if any did. */
  public void clear() {
    if (Files.exists(record.file())) {
      write(List.of(), path -> true, done -> {});
    }
  }

  private int update(List<SiteFile> files, Predicate<OutputPath> part, IntConsumer onEach)
      throws IOException {
    Set<OutputPath> recorded = record.read();
    Set<OutputPath> planned = new HashSet<>();
    files.forEach(file -> planned.add(file.path()));
    Set<String> folders = foldersOf(planned);
    Set<String> absentFolders = checkFolders(folders, recorded);
    for (SiteFile file : files) {
      if (!recorded.contains(file.path())
          && !absentFolders.contains(parentOf(file.path().value()))) {
        checkNotForeign(file, recorded);
      }
    }
    Set<OutputPath> stale = new TreeSet<>();
    recorded.stream()
        .filter(path -> part.test(path) && !planned.contains(path))
        .forEach(stale::add);
    if (recorded.addAll(planned)) {
      record.write(recorded);
    }
    // Deleting comes first: where case is ignored, a stale name may be a new one too.
    for (OutputPath path : stale) {
      delete(path);
    }
    if (!stale.isEmpty()) {
      stale.forEach(recorded::remove);
      record.write(recorded);
    }
    Files.deleteIfExists(record.draft());
    for (String name : folders) {
      Files.createDirectories(NativePaths.resolve(folder, name));
    }
    AtomicInteger done = new AtomicInteger();
    AtomicInteger written = new AtomicInteger();
    Parallel.forEach(
        files,
        file -> {
          if (writeIfChanged(file, absentFolders.contains(parentOf(file.path().value())))) {
            written.incrementAndGet();
          }
          onEach.accept(done.incrementAndGet());
        });
    if (!forAJar && !files.isEmpty()) {
      turnOffJekyll();
    }

    return written.get();
  }

  /**
   * GitHub Pages would otherwise drop some files, and read the Markdown as templates. The marker is
   * not recorded, so a user's own is never replaced or deleted.
   */
  private void turnOffJekyll() throws IOException {
    Path marker = folder.resolve(NO_JEKYLL);
    if (!Files.exists(marker, LinkOption.NOFOLLOW_LINKS)) {
      Files.createFile(marker);
    }
  }

  private boolean writeIfChanged(SiteFile file, boolean isNew) {
    Path target = NativePaths.resolve(folder, file.path().value());
    Body body = file.content();
    try {
      boolean differs = isNew || !holds(target, body);
      if (differs) {
        if (!isNew) {
          // A new file, so that a link to the old one is not written through.
          Files.deleteIfExists(target);
        }
        try (InputStream in = body.open()) {
          Files.copy(in, target);
        }
      }
      versions.add(versionOf(file.path()));
      return differs;
    } catch (IOException e) {
      throw failure(target, e);
    }
  }

  private static boolean holds(Path file, Body body) throws IOException {
    try {
      BasicFileAttributes found =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return found.isRegularFile() && found.size() == body.size() && hasSameBytes(file, body);
    } catch (NoSuchFileException absent) {
      return false;
    }
  }

  private static boolean hasSameBytes(Path file, Body body) throws IOException {
    int piece = (int) Math.min(body.size() + 1, 1 << 16);
    byte[] old = new byte[piece];
    byte[] now = new byte[piece];
    try (InputStream written = Files.newInputStream(file);
        InputStream wanted = body.open()) {
      for (int count = piece; count == piece; ) {
        count = written.readNBytes(old, 0, piece);
        if (!Arrays.equals(old, 0, count, now, 0, wanted.readNBytes(now, 0, piece))) {
          return false;
        }
      }
      return true;
    }
  }

  /** Returns the folders that are yet to be made, having checked that nothing is in their way. */
  private Set<String> checkFolders(Set<String> folders, Set<OutputPath> recorded) {
    Set<String> absent = new HashSet<>();
    for (String name : folders) {
      Path path = NativePaths.resolve(folder, name);
      if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
            && !recorded.contains(new OutputPath(name))) {
          throw foreign(path);
        }
        absent.add(name);
      }
    }
    return absent;
  }

  private void checkNotForeign(SiteFile file, Set<OutputPath> recorded) throws IOException {
    Path path = NativePaths.resolve(folder, file.path().value());
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !holds(path, file.content())) {
      // It may still be ours: the same name in another case, or a folder of stale files.
      String name = file.path().value();
      if (recorded.stream()
          .map(OutputPath::value)
          .noneMatch(
              old ->
                  old.startsWith(name + "/")
                      || (old.equalsIgnoreCase(name) && isSameFile(old, path)))) {
        throw foreign(path);
      }
    }
  }

  private boolean isSameFile(String name, Path file) {
    try {
      return Files.isSameFile(NativePaths.resolve(folder, name), file);
    } catch (IOException absent) {
      return false;
    }
  }

  private void delete(OutputPath stale) throws IOException {
    Path file = NativePaths.resolve(folder, stale.value());
    Path parent = requireNonNull(file.getParent());
    boolean isBehindALink =
        !NativePaths.real(parent)
            .equals(NativePaths.resolve(NativePaths.real(folder), parentOf(stale.value())));
    if (isBehindALink
        || !Files.isDirectory(parent)
        || Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    Files.deleteIfExists(file);
    try {
      for (String name = parentOf(stale.value()); !name.isEmpty(); name = parentOf(name)) {
        Files.deleteIfExists(NativePaths.resolve(folder, name));
      }
    } catch (DirectoryNotEmptyException stillInUse) {
      return;
    }
  }

  private static Set<String> foldersOf(Set<OutputPath> paths) {
    Set<String> folders = new HashSet<>();
    for (OutputPath path : paths) {
      String name = parentOf(path.value());
      while (!name.isEmpty() && folders.add(name)) {
        name = parentOf(name);
      }
    }
    return new TreeSet<>(folders);
  }

  private static String parentOf(String path) {
    return new SourcePath(path).parent().value();
  }

  private static ProblemException foreign(Path path) {
    return new ProblemException(
        Code.FOREIGN_FILE,
        Place.of(path.toString()),
        "is where the site needs a file of its own, but no build wrote it, so nothing was written",
        "move it away, or choose another output folder");
  }

  static ProblemException failure(Path path, IOException cause) {
    return new ProblemException(
        Code.WRITE_FAILED,
        Place.of(path.toString()),
        "cannot be written: " + IoErrors.describe(cause),
        "check the disk's free space and the folder's permissions, then build again");
  }
}
