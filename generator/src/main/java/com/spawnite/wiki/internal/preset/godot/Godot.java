package com.spawnite.wiki.internal.preset.godot;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The preset {@code godot}. */
public final class Godot extends Preset {
  private static @Nullable SourcePath rootOf(DataFolder game) {
    return game.nearest("project.godot");
  }

  /** A project that keeps its data in other files is left to {@code init}. */
  @Override
  public boolean fits(DataFolder game) {
    SourcePath root = rootOf(game);
    return root != null
        && game.matching(root.child("**/*.tres"), file -> true).stream()
            .anyMatch(
                file ->
                    !file.value().contains("addons/")
                        && game.text(file).matches("(?s).*\\n\\[resource].*\\nscript = .*"));
  }

  @Override
  public Import read(DataFolder game) {
    return new GodotProject(game, Objects.requireNonNullElse(rootOf(game), SourcePath.ROOT)).read();
  }
}
