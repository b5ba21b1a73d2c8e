package com.spawnite.wiki.internal.preset.unity;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import java.util.Map;
import java.util.Objects;

/** The preset {@code unity}. */
public final class Unity extends Preset {
  private static final String ASSETS = "Assets/**/*.asset";

  /** A project that keeps its data in other files is left to {@code init}. */
  @Override
  public boolean fits(DataFolder game) {
    return game.nearest(ASSETS) != null
        && !read(game).settings().getOrDefault("kinds", Map.of()).equals(Map.of());
  }

  @Override
  public Import read(DataFolder game) {
    return new UnityProject(game, Objects.requireNonNullElse(game.nearest(ASSETS), SourcePath.ROOT))
        .read();
  }
}
