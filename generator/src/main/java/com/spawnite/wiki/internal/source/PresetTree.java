package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's files, with the folder of its preset at {@code presets/NAME}, and the files that the
 * preset made.
 */
public record PresetTree(FileTree game, SourcePath folder, FileTree owner, Import made)
    implements FileTree {
  public static final SourcePath PRESETS = new SourcePath("presets");

  /** Returns the files of the presets in an engine's folder, each of which has a wiki.yml. */
  public static List<SourcePath> shippedBy(FileTree engine) {
    Problems unused = new Problems();
    return engine.children(PRESETS, unused).stream()
        .filter(preset -> preset.isFolder() && engine.isFile(preset.path().child("wiki.yml")))
        .flatMap(preset -> engine.walk(preset.path(), unused).stream())
        .map(Item::path)
        .toList();
  }

  public SourcePath settingsFile() {
    return folder.child("wiki.yml");
  }

  @Override
  public List<Item> children(SourcePath path, Problems problems) {
    return made.children(path, game.children(path, problems));
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    Import.Made file = made.made(path);
    Item item = file != null ? file.item() : treeOf(path).find(path);
    return item != null ? item : made.folder(path);
  }

  @Override
  public byte[] read(SourcePath file) {
    Import.Made own = made.made(file);
    return own != null ? own.content().get() : treeOf(file).read(file);
  }

  @Override
  public Body body(SourcePath file) {
    return made.made(file) != null ? Body.of(read(file)) : treeOf(file).body(file);
  }

  @Override
  public String label(SourcePath path) {
    Import.Made own = made.made(path);
    return treeOf(path).label(own != null ? own.origin() : path);
  }

  @Override
  public @Nullable Path onDisk(SourcePath path) {
    return made.made(path) != null ? null : treeOf(path).onDisk(path);
  }

  @Override
  public void reportIfSkipped(SourcePath path, Problems problems) {
    game.reportIfSkipped(path, problems);
  }

  @Override
  public void close() {
    game.close();
  }

  private FileTree treeOf(SourcePath path) {
    return path.isUnder(folder) ? owner : game;
  }
}
