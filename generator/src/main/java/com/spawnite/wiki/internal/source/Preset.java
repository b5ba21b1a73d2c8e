package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of our own presets. Its {@code wiki.yml}, templates and messages lie beside its class, and a
 * game sees them under {@code presets/NAME}.
 */
public abstract class Preset implements FileTree {
  /** Returns the name of its package. */
  public String name() {
    return getClass().getPackageName().replaceFirst(".*\\.", "");
  }

  /** Tells whether a game is made with this preset's engine. */
  public abstract boolean fits(DataFolder game);

  /** Reads what its {@code wiki.yml} cannot. */
  public Import read(DataFolder game) {
    return new Import();
  }

  /** Returns the jars or zips that stand for the game's files, where its folder has only those. */
  public List<SourcePath> archives(DataFolder game) {
    return List.of();
  }

  /** Opens a base that is in a form of the engine's own, or returns null for any other. */
  public @Nullable FileTree open(Path base, FileStamps stamps) {
    return null;
  }

  /** Returns the bases that {@code init} finds in a game's folder. */
  public List<String> bases(Path game) {
    return List.of();
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    return List.of();
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    return path.extension().isEmpty() || getClass().getResource(resource(path)) == null
        ? null
        : new Item(path, false, read(path).length, 0);
  }

  @Override
  public byte[] read(SourcePath file) {
    try (InputStream in = getClass().getResourceAsStream(resource(file))) {
      if (in == null) {
        throw new ProblemException(
            Code.UNREADABLE_FILE,
            place(file),
            "the preset has no such file",
            "keep the game's own files outside " + file.parent());
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a data file of its own. */
  public DataNode resource(String name) {
    return DataFiles.settings(this, PresetTree.PRESETS.child(name()).child(name), new Problems());
  }

  private String resource(SourcePath path) {
    return path.within(PresetTree.PRESETS.child(name())).value();
  }

  @Override
  public String label(SourcePath path) {
    return "spawnite-wiki!/" + path;
  }
}
