package com.spawnite.samples.arena.wiki;

import static com.spawnite.samples.arena.game.Components.FIGHTER;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.spawnite.samples.arena.game.Arena;
import com.spawnite.samples.arena.game.Blueprint;
import com.spawnite.wiki.api.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The running arena. The kinds receive this very object, and read the engine through it. */
public record ArenaWorld(Arena arena) implements World {
  /** Returns the running game's arena or, during a build, one that is set up and never run. */
  static Arena arenaOf(World world) {
    return world instanceof ArenaWorld running ? running.arena : new Arena();
  }

  /** Returns the keys of the running game's entities that pass a test. A build has none. */
  static List<String> keysIn(World world, Predicate<Entity> test) {
    return world instanceof ArenaWorld running
        ? running.arena.entities().stream().filter(test).map(ArenaWorld::keyOf).toList()
        : List.of();
  }

  static Map<String, @Nullable Object> componentsOf(Entity entity) {
    Map<String, @Nullable Object> components = new LinkedHashMap<>();
    for (Component component : entity.getComponents()) {
      components.put(Classes.nameOf(component), component);
    }
    return components;
  }

  @Override
  public String scene() {
    return "arena";
  }

  @Override
  public Map<String, Map<String, @Nullable Object>> entities() {
    Map<String, Map<String, @Nullable Object>> entities = new LinkedHashMap<>();
    arena.entities().forEach(entity -> entities.put(keyOf(entity), componentsOf(entity)));
    return entities;
  }

  @Override
  public List<Row> tree() {
    List<Row> top = new ArrayList<>();
    List<Row> monsters = new ArrayList<>();
    for (Entity entity : arena.entities()) {
      Blueprint blueprint = FIGHTER.get(entity).blueprint;
      (blueprint.isHero() ? top : monsters)
          .add(new Row(blueprint.title(), keyOf(entity), List.of()));
    }
    top.add(new Row("Monsters", null, monsters));
    return top;
  }

  private static String keyOf(Entity entity) {
    return String.valueOf(FIGHTER.get(entity).id);
  }
}
