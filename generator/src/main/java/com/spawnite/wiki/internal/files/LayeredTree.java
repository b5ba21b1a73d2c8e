package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Several folders of one tree, seen as one. Of two files at one path, the later folder's is seen.
 */
public record LayeredTree(FileTree tree, List<SourcePath> roots) implements FileTree {
  /** Returns where a file is in the whole tree. One that no folder has keeps its path. */
  public SourcePath locate(SourcePath path) {
    for (int i = roots.size() - 1; i >= 0; i--) {
      if (tree.find(under(roots.get(i), path)) != null) {
        return under(roots.get(i), path);
      }
    }
    return path;
  }

  private static SourcePath under(SourcePath root, SourcePath path) {
    return path.equals(SourcePath.ROOT) ? root : root.child(path.value());
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    Map<SourcePath, Item> items = new TreeMap<>();
    for (SourcePath root : roots) {
      for (Item item : tree.children(under(root, folder), problems)) {
        SourcePath path = folder.child(item.path().fileName());
        items.put(path, item.at(path));
      }
    }
    return List.copyOf(items.values());
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    SourcePath found = locate(path);
    Item item = found.equals(path) && !roots.contains(SourcePath.ROOT) ? null : tree.find(found);
    return item == null ? null : item.at(path);
  }

  @Override
  public byte[] read(SourcePath file) {
    return tree.read(locate(file));
  }

  @Override
  public String label(SourcePath path) {
    return tree.label(path);
  }

  @Override
  public @Nullable Path onDisk(SourcePath path) {
    return tree.onDisk(locate(path));
  }

  @Override
  public void close() {
    tree.close();
  }
}
