package com.spawnite.samples.arena.wiki;

import com.badlogic.ashley.core.Component;
import com.spawnite.samples.arena.game.Components;
import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.util.List;

/** Lists each component with its defaults, and the entities that carry it now. */
public final class ComponentKind implements WikiKind {
  @Override
  public String name() {
    return "component";
  }

  @Override
  public String description() {
    return "The data that an entity carries.";
  }

  @Override
  public List<Entry> list(World world) {
    return Components.defaults().stream().map(component -> entry(component, world)).toList();
  }

  private Entry entry(Component component, World world) {
    return Classes.entry(name(), component)
        .properties(component)
        .usedBy(
            ArenaWorld.keysIn(world, entity -> entity.getComponent(component.getClass()) != null))
        .build();
  }
}
