package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.draft.Draft;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A kind that is built in, and lists one of the engine's registries.
 *
 * @param isOptional tells which links are left out, with no warning, when their target is no entry
 */
public record RegistryKind(
    String name,
    Registry registry,
    KindRole role,
    Function<KindContext, List<Draft>> lister,
    Predicate<Link> isOptional) {
  public static final List<RegistryKind> ALL =
      List.of(
          of("behaviour", Registry.BEHAVIOURS, KindRole.TREE_ROW, LogicKinds::behaviours),
          of("trait", Registry.TRAITS, KindRole.PLAIN, LogicKinds::traits),
          of("stat", Registry.STATS, KindRole.PLAIN, LogicKinds::stats),
          of("system", Registry.PLUGINS, KindRole.PLAIN, LogicKinds::systems)
              .withOptionalLinksTo("system"),
          of("machine", Registry.MACHINES, KindRole.STATE_MACHINE, LogicKinds::machines),
          of("event", Registry.EVENTS, KindRole.PLAIN, LogicKinds::events),
          of("input", Registry.INPUTS, KindRole.PLAIN, LogicKinds::inputs),
          of("key", Registry.INPUTS, KindRole.PLAIN, LogicKinds::keys),
          of("scene", Registry.SCENES, KindRole.SCENE, SceneKinds::scenes),
          of("model", Registry.MODELS, KindRole.PLAIN, SceneKinds::models),
          of("avatar", Registry.AVATARS, KindRole.PLAIN, SceneKinds::avatars),
          of("map", Registry.MAPS, KindRole.PLAIN, SceneKinds::maps),
          of("item", Registry.ITEMS, KindRole.PLAIN, ItemKind::items)
              .withOptionalLinksTo("stat", "behaviour"));

  private static RegistryKind of(
      String name, Registry registry, KindRole role, Function<KindContext, List<Draft>> lister) {
    return new RegistryKind(name, registry, role, lister, link -> false);
  }

  private RegistryKind withOptionalLinksTo(String... kinds) {
    return new RegistryKind(
        name, registry, role, lister, link -> List.of(kinds).contains(link.target().kind()));
  }

  public List<Draft> list(Registries registries, World world) {
    return lister.apply(new KindContext(this, registries, world));
  }
}
