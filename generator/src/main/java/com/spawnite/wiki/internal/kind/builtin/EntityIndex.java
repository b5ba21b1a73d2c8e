package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys of a world's entities, by what they carry. */
final class EntityIndex {
  private final Map<String, List<String>> byName = new LinkedHashMap<>();

  private EntityIndex(World world, Function<Map<String, @Nullable Object>, Set<String>> carried) {
    for (Map.Entry<String, Map<String, @Nullable Object>> entity : world.entities().entrySet()) {
      for (String name : carried.apply(entity.getValue())) {
        byName.computeIfAbsent(name, absent -> new ArrayList<>()).add(entity.getKey());
      }
    }
  }

  static EntityIndex ofTraits(World world) {
    return new EntityIndex(world, Map::keySet);
  }

  static EntityIndex ofStats(World world) {
    return new EntityIndex(world, traits -> Values.object(traits.get("stats")).keySet());
  }

  static EntityIndex ofModels(World world) {
    return ofNamesIn(world, "model");
  }

  static EntityIndex ofItems(World world) {
    return ofNamesIn(world, "inventory", "equipment", "loot");
  }

  /** Indexes each string value, at any depth, in these traits. */
  private static EntityIndex ofNamesIn(World world, String... namingTraits) {
    return new EntityIndex(
        world,
        traits -> {
          Set<String> names = new LinkedHashSet<>();
          for (String trait : namingTraits) {
            collectStrings(traits.get(trait), names);
          }
          return names;
        });
  }

  private static void collectStrings(@Nullable Object value, Set<String> out) {
    if (value instanceof String text) {
      out.add(text);
    }
    Values.object(value).values().forEach(child -> collectStrings(child, out));
    Values.list(value).forEach(child -> collectStrings(child, out));
  }

  List<String> of(@Nullable String name) {
    return byName.getOrDefault(name, List.of());
  }

  Set<String> names() {
    return byName.keySet();
  }
}
