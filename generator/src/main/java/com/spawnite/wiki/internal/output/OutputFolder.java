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
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a folder up to date with a site. Files that differ are first written aside, and moved into
 * place once all are there. It records the paths before it moves them, and deletes only what it
 * recorded; so the next build makes a killed one whole.
 */
public final class OutputFolder {
  private static final String NO_JEKYLL = ".nojekyll";

  private final Path folder;
  private final boolean forAJar;
  private final WrittenPaths record;
  private long versions;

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

  /** Waits for other builds, and starts to replace the site. Throws a {@link ProblemException}. */
  public SiteOutput open() {
    try {
      Files.createDirectories(folder);
      return new Update(FolderLock.acquire(record.lock()));
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  /** Returns a number that stands for all of the files as this build has left them. */
  public long versionWritten() {
    return versions + versionOfOwnFiles();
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
      try (SiteOutput nothing = open()) {
        nothing.commit();
      }
    }
  }

  private final class Update implements SiteOutput {
    private final FileChannel lock;
    private final Set<OutputPath> recorded;
    private final Set<OutputPath> planned = new HashSet<>();
    private final Set<OutputPath> changed = ConcurrentHashMap.newKeySet();

    Update(FileChannel lock) throws IOException {
      this.lock = lock;
      try {
        this.recorded = record.read();
        deleteAll(record.staging());
      } catch (IOException e) {
        lock.close();
        throw e;
      }
    }

    @Override
    public void add(List<SiteFile> files, IntConsumer onEach) {
      Set<OutputPath> paths = files.stream().map(SiteFile::path).collect(Collectors.toSet());
      planned.addAll(paths);
      Set<String> absentFolders = checkFolders(foldersOf(paths), recorded);
      Set<Path> made = ConcurrentHashMap.newKeySet();
      AtomicInteger done = new AtomicInteger();
      Parallel.forEach(
          files,
          file -> {
            stage(file, absentFolders.contains(parentOf(file.path().value())), made);
            onEach.accept(done.incrementAndGet());
          });
    }

    private void stage(SiteFile file, boolean isNew, Set<Path> folders) {
      Path target = NativePaths.resolve(folder, file.path().value());
      Body body = file.content();
      try {
        if (isNew || !holds(target, body)) {
          if (!isNew && !recorded.contains(file.path())) {
            checkNotForeign(file.path(), recorded);
          }
          Path staged = NativePaths.resolve(record.staging(), file.path().value());
          Path parent = requireNonNull(staged.getParent());
          if (!folders.contains(parent)) {
            folders.add(Files.createDirectories(parent));
          }
          try (InputStream in = body.open()) {
            Files.copy(in, staged);
          }
          changed.add(file.path());
        }
      } catch (IOException e) {
        throw failure(target, e);
      }
    }

    @Override
    public int commit() {
      try {
        Set<OutputPath> stale = new TreeSet<>(recorded);
        stale.removeAll(planned);
        if (recorded.addAll(planned)) {
          record.write(recorded);
        }
        // Deleting comes first: where case is ignored, a stale name may be a new one too.
        for (OutputPath path : stale) {
          delete(path);
        }
        if (!changed.isEmpty()) {
          moveInto(record.staging(), folder);
        }
        if (!stale.isEmpty()) {
          record.write(planned);
        }
        Files.deleteIfExists(record.draft());
        if (!forAJar && !planned.isEmpty()) {
          turnOffJekyll();
        }
        versions = planned.parallelStream().mapToLong(OutputFolder.this::versionOf).sum();
        return changed.size();
      } catch (IOException e) {
        throw failure(folder, e);
      }
    }

    @Override
    public void close() {
      try (lock) {
        deleteAll(record.staging());
      } catch (IOException e) {
        throw failure(record.staging(), e);
      }
    }
  }

  /** A folder that is new moves in one step. */
  private static void moveInto(Path from, Path to) throws IOException {
    if (!Files.isDirectory(from) || !Files.isDirectory(to)) {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.toList()) {
        moveInto(child, to.resolve(child.getFileName()));
      }
    }
  }

  private static void deleteAll(Path folder) throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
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

  private void checkNotForeign(OutputPath file, Set<OutputPath> recorded) {
    Path path = NativePaths.resolve(folder, file.value());
    String name = file.value();
    // It may still be ours: the same name in another case, or a folder of stale files.
    Predicate<String> isOurs =
        old -> old.startsWith(name + "/") || (old.equalsIgnoreCase(name) && isSameFile(old, path));
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        && recorded.stream().map(OutputPath::value).noneMatch(isOurs)) {
      throw foreign(path);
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
    Set<String> folders = new TreeSet<>();
    for (OutputPath path : paths) {
      String name = parentOf(path.value());
      while (!name.isEmpty() && folders.add(name)) {
        name = parentOf(name);
      }
    }
    return folders;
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
