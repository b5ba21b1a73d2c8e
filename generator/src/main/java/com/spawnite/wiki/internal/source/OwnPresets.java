package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The presets in our own jar, whose folders cannot be listed. */
public final class OwnPresets implements FileTree {
  public static final List<String> NAMES = List.of("minecraft");

  private static final String ROOT = "/com/spawnite/wiki/";

  /** Returns the parsed {@code wiki.yml} of one of these. */
  public static DataNode settings(String name) {
    SourcePath file = PresetTree.PRESETS.child(name).child("wiki.yml");
    return DataNode.quiet(DataFiles.read(new OwnPresets(), file, Limits.DEFAULT, new Problems()));
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    return List.of();
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    return path.extension().isEmpty() || OwnPresets.class.getResource(ROOT + path) == null
        ? null
        : new Item(path, false, read(path).length, 0);
  }

  @Override
  public byte[] read(SourcePath file) {
    try (InputStream in = OwnPresets.class.getResourceAsStream(ROOT + file)) {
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

  @Override
  public Body body(SourcePath file) {
    return Body.of(read(file));
  }

  @Override
  public String label(SourcePath path) {
    return "spawnite-wiki!/" + path;
  }

  @Override
  public @Nullable Path onDisk(SourcePath path) {
    return null;
  }

  @Override
  public void close() {}
}
