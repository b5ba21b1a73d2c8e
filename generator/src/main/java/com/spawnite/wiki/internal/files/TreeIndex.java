package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.internal.path.SourcePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arranges a flat list of files into folders. */
public final class TreeIndex {
  private final Map<SourcePath, FileTree.Item> items = new HashMap<>();
  private final Map<SourcePath, List<FileTree.Item>> folders = new HashMap<>();

  public void add(FileTree.Item added) {
    FileTree.Item item = added;
    while (items.putIfAbsent(item.path(), item) == null && !item.path().equals(SourcePath.ROOT)) {
      SourcePath folder = item.path().parent();
      folders.computeIfAbsent(folder, key -> new ArrayList<>()).add(item);
      item = new FileTree.Item(folder, true, 0, 0);
    }
  }

  public List<FileTree.Item> children(SourcePath folder) {
    return folders.getOrDefault(folder, List.of()).stream()
        .filter(item -> !FileTree.isIgnored(item.path().fileName()))
        .sorted(Comparator.comparing(FileTree.Item::path))
        .toList();
  }

  public FileTree.@Nullable Item find(SourcePath path) {
    return items.get(path);
  }
}
