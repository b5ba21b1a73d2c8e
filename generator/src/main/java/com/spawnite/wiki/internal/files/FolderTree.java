package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A folder on disk. Symbolic links are followed only while they stay inside it. */
public final class FolderTree implements FileTree {
  private final Path root;
  private final String labelPrefix;
  private final FileStamps stamps;
  private final Set<SourcePath> hidden = ConcurrentHashMap.newKeySet();

  /** Caches the listed items, so that reading a file needs no second look at the disk. */
  private final Map<SourcePath, Item> listed = new ConcurrentHashMap<>();

  /**
   * Opens a folder.
   *
   * @param label what problems put before the paths in it; empty for the game's own folder
   */
  public FolderTree(Path folder, String label, FileStamps stamps) {
    this.root = NativePaths.real(folder);
    this.labelPrefix = label.isEmpty() ? "" : label + "/";
    this.stamps = stamps;
    stamps.onRewind(listed::clear);
  }

  public FolderTree(Path folder) {
    this(folder, "", new FileStamps());
  }

  /** Throws a {@link ProblemException} where the folder named as a game's is not there. */
  public static void requireGameFolder(Path folder) {
    if (!Files.isDirectory(folder)) {
      Place place = Place.of(folder.toString());
      throw new ProblemException(
          Code.NO_WIKI, place, "there is no such folder", "name the game's folder");
    }
  }

  /** Leaves a folder out, so that a build never reads its own output. */
  public void hide(Path folder) {
    Path real = NativePaths.real(folder);
    if (real.startsWith(root) && !real.equals(root)) {
      hidden.add(new SourcePath(root.relativize(real).toString().replace('\\', '/')));
    }
  }

  private boolean isHidden(SourcePath path) {
    return !hidden.isEmpty() && hidden.stream().anyMatch(path::isOrIsUnder);
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    if (!isFolder(folder)) {
      reportIfSkipped(folder, problems);
      return List.of();
    }
    Path directory = onDisk(folder);
    List<Item> items = new ArrayList<>();
    // The hash must come from this listing, since a second one could hold a newer file.
    long names = 0;
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
      for (Path file : files) {
        String name = NativePaths.fileName(file);
        names += FileStamps.hashOfName(name);
        Item item = FileTree.isIgnored(name) ? null : child(folder.child(name), file, problems);
        if (item != null && !isHidden(item.path())) {
          listed.put(item.path(), item);
          items.add(item);
        }
      }
    } catch (IOException e) {
      problems.add(unreadable(folder, e).problem());
      names = FileStamps.listingOf(directory);
    }
    stamps.listed(directory, names);
    items.sort(Comparator.comparing(Item::path));
    return items;
  }

  private @Nullable Item child(SourcePath path, Path file, Problems problems) throws IOException {
    Item known = listed.get(path);
    if (known != null) {
      return known;
    }
    BasicFileAttributes attributes;
    try {
      attributes = Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (NoSuchFileException removedMeanwhile) {
      return null;
    }
    if (attributes.isSymbolicLink()) {
      if (reportIfUnsafeLink(path, file, problems)) {
        stamps.saw(file);
        return null;
      }
      attributes = Files.readAttributes(file, BasicFileAttributes.class);
    }
    return item(path, attributes, stamps.saw(file, attributes));
  }

  @Override
  public void reportIfSkipped(SourcePath path, Problems problems) {
    try {
      Path file = onDisk(path);
      if (Files.isSymbolicLink(file)) {
        reportIfUnsafeLink(path, file, problems);
      }
    } catch (IllegalArgumentException noSuchName) {
      // The name is not valid on this system, so there is no link to report.
    }
  }

  /** Reports a symbolic link that must not be followed, and returns whether this is one. */
  private boolean reportIfUnsafeLink(SourcePath path, Path link, Problems problems) {
    String fault = faultOfLink(path, link);
    if (fault != null) {
      problems.add(
          Code.SKIPPED_FILE,
          place(path),
          "this symbolic link " + fault + ", so it is skipped",
          "remove the link, or put the file itself here");
    }
    return fault != null;
  }

  private @Nullable String faultOfLink(SourcePath path, Path link) {
    Path target;
    try {
      target = link.toRealPath();
    } catch (IOException e) {
      return "leads nowhere";
    }
    if (!target.startsWith(root)) {
      return "leads out of the game's folder";
    }
    for (SourcePath above = path; !above.equals(SourcePath.ROOT); ) {
      above = above.parent();
      if (NativePaths.real(onDisk(above)).startsWith(target)) {
        return "leads back to a folder above it";
      }
    }
    return null;
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    Item known = listed.get(path);
    if (known != null || isHidden(path)) {
      return known;
    }
    try {
      Path file = onDisk(path);
      BasicFileAttributes attributes = FileStamps.attributesOf(file);
      long version = stamps.saw(file, attributes);
      if (attributes == null) {
        return null;
      }
      Path real = file.toRealPath();
      if (path.isOutside() && real.startsWith(root)) {
        // A file has one path, by which it is hidden.
        return find(SourcePath.ROOT.reach(root.relativize(real).toString()));
      }
      return real.startsWith(path.isOutside() ? Reactors.topOf(root) : root)
          ? item(path, attributes, version)
          : null;
    } catch (IOException | IllegalArgumentException noSuchName) {
      return null;
    }
  }

  @Override
  public byte[] read(SourcePath file) {
    try {
      Path path = existing(file);
      stamps.read().add(path);
      return Files.readAllBytes(path);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  @Override
  public Body body(SourcePath file) {
    try {
      Path path = existing(file);
      return Body.of(path, FileStamps.versionOf(path));
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private Path existing(SourcePath file) throws NoSuchFileException {
    if (!isFile(file)) {
      throw new NoSuchFileException(file.value());
    }
    return onDisk(file);
  }

  @Override
  public String label(SourcePath path) {
    return labelPrefix + path;
  }

  @Override
  public Path onDisk(SourcePath path) {
    return NativePaths.resolve(root, path.value());
  }

  /** Pipes and devices are neither files nor folders: reading one could wait for ever. */
  private static @Nullable Item item(
      SourcePath path, BasicFileAttributes attributes, long version) {
    return attributes.isOther()
        ? null
        : new Item(path, attributes.isDirectory(), attributes.size(), version);
  }

  private ProblemException unreadable(SourcePath path, IOException cause) {
    return new ProblemException(
        Code.UNREADABLE_FILE,
        place(path),
        "cannot be read: " + IoErrors.describe(cause),
        "check that it exists and that you may read it");
  }
}
