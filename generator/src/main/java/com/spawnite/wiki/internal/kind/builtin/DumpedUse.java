package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds which of a game's entities carry the entries of an engine's dump or built site. The dump
 * cannot say, because it was made without this game's world.
 */
public final class DumpedUse {
  private final Map<String, EntityIndex> byKind;
  private final EntityIndex traits;
  private final Map<EntryId, String> traitOfParent = new HashMap<>();

  public DumpedUse(List<Draft> dump, World world) {
    traits = EntityIndex.ofTraits(world);
    byKind =
        Map.of(
            "trait", traits,
            "stat", EntityIndex.ofStats(world),
            "model", EntityIndex.ofModels(world),
            "item", EntityIndex.ofItems(world));
    for (Draft draft : dump) {
      Pointer parent = draft.parent();
      if (draft.id().kind().equals("trait")
          && parent != null
          && parent.kind().equals("behaviour")) {
        traitOfParent.putIfAbsent(new EntryId(parent.kind(), parent.value()), draft.id().name());
      }
    }
  }

  /** Returns the keys of the entities that carry the entry, as its built-in kind counts them. */
  public List<String> of(Draft draft) {
    EntityIndex named = byKind.get(draft.id().kind());
    if (named != null) {
      return named.of(draft.id().name());
    }
    for (Pointer link : draft.links()) {
      if (draft.id().kind().equals("machine") && link.kind().equals("trait")) {
        return traits.of(link.value());
      }
    }
    return traits.of(traitOfParent.get(draft.id()));
  }
}
