package com.spawnite.wiki.internal.serve;

import static com.spawnite.wiki.internal.files.FileStamps.ABSENT;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.NativePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files and folders that one load saw. Another load is needed only if one of them changes. */
final class Inputs {
  static final Inputs NONE = new Inputs(Map.of(), Map.of());

  private final Map<Path, Long> versions;
  private final Map<Path, Long> listings;
  private final Lazy<Set<Path>> folders = new Lazy<>(this::findFolders);

  /** Takes a copy, since pages that are rendered later may look at more files. */
  Inputs(FileStamps stamps) {
    this(new HashMap<>(stamps.versions()), new HashMap<>(stamps.listings()));
  }

  private Inputs(Map<Path, Long> versions, Map<Path, Long> listings) {
    this.versions = versions;
    this.listings = listings;
  }

  /** Adds what an earlier load saw, for a load that failed before it looked at everything. */
  Inputs completedBy(Inputs earlier) {
    Map<Path, Long> allVersions = new HashMap<>(versions);
    Map<Path, Long> allListings = new HashMap<>(listings);
    for (Path file : earlier.versions.keySet()) {
      allVersions.computeIfAbsent(file, FileStamps::versionOf);
    }
    for (Path folder : earlier.listings.keySet()) {
      allListings.computeIfAbsent(folder, FileStamps::listingOf);
    }
    return new Inputs(allVersions, allListings);
  }

  /** Returns the folders that hold an input or could come to, with all those above them. */
  Set<Path> folders() {
    return folders.get();
  }

  /** Tells whether an event at this path can change the site. */
  boolean dependOn(Path path) {
    return knew(path) || folders().contains(path);
  }

  /** Tells whether a file that the load saw, or knew to be absent, has changed since. */
  boolean isStale(Path file) {
    return knew(file) && versions.getOrDefault(file, ABSENT) != FileStamps.versionOf(file);
  }

  private boolean knew(Path file) {
    return versions.containsKey(file)
        || (listings.containsKey(file.getParent())
            && !FileTree.isIgnored(NativePaths.fileName(file)));
  }

  boolean anyFileIsStale() {
    return staleFiles().findAny().isPresent();
  }

  Stream<Path> staleFiles() {
    return versions.entrySet().stream()
        .filter(seen -> seen.getValue() != FileStamps.versionOf(seen.getKey()))
        .map(Map.Entry::getKey);
  }

  /** Checks every file and folder, and tells whether any has changed. */
  boolean areStale() {
    return anyFileIsStale()
        || listings.entrySet().stream()
            .anyMatch(seen -> seen.getValue() != FileStamps.listingOf(seen.getKey()));
  }

  boolean had(Path file) {
    return versions.getOrDefault(file, ABSENT) != ABSENT;
  }

  /** Lists the files that differ from what an earlier load saw. */
  List<FileChange> changesSince(Inputs earlier) {
    List<FileChange> changes = new ArrayList<>();
    versions.forEach(
        (file, version) -> {
          Long before = earlier.versions.get(file);
          if (version == ABSENT || version.equals(before) || Files.isDirectory(file)) {
            return;
          }
          if (earlier.had(file)) {
            changes.add(new FileChange(file, FileChange.Type.CHANGED));
          } else if (earlier.lacked(file)) {
            changes.add(new FileChange(file, FileChange.Type.ADDED));
          }
        });
    for (Path file : earlier.versions.keySet()) {
      if (!had(file)
          && earlier.had(file)
          && !earlier.listings.containsKey(file)
          && isGone(file, earlier)) {
        changes.add(new FileChange(file, FileChange.Type.REMOVED));
      }
    }
    changes.sort(Comparator.comparing(FileChange::file));
    return changes;
  }

  /** A file that this load did not read may still exist, if the wiki has stopped using it. */
  private boolean isGone(Path file, Inputs earlier) {
    return knew(file) || earlier.isStale(file);
  }

  /** Tells whether the load knew the file to be absent, as opposed to never looking for it. */
  private boolean lacked(Path file) {
    for (Path above = file; above != null; above = above.getParent()) {
      if (listings.containsKey(above) || versions.containsKey(above)) {
        return listings.containsKey(above) || !had(above);
      }
    }
    return false;
  }

  private Set<Path> findFolders() {
    Set<Path> found = new HashSet<>();
    listings.keySet().forEach(folder -> addWithAncestors(folder, found));
    versions.keySet().forEach(file -> addWithAncestors(file.getParent(), found));
    return found;
  }

  private static void addWithAncestors(@Nullable Path folder, Set<Path> found) {
    while (folder != null && found.add(folder)) {
      folder = folder.getParent();
    }
  }
}
