package com.spawnite.wiki.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment. During a build this is the snapshot in {@code registries/world.json}, or an
 * empty world. A running game implements the methods that it has answers for, and its kinds receive
 * that very object.
 */
public interface World {
  /** Returns the name of the scene that runs. */
  default @Nullable String scene() {
    return null;
  }

  /** Returns the name of the map that is laid out. */
  default @Nullable String map() {
    return null;
  }

  /**
   * Returns each entity's traits and their values (any record, bean or map), by the entity's key.
   */
  default Map<String, Map<String, @Nullable Object>> entities() {
    return Map.of();
  }

  /** Returns the top rows of the running scene's entity tree. */
  default List<Row> tree() {
    return List.of();
  }

  /** Returns the state of each machine that runs on the world, by the machine's name. */
  default Map<String, @Nullable Object> machines() {
    return Map.of();
  }

  /**
   * One row of the entity tree.
   *
   * @param name what the row is called
   * @param entity the key of the entity that the row stands for, if it stands for one
   * @param children the rows under it
   */
  record Row(String name, @Nullable String entity, List<Row> children) {
    /** Copies the children. */
    public Row {
      children = List.copyOf(children);
    }
  }
}
