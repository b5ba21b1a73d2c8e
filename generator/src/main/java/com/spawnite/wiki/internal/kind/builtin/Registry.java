package com.spawnite.wiki.internal.kind.builtin;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The registries that the built-in kinds read. */
public enum Registry {
  BEHAVIOURS,
  TRAITS,
  STATS,
  PLUGINS,
  MACHINES,
  EVENTS,
  INPUTS,
  SCENES,
  MODELS,
  AVATARS,
  MAPS,
  ITEMS,
  EFFECTS,
  SCATTER,
  KINDS;

  /** Returns the name of its folder, and of its file without the extension. */
  public String stem() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable Registry named(String stem) {
    return Stream.of(values())
        .filter(one -> one.stem().equalsIgnoreCase(stem))
        .findFirst()
        .orElse(null);
  }
}
