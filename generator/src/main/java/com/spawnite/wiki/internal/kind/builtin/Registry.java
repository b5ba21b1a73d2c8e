package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.internal.value.Firsts;
import java.util.List;
import java.util.Locale;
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
    return Firsts.of(List.of(values()), one -> one.stem().equalsIgnoreCase(stem) ? one : null);
  }
}
