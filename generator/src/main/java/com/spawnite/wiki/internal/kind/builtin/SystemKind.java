package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class SystemKind extends RegistryKind {
  SystemKind(Registries registries) {
    super("system", Registry.PLUGINS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    List<Entry> entries =
        each(
            (plugin, entry) -> {
              Map<String, @Nullable Object> properties = new LinkedHashMap<>();
              put(properties, "omitted", plugin.get("omitted").texts());
              entry.properties(properties);
            });
    for (Registered plugin : registries.all(Registry.PLUGINS)) {
      for (DataNode phase : plugin.get("systems").fields()) {
        entries.addAll(
            each(
                phase.fields().stream().map(plugin::member).toList(),
                (system, entry) ->
                    describe(
                        system,
                        entry.parent(new EntryId(name(), plugin.name())).phase(phase.key()))));
      }
    }
    return entries;
  }

  private void describe(Registered system, Entry.Builder entry) {
    system.get("reads").texts().forEach(trait -> entry.link("trait", trait, "reads"));
    String replaced = system.get("replaces").text();
    if (replaced != null) {
      entry.properties(Map.of("replaces", replaced)).link(name(), replaced, "replaces");
    }
  }

  @Override
  public boolean isOptional(Link link) {
    return link.target().kind().equals(name());
  }
}
