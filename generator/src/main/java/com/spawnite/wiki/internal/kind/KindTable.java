package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Listing;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what the sources say of each kind. The later word on each field stands. */
final class KindTable {
  private final Map<String, Catalog.Kind> kinds = new LinkedHashMap<>();

  void describe(
      String name,
      @Nullable String description,
      @Nullable String page,
      List<String> columns,
      boolean byGame) {
    Catalog.Kind old =
        kinds.getOrDefault(name, new Catalog.Kind(name, null, null, List.of(), false));
    kinds.put(
        name,
        new Catalog.Kind(
            name,
            description == null ? old.description() : description,
            page == null ? old.page() : page,
            columns.isEmpty() ? old.columns() : columns,
            byGame || old.registeredByGame()));
  }

  void add(Contribution part, List<RegistryKind> thirteen) {
    boolean isGame = !part.source().isEngine();
    for (RegistryKind kind : thirteen) {
      describe(
          kind.name(),
          null,
          null,
          List.of(),
          isGame && part.registries().containsKey(kind.registry()));
    }
    for (Registered kind : part.registries().getOrDefault(Registry.KINDS, Map.of()).values()) {
      describe(
          kind.name(), kind.get("description").text(), kind.get("wiki").text(), List.of(), false);
    }
    for (Listing kind : part.listings()) {
      describe(kind, isGame && kind.effect() != Listing.Effect.DESCRIBES);
    }
    for (Listing kind : part.dump()) {
      describe(kind, isGame && kind.drafts().stream().anyMatch(draft -> !draft.pageOnly()));
    }
  }

  private void describe(Listing kind, boolean byGame) {
    describe(kind.name(), kind.description(), kind.page(), kind.columns(), byGame);
  }

  /** Returns the kinds, with any that only an entry names. */
  List<Catalog.Kind> kinds(Collection<Draft> drafts) {
    for (Draft draft : drafts) {
      if (!kinds.containsKey(draft.id().kind())) {
        describe(draft.id().kind(), null, null, List.of(), !draft.engine());
      }
    }
    return List.copyOf(kinds.values());
  }
}
