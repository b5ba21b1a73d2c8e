package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads each included file once, however many pages take a part of it, and again if it changes. */
final class IncludedFiles {
  private final Map<String, Kept> byLabel = new ConcurrentHashMap<>();

  private record Kept(FileTree.Item item, Excerpts excerpts) {}

  Excerpts read(FileTree files, FileTree.Item item) {
    String label = files.label(item.path());
    Kept kept = byLabel.get(label);
    if (kept == null || !kept.item.equals(item)) {
      kept = new Kept(item, new Excerpts(TextDecoder.read(files, item.path())));
      byLabel.put(label, kept);
    }
    return kept.excerpts;
  }
}
