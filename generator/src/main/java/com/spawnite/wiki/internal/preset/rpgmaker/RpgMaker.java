package com.spawnite.wiki.internal.preset.rpgmaker;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.value.Values;
import java.util.Objects;
import java.util.stream.Stream;

/** The preset {@code rpgmaker}, for MV and MZ. */
public final class RpgMaker extends Preset {
  private static final String DATA = "data/{Items,Enemies}.json";

  @Override
  public boolean fits(DataFolder game) {
    SourcePath root = game.nearest(DATA);
    return root != null
        && game.matching(root.child(DATA), file -> true).stream()
            .anyMatch(
                file ->
                    Stream.of("1.iconIndex", "1.battlerName")
                        .anyMatch(path -> Values.at(game.read(file).value(), path) != null));
  }

  @Override
  public Import read(DataFolder game) {
    return new Database(
        game,
        Objects.requireNonNullElse(game.nearest(DATA), SourcePath.ROOT),
        resource("codes.yml"));
  }
}
