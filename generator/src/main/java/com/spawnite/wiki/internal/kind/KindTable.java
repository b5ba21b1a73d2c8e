package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindTitles;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.text.Messages;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what the sources say of each kind. For each field, the last source wins. */
final class KindTable {
  private final Map<String, Catalog.Kind> kinds = new LinkedHashMap<>();

  /** Starts with the built-in kinds, each with its default description. */
  KindTable(Messages messages) {
    for (RegistryKind kind : RegistryKind.ALL) {
      String description = messages.get("kind." + kind.name() + ".description");
      describe(new Catalog.Kind(kind.name(), KindTitles.NONE, description, null, List.of(), false));
    }
  }

  private void describe(Catalog.Kind kind) {
    kinds.merge(kind.name(), kind, KindTable::merged);
  }

  private static Catalog.Kind merged(Catalog.Kind earlier, Catalog.Kind later) {
    return new Catalog.Kind(
        later.name(),
        later.titles().over(earlier.titles()),
        later.description() == null ? earlier.description() : later.description(),
        later.page() == null ? earlier.page() : later.page(),
        later.columns().isEmpty() ? earlier.columns() : later.columns(),
        later.registeredByGame() || earlier.registeredByGame());
  }

  void add(Contribution part) {
    boolean isGame = !part.source().isEngine();
    for (RegistryKind kind : RegistryKind.ALL) {
      boolean isComplete = isComplete(part.registries().get(kind.registry()), kind.registry());
      describe(Catalog.Kind.named(kind.name(), isGame && isComplete));
    }
    for (Registered kind : part.registries().getOrDefault(Registry.KINDS, Map.of()).values()) {
      describe(
          new Catalog.Kind(
              kind.name(),
              KindTitles.of(kind.data()),
              kind.get("description").text(),
              kind.get("wiki").text(),
              List.of(),
              false));
    }
    for (Listing kind : part.listings()) {
      describe(kind, isGame && kind.effect() != Listing.Effect.DESCRIBES);
    }
    for (Listing kind : part.dump()) {
      describe(kind, isGame && kind.drafts().stream().anyMatch(draft -> !draft.pageOnly()));
    }
  }

  /** Tells whether a registry lists all of its kind, so that a page which it lacks is an orphan. */
  private static boolean isComplete(
      @Nullable Map<String, Registered> registered, Registry registry) {
    return registered != null
        && (registry != Registry.MODELS
            || registered.values().stream()
                .anyMatch(model -> !model.data().place().file().equals(SourceReader.MODEL_LIST)));
  }

  private void describe(Listing kind, boolean byGame) {
    describe(
        new Catalog.Kind(
            kind.name(), kind.titles(), kind.description(), kind.page(), kind.columns(), byGame));
  }

  /** Returns the kinds, with any that only an entry names. */
  List<Catalog.Kind> kinds(Collection<Draft> drafts) {
    for (Draft draft : drafts) {
      if (!kinds.containsKey(draft.id().kind())) {
        describe(Catalog.Kind.named(draft.id().kind(), !draft.engine()));
      }
    }
    return List.copyOf(kinds.values());
  }
}
