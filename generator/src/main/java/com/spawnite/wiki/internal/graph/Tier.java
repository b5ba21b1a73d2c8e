package com.spawnite.wiki.internal.graph;

/** How close an entry is to the game; lists go in this order. */
public enum Tier {
  /** The game's own entries. On an engine's own site, every entry has this tier. */
  GAME,
  /** The engine's, which the game uses. */
  USED,
  /** The rest of the engine's. */
  UNUSED
}
