package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of a game or an engine, in a folder or a jar. Nothing outside it can be reached. */
public interface FileTree extends AutoCloseable {
  /**
   * Lists what is directly in a folder, sorted, without dot files and editors' backups. A folder
   * that does not exist is empty.
   */
  List<Item> children(SourcePath folder, Problems problems);

  /** Returns what is at the path, or null where nothing is. */
  @Nullable Item find(SourcePath path);

  /** Reads a file, or throws a {@link ProblemException} that says why it cannot. */
  byte[] read(SourcePath file);

  /** Opens a file that may be too large for memory. It fails as {@link #read} does. */
  default Body body(SourcePath file) {
    return Body.of(read(file));
  }

  /**
   * Returns how problems name the file: {@code wiki/index.md}, or {@code engine.jar!/dist/wiki/…}.
   */
  String label(SourcePath path);

  /** Returns where the file is on disk, or null where it is inside a jar. */
  default @Nullable Path onDisk(SourcePath path) {
    return null;
  }

  /** Closes the jar, if there is one. A later read opens it again for that one file. */
  @Override
  default void close() {}

  /** Lists the files under a folder at any depth, sorted folder by folder. */
  default List<Item> walk(SourcePath folder, Problems problems) {
    List<Item> files = new ArrayList<>();
    for (Item item : children(folder, problems)) {
      if (item.isFolder()) {
        files.addAll(walk(item.path(), problems));
      } else {
        files.add(item);
      }
    }
    return files;
  }

  /** Reports a symbolic link at this path that is not followed, if there is one. */
  default void reportIfSkipped(SourcePath path, Problems problems) {}

  default boolean isFile(SourcePath path) {
    Item item = find(path);
    return item != null && !item.isFolder();
  }

  default boolean isFolder(SourcePath path) {
    Item item = find(path);
    return item != null && item.isFolder();
  }

  default Place place(SourcePath path) {
    return Place.of(label(path));
  }

  /** Tells whether a name is that of a dot file, or of an editor's or a system's leftover. */
  static boolean isIgnored(String name) {
    return name.startsWith(".")
        || name.startsWith("~$")
        || name.endsWith("~")
        || (name.startsWith("#") && name.endsWith("#"))
        || name.endsWith(".swp")
        || name.endsWith(".bak")
        || name.endsWith(".tmp")
        || name.endsWith(".orig")
        || name.endsWith("___")
        || name.equals("Thumbs.db")
        || name.equals("desktop.ini");
  }

  /**
   * A file or a folder.
   *
   * @param version changes whenever the content may have
   */
  record Item(SourcePath path, boolean isFolder, long size, long version) {
    public Item at(SourcePath other) {
      return new Item(other, isFolder, size, version);
    }
  }
}
