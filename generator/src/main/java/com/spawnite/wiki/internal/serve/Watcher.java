package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.api.internal.LoopbackServer;
import com.spawnite.wiki.internal.files.BuildFolders;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Watches the folders that a load read from. The {@link Rebuilder} also polls, and so finds any
 * change that this misses a little later.
 */
final class Watcher implements AutoCloseable {

  private final List<Path> roots;
  private final Consumer<Path> listener;
  private Set<Path> watched = Set.of();
  private @Nullable DirectoryWatcher watcher;

  Watcher(List<Path> roots, Consumer<Path> listener) {
    this.roots = roots;
    this.listener = listener;
  }

  /** Watches those of the folders that exist under a root, and tells whether that is new. */
  boolean follow(Set<Path> folders) {
    Set<Path> wanted =
        folders.stream().filter(this::isWatchable).collect(Collectors.toUnmodifiableSet());
    if (wanted.equals(watched)) {
      return false;
    }
    close();
    watched = wanted;
    List<Path> tops =
        wanted.stream()
            .filter(top -> top.getParent() == null || !wanted.contains(top.getParent()))
            .toList();
    try {
      watcher =
          DirectoryWatcher.builder()
              .paths(tops)
              .fileHashing(false)
              .fileTreeVisitor((top, onFolder, onFile) -> visit(top, wanted, onFolder, onFile))
              // An overflow names no path.
              .listener(
                  event ->
                      listener.accept(Objects.requireNonNullElse(event.path(), event.rootPath())))
              .build();
      var unused =
          watcher.watchAsync(task -> LoopbackServer.daemon("spawnite-wiki-watcher", task).start());
    } catch (IOException | LinkageError noWatchesToBeHad) {
      watcher = null;
    }
    return true;
  }

  @Override
  public void close() {
    try {
      if (watcher != null) {
        watcher.close();
      }
    } catch (IOException alreadyBroken) {
      // The watcher is discarded even if it cannot be closed.
    }
    watcher = null;
  }

  private boolean isWatchable(Path folder) {
    return roots.stream()
            .anyMatch(root -> folder.startsWith(root) && isSource(root.relativize(folder)))
        && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS);
  }

  /** Other tools delete build folders whole, which a watch would hinder on Windows. */
  private static boolean isSource(Path relative) {
    for (Path name : relative) {
      if (BuildFolders.TRANSIENT.contains(name.toString())) {
        return false;
      }
    }
    return true;
  }

  /**
   * Shows the library only the wanted folders, so that it does not watch all that is below them.
   */
  private static void visit(
      Path path,
      Set<Path> wanted,
      FileTreeVisitor.Callback onFolder,
      FileTreeVisitor.Callback onFile)
      throws IOException {
    if (!wanted.contains(path)) {
      // This includes other folders, since macOS learns that a folder is new only from this walk.
      onFile.call(path);
      return;
    }
    try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
      onFolder.call(path);
      for (Path child : children) {
        visit(child, wanted, onFolder, onFile);
      }
    } catch (FileSystemException | DirectoryIteratorException removedMeanwhile) {
      // The next load finds out what became of the folder.
    }
  }
}
