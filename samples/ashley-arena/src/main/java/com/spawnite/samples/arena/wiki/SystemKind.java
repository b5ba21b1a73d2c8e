package com.spawnite.samples.arena.wiki;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IntervalIteratingSystem;
import com.badlogic.ashley.systems.IteratingSystem;
import com.spawnite.samples.arena.game.Components;
import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lists the engine's systems, in place of the built-in kind of this name. */
public final class SystemKind implements WikiKind {
  @Override
  public String name() {
    return "system";
  }

  @Override
  public String description() {
    return "The rules, each of which works on the entities that carry what it reads.";
  }

  @Override
  public List<Entry> list(World world) {
    List<Entry> entries = new ArrayList<>();
    for (EntitySystem system : ArenaWorld.arenaOf(world).engine().getSystems()) {
      Entry.Builder entry = Classes.entry(name(), system).properties(settingsOf(system));
      if (system instanceof IteratingSystem iterating) {
        link(entry, iterating.getFamily());
      } else if (system instanceof IntervalIteratingSystem iterating) {
        link(entry, iterating.getFamily());
      }
      entries.add(entry.build());
    }
    return entries;
  }

  /** A family does not tell its components, so this tries it on entities made for the purpose. */
  private static void link(Entry.Builder entry, Family family) {
    List<Component> all = Components.defaults();
    for (int chosen = 0; chosen < 1 << all.size(); chosen++) {
      // Counting up, the first match has just the components that the family needs.
      if (family.matches(entityWith(all, chosen))) {
        for (int i = 0; i < all.size(); i++) {
          if (!family.matches(entityWith(all, chosen ^ 1 << i))) {
            boolean needed = (chosen & 1 << i) != 0;
            entry.link("component", Classes.nameOf(all.get(i)), needed ? "reads" : "skips");
          }
        }
        return;
      }
    }
  }

  private static Entity entityWith(List<Component> components, int chosen) {
    Entity entity = new Entity();
    for (int i = 0; i < components.size(); i++) {
      if ((chosen & 1 << i) != 0) {
        entity.add(components.get(i));
      }
    }
    return entity;
  }

  /** Returns a system's own public fields; read as a bean, it would bring the whole engine. */
  private static Map<String, Object> settingsOf(EntitySystem system) {
    Map<String, Object> settings = new TreeMap<>();
    for (Field field : system.getClass().getDeclaredFields()) {
      if (Modifier.isPublic(field.getModifiers())) {
        try {
          settings.put(field.getName(), field.get(system));
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(system.getClass() + " must be public", e);
        }
      }
    }
    return settings;
  }
}
