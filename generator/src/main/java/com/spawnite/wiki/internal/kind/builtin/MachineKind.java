package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class MachineKind extends RegistryKind {
  MachineKind(Registries registries) {
    super("machine", Registry.MACHINES, registries);
  }

  @Override
  KindRole role() {
    return KindRole.STATE_MACHINE;
  }

  @Override
  public List<Entry> list(World world) {
    EntityIndex entities = EntityIndex.ofTraits(world);
    return each(
        (machine, entry) -> {
          Map<String, @Nullable Object> properties = new LinkedHashMap<>();
          put(properties, "initial", machine.get("initial").text());
          put(properties, "states", machine.get("states").object());
          put(properties, "world", world.machines().get(machine.name()));
          entry.properties(properties);
          String trait = machine.get("trait").text();
          if (trait != null) {
            entry.link("trait", trait, "stored in").usedBy(entities.of(trait));
          }
        });
  }
}
