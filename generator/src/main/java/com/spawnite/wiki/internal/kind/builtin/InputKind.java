package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

final class InputKind extends RegistryKind {
  InputKind(Registries registries) {
    super("input", Registry.INPUTS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    Set<String> taken = new HashSet<>();
    return each(
        registries.actions(),
        (action, entry) -> {
          for (String key : new LinkedHashSet<>(action.get("keys").texts())) {
            if (!taken.add(key)) {
              entry.link("key", key, null);
            }
          }
        });
  }
}
