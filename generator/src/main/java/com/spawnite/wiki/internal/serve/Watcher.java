package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.api.internal.LoopbackServer;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Hears of changes at once, in just those folders that a load read from. Whatever it misses or
 * cannot watch, the {@link Rebuilder} finds a little later by looking.
 */
final class Watcher implements AutoCloseable {
  /** Other tools delete these whole, which a watch would hinder on Windows. */
  private static final Set<String> NEVER_WATCHED = Set.of("target", "node_modules", ".git");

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
    List<Path> tops = wanted.stream().filter(top -> !isIn(wanted, top.getParent())).toList();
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
      // It is dropped either way.
    }
    watcher = null;
  }

  private static boolean isIn(Set<Path> folders, @Nullable Path folder) {
    return folder != null && folders.contains(folder);
  }

  private boolean isWatchable(Path folder) {
    return roots.stream()
            .anyMatch(root -> folder.startsWith(root) && isSource(root.relativize(folder)))
        && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean isSource(Path relative) {
    for (Path name : relative) {
      if (NEVER_WATCHED.contains(name.toString())) {
        return false;
      }
    }
    return true;
  }

  private static void visit(
      Path top,
      Set<Path> wanted,
      FileTreeVisitor.Callback onFolder,
      FileTreeVisitor.Callback onFile)
      throws IOException {
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            if (!wanted.contains(folder)) {
              // macOS learns that a folder is new only from this walk.
              onFile.call(folder);
              return FileVisitResult.SKIP_SUBTREE;
            }
            onFolder.call(folder);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            onFile.call(file);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException removedMeanwhile) {
            return FileVisitResult.CONTINUE;
          }
        });
  }
}
