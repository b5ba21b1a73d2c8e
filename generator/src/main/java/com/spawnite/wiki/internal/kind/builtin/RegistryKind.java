package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.internal.text.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A kind that lists one of the engine's registries, and remembers who registered each entry. */
public abstract class RegistryKind implements WikiKind {
  final Registries registries;
  private final String name;

  private final Registry registry;
  private final IdentityHashMap<Entry, Registered> origins = new IdentityHashMap<>();

  RegistryKind(String name, Registry registry, Registries registries) {
    this.name = name;

    this.registry = registry;
    this.registries = registries;
  }

  public static List<RegistryKind> builtIn(Registries registries) {
    return List.of(
        new BehaviourKind(registries),
        new TraitKind(registries),
        new StatKind(registries),
        new SystemKind(registries),
        new MachineKind(registries),
        new EventKind(registries),
        new InputKind(registries),
        new KeyKind(registries),
        new SceneKind(registries),
        new ModelKind(registries),
        new AvatarKind(registries),
        new MapKind(registries),
        new ItemKind(registries));
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String description() {
    return description(Messages.ENGLISH);
  }

  public final String description(Messages messages) {
    return messages.get("kind." + name + ".description");
  }

  KindRole role() {
    return KindRole.PLAIN;
  }

  /** Returns the registry that a game has when it registers entries of this kind. */
  public final Registry registry() {
    return registry;
  }

  /** Returns what made a listed entry; null for one that only the world knows of. */
  public final @Nullable Registered originOf(Entry entry) {
    return origins.get(entry);
  }

  /** Tells whether a link is made only where its target is listed. */
  public boolean isOptional(Link link) {
    return false;
  }

  /** Lists an entry for each registration. */
  final List<Entry> each(BiConsumer<Registered, Entry.Builder> details) {
    return each(registries.all(registry), details);
  }

  final List<Entry> each(
      Collection<Registered> registrations, BiConsumer<Registered, Entry.Builder> details) {
    List<Entry> entries = new ArrayList<>();
    for (Registered registered : registrations) {
      String description = registered.get("description").text();
      Entry.Builder builder =
          Entry.builder(name, registered.name())
              .description(description == null ? null : description.strip())
              .page(registered.get("wiki").text())
              .source(registered.get("source").text());
      details.accept(registered, builder);
      Entry entry = builder.build();
      origins.put(entry, registered);
      entries.add(entry);
    }
    return entries;
  }

  /** Adds a property, unless it has nothing to show. */
  static void put(Map<String, @Nullable Object> properties, String key, @Nullable Object value) {
    if (value != null && !value.equals(Map.of()) && !value.equals(List.of())) {
      properties.put(key, value);
    }
  }
}
