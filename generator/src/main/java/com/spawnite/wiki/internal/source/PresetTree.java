package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's files, with the folder of its preset at {@code presets/NAME}. */
public record PresetTree(FileTree game, SourcePath folder, FileTree owner) implements FileTree {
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
    return game.children(path, problems);
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    return treeOf(path).find(path);
  }

  @Override
  public byte[] read(SourcePath file) {
    return treeOf(file).read(file);
  }

  @Override
  public Body body(SourcePath file) {
    return treeOf(file).body(file);
  }

  @Override
  public String label(SourcePath path) {
    return treeOf(path).label(path);
  }

  @Override
  public @Nullable Path onDisk(SourcePath path) {
    return treeOf(path).onDisk(path);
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
