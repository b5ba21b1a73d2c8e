package com.spawnite.samples.arena.wiki;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.util.List;

/** Turns off the built-in kind that would list each component a second time, as a trait. */
public final class NoTraits implements WikiKind {
  @Override
  public String name() {
    return "trait";
  }

  @Override
  public List<Entry> list(World world) {
    return List.of();
  }
}
