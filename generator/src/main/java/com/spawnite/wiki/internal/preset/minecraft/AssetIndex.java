package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.TreeIndex;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The launcher's index of the game's translations, each of which lies under its hash. */
final class AssetIndex implements FileTree {
  private final FileTree store;
  private final TreeIndex items = new TreeIndex();
  private final Map<SourcePath, SourcePath> objects = new HashMap<>();

  /** Takes a file in {@code assets/indexes}. */
  AssetIndex(Path index, FileStamps stamps) {
    store = new FolderTree(index.toAbsolutePath().resolve("../..").normalize(), "assets", stamps);
    Object listed =
        DataFiles.read(
            store,
            new SourcePath("indexes/" + index.getFileName()),
            Limits.DEFAULT,
            new Problems());
    for (DataNode object : DataNode.quiet(listed).get("objects").fields()) {
      String hash = String.valueOf(object.get("hash").value());
      Item stored =
          object.key().matches("\\w+/lang/\\w+\\.json") && hash.matches("\\p{XDigit}{40}")
              ? store.find(new SourcePath("objects/" + hash.substring(0, 2) + "/" + hash))
              : null;
      if (stored != null) {
        objects.put(new SourcePath("assets/" + object.key()), stored.path());
        items.add(stored.at(new SourcePath("assets/" + object.key())));
      }
    }
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    return items.children(folder);
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    return items.find(path);
  }

  @Override
  public byte[] read(SourcePath file) {
    return store.read(objects.getOrDefault(file, file));
  }

  @Override
  public String label(SourcePath path) {
    return path.value();
  }
}
