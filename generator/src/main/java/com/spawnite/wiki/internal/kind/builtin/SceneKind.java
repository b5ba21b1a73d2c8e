package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import java.util.List;

final class SceneKind extends RegistryKind {
  SceneKind(Registries registries) {
    super("scene", Registry.SCENES, registries);
  }

  @Override
  KindRole role() {
    return KindRole.SCENE;
  }

  @Override
  public List<Entry> list(World world) {
    String map = world.map();
    return each(
        (scene, entry) -> {
          if (map != null && scene.name().equals(world.scene())) {
            entry.link("map", map, "lays out");
          }
        });
  }
}
