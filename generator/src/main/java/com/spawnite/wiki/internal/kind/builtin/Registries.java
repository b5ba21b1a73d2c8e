package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The merged registries of the engine, its add-ons and the game. A later registration wins. */
public final class Registries {
  private final Map<Registry, Map<String, Registered>> merged = new EnumMap<>(Registry.class);

  public void add(Registry registry, Registered registered) {
    Map<String, Registered> byName = merged.computeIfAbsent(registry, key -> new LinkedHashMap<>());
    Registered earlier = byName.get(registered.name());
    boolean onlyOmits =
        registry == Registry.PLUGINS
            && registered.data().object().keySet().equals(Set.of("omitted"));
    byName.put(
        registered.name(),
        earlier != null && onlyOmits ? omitting(earlier, registered) : registered);
  }

  private static Registered omitting(Registered plugin, Registered addition) {
    Set<String> omitted = new LinkedHashSet<>(plugin.get("omitted").texts());
    omitted.addAll(addition.get("omitted").texts());
    Map<String, @Nullable Object> data = new LinkedHashMap<>(plugin.data().object());
    data.put("omitted", List.copyOf(omitted));
    return new Registered(plugin.name(), plugin.data().with(data), plugin.origin());
  }

  Collection<Registered> all(Registry registry) {
    return merged.getOrDefault(registry, Map.of()).values();
  }

  private @Nullable Registered find(Registry registry, @Nullable String name) {
    return name == null ? null : merged.getOrDefault(registry, Map.of()).get(name);
  }

  /** Returns a trait's fields with their defaults. */
  Map<String, @Nullable Object> fieldsOf(@Nullable String trait) {
    Registered registered = find(Registry.TRAITS, trait);
    return registered == null ? Map.of() : registered.get("fields").object();
  }

  /** Returns the behaviour or the event that each trait is a part of. */
  Map<String, EntryId> parentsOfTraits() {
    Map<String, EntryId> parents = new HashMap<>();
    for (Registered behaviour : all(Registry.BEHAVIOURS)) {
      String trait = behaviour.get("trait").text();
      if (trait != null) {
        parents.putIfAbsent(trait, new EntryId("behaviour", behaviour.name()));
      }
    }
    for (Registered event : all(Registry.EVENTS)) {
      parents.putIfAbsent(event.name(), new EntryId("event", event.name()));
    }
    return parents;
  }

  /** Returns an entry for each trait that an entity carries but no registry lists. */
  public List<Entry> unregisteredTraits(World world) {
    EntityIndex entities = EntityIndex.ofTraits(world);
    Map<String, EntryId> parents = parentsOfTraits();
    return entities.names().stream()
        .filter(name -> !name.isBlank() && find(Registry.TRAITS, name) == null)
        .map(
            name ->
                Entry.builder("trait", name).parent(parents.get(name)).usedBy(entities.of(name)))
        .map(Entry.Builder::build)
        .toList();
  }

  /** Returns the inputs, then each plugin's actions. */
  List<Registered> actions() {
    List<Registered> actions = new ArrayList<>(all(Registry.INPUTS));
    for (Registered plugin : all(Registry.PLUGINS)) {
      for (DataNode action : plugin.get("actions").fields()) {
        actions.add(plugin.member(action));
      }
    }
    return actions;
  }

  /** Returns, for each name that these registrations list under a key, those that list it. */
  static Map<String, List<Registered>> byListed(Collection<Registered> registrations, String key) {
    Map<String, List<Registered>> index = new LinkedHashMap<>();
    for (Registered registered : registrations) {
      for (String name : new LinkedHashSet<>(registered.get(key).texts())) {
        index.computeIfAbsent(name, absent -> new ArrayList<>()).add(registered);
      }
    }
    return index;
  }
}
