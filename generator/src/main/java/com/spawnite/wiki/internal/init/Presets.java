package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.source.OwnPresets;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which of our presets reads a game, by the sources that the preset itself names. */
final class Presets {
  private Presets() {}

  /** Returns the first preset for which the game has two sorts of file. One may be chance. */
  static @Nullable String fitting(GameFiles files) {
    for (String name : OwnPresets.NAMES) {
      DataNode settings = OwnPresets.settings(name);
      Stream<DataNode> sources =
          settings.get("kinds").fields().stream().map(kind -> kind.get("from"));
      if (Stream.concat(Stream.of(settings.get("texts")), sources)
              .filter(from -> matches(from, files))
              .count()
          > 1) {
        return name;
      }
    }
    return null;
  }

  private static boolean matches(DataNode sources, GameFiles files) {
    return Values.leaves(List.of(Objects.requireNonNullElse(sources.value(), List.of())))
        .values()
        .stream()
        .map(path -> new Glob(String.valueOf(path).replace("{lang}", "*")))
        .anyMatch(
            glob ->
                Stream.concat(files.texts.stream(), files.data.stream())
                    .anyMatch(glob::matchesOrHolds));
  }
}
