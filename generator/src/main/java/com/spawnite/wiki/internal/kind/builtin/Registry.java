package com.spawnite.wiki.internal.kind.builtin;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The registries that the thirteen kinds read. */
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
    for (Registry registry : values()) {
      if (registry.stem().equalsIgnoreCase(stem)) {
        return registry;
      }
    }
    return null;
  }
}
