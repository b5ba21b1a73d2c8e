package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Preset;
import java.util.stream.Stream;

/** The preset {@code minecraft}. */
public final class Minecraft extends Preset {
  /** One sort of file alone may be chance. */
  @Override
  public boolean fits(DataFolder game) {
    return Stream.of(
                "assets/*/lang",
                "data/*/{recipe,recipes}",
                "data/*/tags",
                "data/*/{advancement,advancements}")
            .filter(
                folder ->
                    !game.matching(
                            new SourcePath("{**/src/*/resources/,}" + folder + "/**/*.json"),
                            file -> true)
                        .isEmpty())
            .count()
        > 1;
  }
}
