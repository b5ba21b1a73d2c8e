package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.text.Messages;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what the sources say of each kind. For each field, the last source wins. */
final class KindTable {
  private final Map<String, KindInfo> kinds = new LinkedHashMap<>();
  private final Set<String> byGame = new HashSet<>();

  /** Starts with the built-in kinds, each with its default description. */
  KindTable(Messages messages, List<Contribution> parts) {
    for (RegistryKind kind : RegistryKind.ALL) {
      Object description =
          Map.of("description", messages.get("kind." + kind.name() + ".description"));
      describe(KindInfo.read(kind.name(), DataNode.quiet(description)), false);
    }
    parts.forEach(this::add);
  }

  private void describe(KindInfo kind, boolean isByGame) {
    kinds.merge(kind.name(), kind, (earlier, later) -> later.over(earlier));
    if (isByGame) {
      byGame.add(kind.name());
    }
  }

  private void add(Contribution part) {
    boolean isGame = !part.source().isEngine();
    for (RegistryKind kind : RegistryKind.ALL) {
      describe(KindInfo.named(kind.name()), isGame && isComplete(part, kind.registry()));
    }
    for (Registered kind : part.registries().getOrDefault(Registry.KINDS, Map.of()).values()) {
      Map<String, @Nullable Object> said = DataMap.copyOf(kind.data().object());
      said.put("page", kind.get("wiki").text());
      said.remove("columns");
      describe(KindInfo.read(kind.name(), kind.data().with(said)), false);
    }
    for (Listing kind : part.listings()) {
      describe(kind.kind(), isGame && kind.effect() != Listing.Effect.DESCRIBES);
    }
    for (Listing kind : part.dump()) {
      boolean isDefined = kind.drafts().stream().anyMatch(draft -> !draft.origin().isPageOnly());
      describe(kind.kind(), isGame && isDefined);
    }
  }

  /** Tells whether a registry lists all of its kind, so that a page which it lacks is an orphan. */
  private static boolean isComplete(Contribution part, Registry registry) {
    Map<String, Registered> registered = part.registries().get(registry);
    return registered != null
        && (registry != Registry.MODELS
            || registered.values().stream()
                .anyMatch(model -> !model.data().place().file().equals(SourceReader.MODEL_LIST)));
  }

  /** Returns the kinds, with any that only an entry names. */
  List<Catalog.Kind> kinds(Collection<Draft> drafts) {
    for (Draft draft : drafts) {
      if (!kinds.containsKey(draft.id().kind())) {
        describe(KindInfo.named(draft.id().kind()), !draft.origin().isEngine());
      }
    }
    return kinds.values().stream()
        .map(kind -> new Catalog.Kind(kind, byGame.contains(kind.name())))
        .toList();
  }
}
