package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import java.util.ArrayList;
import java.util.List;

final class KeyKind extends RegistryKind {
  KeyKind(Registries registries) {
    super("key", Registry.INPUTS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    List<Entry> entries = new ArrayList<>();
    Registries.byListed(registries.actions(), "keys")
        .forEach((code, actions) -> entries.addAll(key(code, actions)));
    return entries;
  }

  private List<Entry> key(String code, List<Registered> actions) {
    Registered first = actions.get(0);
    return each(
        List.of(new Registered(code, first.data().with(null), first.origin())),
        (key, entry) -> {
          entry.parent(new EntryId("input", first.name()));
          actions.stream().skip(1).forEach(action -> entry.link("input", action.name(), null));
        });
  }
}
