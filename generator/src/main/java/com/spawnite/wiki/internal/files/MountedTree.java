package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A game's files, with other folders or jars at paths that no listing of the game shows. */
public record MountedTree(FileTree game, Map<SourcePath, FileTree> mounts) implements FileTree {
  private <T> T at(SourcePath path, BiFunction<FileTree, SourcePath, T> use) {
    SourcePath root = rootOf(path);
    return use.apply(
        mounts.getOrDefault(root, game), path.equals(root) ? SourcePath.ROOT : path.within(root));
  }

  private SourcePath rootOf(SourcePath path) {
    for (SourcePath root : mounts.keySet()) {
      if (path.isOrIsUnder(root)) {
        return root;
      }
    }
    return SourcePath.ROOT;
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    return at(folder, (tree, inside) -> tree.children(inside, problems)).stream()
        .map(item -> item.at(folder.child(item.path().fileName())))
        .toList();
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    Item item = at(path, (tree, inside) -> Optional.ofNullable(tree.find(inside))).orElse(null);
    return item == null || rootOf(path).equals(SourcePath.ROOT) ? item : item.at(path);
  }

  @Override
  public byte[] read(SourcePath file) {
    return at(file, FileTree::read);
  }

  @Override
  public Body body(SourcePath file) {
    return at(file, FileTree::body);
  }

  /** A mounted file is not named by where it lies on this machine. */
  @Override
  public String label(SourcePath path) {
    return game.label(path);
  }

  @Override
  public @Nullable Path onDisk(SourcePath path) {
    return rootOf(path).equals(SourcePath.ROOT) ? game.onDisk(path) : null;
  }

  @Override
  public void reportIfSkipped(SourcePath path, Problems problems) {
    game.reportIfSkipped(path, problems);
  }

  @Override
  public void close() {
    game.close();
    mounts.values().forEach(FileTree::close);
  }
}
