package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class TraitKind extends RegistryKind {
  TraitKind(Registries registries) {
    super("trait", Registry.TRAITS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    EntityIndex entities = EntityIndex.ofTraits(world);
    Map<String, EntryId> parents = parents();
    List<Entry> entries =
        each(
            (trait, entry) ->
                entry
                    .parent(parents.get(trait.name()))
                    .properties(trait.get("fields").object())
                    .usedBy(entities.of(trait.name())));
    for (String trait : entities.names()) {
      if (!trait.isBlank() && registries.find(Registry.TRAITS, trait) == null) {
        entries.add(
            Entry.builder(name(), trait)
                .parent(parents.get(trait))
                .usedBy(entities.of(trait))
                .build());
      }
    }
    return entries;
  }

  private Map<String, EntryId> parents() {
    Map<String, EntryId> parents = new HashMap<>();
    for (Registered behaviour : registries.all(Registry.BEHAVIOURS)) {
      String trait = behaviour.get("trait").text();
      if (trait != null) {
        parents.putIfAbsent(trait, new EntryId("behaviour", behaviour.name()));
      }
    }
    for (Registered event : registries.all(Registry.EVENTS)) {
      parents.putIfAbsent(event.name(), new EntryId("event", event.name()));
    }
    return parents;
  }
}
