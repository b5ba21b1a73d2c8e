package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.internal.path.NativePaths;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a build saw on disk, present or absent. While each of these still looks the same,
 * another build would read the same input.
 */
public final class FileStamps {
  /** The version of a path that does not exist. */
  public static final long ABSENT = 0;

  private static final long FOLDER = 1;

  private final Map<Path, Long> versions = new ConcurrentHashMap<>();
  private final Map<Path, Long> listings = new ConcurrentHashMap<>();
  private final Set<Path> read = ConcurrentHashMap.newKeySet();
  private final AtomicLong newestMillis = new AtomicLong();

  private final List<Runnable> caches = new CopyOnWriteArrayList<>();

  /** Returns a snapshot of what has been seen so far. */
  public FileStamps copy() {
    FileStamps copy = new FileStamps();
    copy.rewindTo(this);
    return copy;
  }

  /** Forgets all that was seen since a {@linkplain #copy copy} was taken. */
  public void rewindTo(FileStamps earlier) {
    caches.forEach(Runnable::run);
    versions.clear();
    versions.putAll(earlier.versions);
    listings.clear();
    listings.putAll(earlier.listings);
    newestMillis.set(earlier.newestMillis());
  }

  /** Registers a cache of the disk's state, to be cleared on each {@link #rewindTo}. */
  void onRewind(Runnable clearCache) {
    caches.add(clearCache);
  }

  /** Looks at everything again, and tells whether all is as it was. */
  public boolean stillHold() {
    return versions.entrySet().stream()
            .allMatch(seen -> seen.getValue() == versionOf(seen.getKey()))
        && listings.entrySet().stream()
            .allMatch(seen -> seen.getValue() == listingOf(seen.getKey()));
  }

  /** Looks at a path, notes what is there, and tells whether anything is. */
  public boolean saw(Path path) {
    BasicFileAttributes attributes = attributesOf(path);
    saw(path, attributes);
    return attributes != null;
  }

  /** Notes what is at a path, and returns its {@linkplain #versionOf(Path) version}. */
  public long saw(Path path, @Nullable BasicFileAttributes attributes) {
    long changed = changeNanos(path, attributes);
    long version = versionOf(attributes, changed);
    versions.putIfAbsent(path, version);
    if (attributes != null && !attributes.isDirectory()) {
      long millis =
          Math.max(
              attributes.lastModifiedTime().toMillis(), TimeUnit.NANOSECONDS.toMillis(changed));
      newestMillis.accumulateAndGet(millis, Math::max);
    }
    return version;
  }

  /** Records that a folder was listed, with the sum of {@link #hashOfName} over its names. */
  void listed(Path folder, long names) {
    listings.putIfAbsent(folder, names);
  }

  public Map<Path, Long> versions() {
    return versions;
  }

  public Map<Path, Long> listings() {
    return listings;
  }

  /** Returns when the most recently changed file was changed. */
  public long newestMillis() {
    return newestMillis.get();
  }

  public static @Nullable BasicFileAttributes attributesOf(Path path) {
    try {
      return Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException absent) {
      return null;
    }
  }

  /** Returns a number that changes when a file is written or replaced. */
  public static long versionOf(Path path) {
    BasicFileAttributes attributes = attributesOf(path);
    return versionOf(attributes, changeNanos(path, attributes));
  }

  private static long versionOf(@Nullable BasicFileAttributes attributes, long changeNanos) {
    if (attributes == null) {
      return ABSENT;
    }
    if (attributes.isDirectory()) {
      return FOLDER;
    }
    long time = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    return ((changeNanos * 1_000_003 + time) * 1_000_003 + attributes.size()) * 1_000_003
        + Objects.hashCode(attributes.fileKey());
  }

  /**
   * Returns a file's change time, or 0 where the system has none. Unlike the modification time, it
   * cannot be set back by {@code cp -p}.
   */
  private static long changeNanos(Path path, @Nullable BasicFileAttributes attributes) {
    if (attributes == null
        || attributes.isDirectory()
        || !path.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return 0;
    }
    try {
      return ((FileTime) Files.getAttribute(path, "unix:ctime")).to(TimeUnit.NANOSECONDS);
    } catch (IOException removedMeanwhile) {
      return 0;
    }
  }

  /** Returns a number that changes when a name is added to a folder or removed from it. */
  public static long listingOf(Path folder) {
    long sum = 0;
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        sum += hashOfName(NativePaths.fileName(file));
      }
    } catch (IOException absent) {
      return ABSENT;
    }
    return sum;
  }

  static long hashOfName(String name) {
    long hash = name.hashCode() * 0x9E3779B97F4A7C15L;
    return hash ^ (hash >>> 29);
  }

  /** Returns the files whose content was read. */
  public Set<Path> read() {
    return read;
  }
}
