package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves between a {@link World} and the plain form that {@code world.json} has. */
public final class Worlds {
  public static final World EMPTY = new Snapshot(null, null, Map.of(), List.of(), Map.of());

  private Worlds() {}

  private record Snapshot(
      @Nullable String scene,
      @Nullable String map,
      Map<String, Map<String, @Nullable Object>> entities,
      List<World.Row> tree,
      Map<String, @Nullable Object> machines)
      implements World {}

  /** Returns a world, also a live one, as plain values. Throws whatever the world throws. */
  public static Map<String, @Nullable Object> plain(World world) {
    Map<String, @Nullable Object> entities = new LinkedHashMap<>();
    PlainValues.inOrder(world.entities())
        .forEach((key, traits) -> entities.put(key, Values.object(PlainValues.of(traits))));
    Map<String, @Nullable Object> plain = Plain.object("scene", world.scene(), "map", world.map());
    plain.put("entities", entities);
    plain.put("tree", world.tree().stream().map(Worlds::plainRow).toList());
    plain.put("machines", Values.object(PlainValues.of(world.machines())));
    return plain;
  }

  private static Object plainRow(World.Row row) {
    List<?> children = row.children().stream().map(Worlds::plainRow).toList();
    return Plain.object("name", row.name(), "entity", row.entity(), "children", children);
  }

  static World read(DataNode root) {
    Map<String, Map<String, @Nullable Object>> entities = new LinkedHashMap<>();
    for (DataNode entity : root.get("entities").fields()) {
      entities.put(entity.key(), entity.object());
    }
    return new Snapshot(
        root.get("scene").text(),
        root.get("map").text(),
        entities,
        rows(root.get("tree")),
        root.get("machines").object());
  }

  private static List<World.Row> rows(DataNode list) {
    List<World.Row> rows = new ArrayList<>();
    for (DataNode row : list.items()) {
      String name = Objects.toString(row.get("name").text(), "");
      rows.add(new World.Row(name, row.get("entity").text(), rows(row.get("children"))));
    }
    return rows;
  }
}
