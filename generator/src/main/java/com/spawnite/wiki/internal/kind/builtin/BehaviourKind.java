package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class BehaviourKind extends RegistryKind {
  BehaviourKind(Registries registries) {
    super("behaviour", Registry.BEHAVIOURS, registries);
  }

  @Override
  KindRole role() {
    return KindRole.TREE_ROW;
  }

  @Override
  public List<Entry> list(World world) {
    EntityIndex entities = EntityIndex.ofTraits(world);
    return each(
        (behaviour, entry) -> {
          String trait = behaviour.get("trait").text();
          Map<String, @Nullable Object> properties = new LinkedHashMap<>();
          put(properties, "props", registries.fieldsOf(trait));
          put(properties, "ranges", behaviour.get("ranges").object());
          entry.properties(properties).usedBy(entities.of(trait));
          behaviour.get("handles").texts().forEach(event -> entry.link("event", event, "handles"));
        });
  }
}
