package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import java.util.List;
import java.util.Map;

final class EventKind extends RegistryKind {
  EventKind(Registries registries) {
    super("event", Registry.EVENTS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    Map<String, List<Registered>> handlers =
        Registries.byListed(registries.all(Registry.BEHAVIOURS), "handles");
    return each(
        (event, entry) -> {
          entry.properties(event.get("fields").object());
          for (Registered behaviour : handlers.getOrDefault(event.name(), List.of())) {
            entry.link("behaviour", behaviour.name(), "handled by");
          }
        });
  }
}
