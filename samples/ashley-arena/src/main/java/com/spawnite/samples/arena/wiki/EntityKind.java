package com.spawnite.samples.arena.wiki;

import static com.spawnite.samples.arena.game.Components.FIGHTER;

import com.spawnite.samples.arena.game.Blueprint;
import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists each sort of entity that is in the arena, with the entities of that sort. */
public final class EntityKind implements WikiKind {
  @Override
  public String name() {
    return "entity";
  }

  @Override
  public String description() {
    return "Who fights in the arena, and the numbers that they start with.";
  }

  @Override
  public List<Entry> list(World world) {
    return ArenaWorld.arenaOf(world).entities().stream()
        .map(entity -> FIGHTER.get(entity).blueprint)
        .distinct()
        .map(blueprint -> entry(blueprint, world))
        .toList();
  }

  private Entry entry(Blueprint blueprint, World world) {
    Map<String, @Nullable Object> components = ArenaWorld.componentsOf(blueprint.create(0));
    Entry.Builder entry =
        Entry.builder(name(), blueprint.key())
            .description(blueprint.description())
            .source(Classes.sourceOf(Blueprint.class))
            .usedBy(ArenaWorld.keysIn(world, entity -> FIGHTER.get(entity).blueprint == blueprint));
    components.keySet().forEach(component -> entry.link("component", component, "carries"));
    // These two belong to one entity, and not to its blueprint.
    components.remove("fighter");
    components.remove("position");
    return entry.properties(components).build();
  }
}
