package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class StatKind extends RegistryKind {
  StatKind(Registries registries) {
    super("stat", Registry.STATS, registries);
  }

  static EntityIndex entities(World world) {
    return EntityIndex.ofKeysIn(world, "stats");
  }

  @Override
  public List<Entry> list(World world) {
    EntityIndex entities = entities(world);
    return each(
        registries.all(Registry.STATS).stream().filter(stat -> !targets(stat).isEmpty()).toList(),
        (stat, entry) -> {
          List<Target> targets = targets(stat);
          Target first = targets.get(0);
          Map<String, @Nullable Object> properties = new LinkedHashMap<>();
          put(properties, "base", Values.at(registries.fieldsOf(first.trait()), first.field()));
          entry
              .parent(new EntryId("trait", first.trait()))
              .properties(properties)
              .usedBy(entities.of(stat.name()));
          targets.stream()
              .filter(target -> !target.trait().equals(first.trait()))
              .forEach(target -> entry.link("trait", target.trait(), null));
        });
  }

  private record Target(String trait, String field) {}

  private static List<Target> targets(Registered stat) {
    String hint = "write {\"trait\": \"health\", \"field\": \"max\"}";
    List<Target> targets = new ArrayList<>();
    for (DataNode set : stat.get("sets").items()) {
      String trait = set.get("trait").requiredText(hint);
      String field = set.get("field").requiredText(hint);
      if (trait != null && field != null) {
        targets.add(new Target(trait, field));
      }
    }
    return targets;
  }
}
