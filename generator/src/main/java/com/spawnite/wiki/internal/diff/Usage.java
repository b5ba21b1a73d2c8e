package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.text.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which of an engine's entries a game uses, and where. */
final class Usage {
  private final boolean hasGame;
  private final boolean onlyEngineChanges;
  private final Map<EntryId, SortedSet<String>> users = new HashMap<>();

  private Usage(List<Version> games, boolean onlyEngineChanges) {
    this.hasGame = !games.isEmpty();
    this.onlyEngineChanges = onlyEngineChanges;
    games.forEach(this::add);
  }

  /** For two versions of an engine, and a game that is built on them. */
  static Usage by(List<Version> games) {
    return new Usage(games, true);
  }

  /** For two versions of a game, whose engine may have changed too. */
  static Usage within(Version before, Version after) {
    return new Usage(
        before.isEngine() || after.isEngine() ? List.of() : List.of(before, after), false);
  }

  private void add(Version game) {
    for (Draft draft : game.entries().values()) {
      if (draft.origin().isEngine()) {
        if (!draft.entry().usedBy().isEmpty()) {
          use(draft.id());
        }
        continue;
      }
      String user = game.titleOf(draft.id());
      for (Pointer link : draft.links()) {
        useIfEngines(link, game, user);
      }
      Set<Draft> seen = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Draft at = draft; at != null && seen.add(at); ) {
        at = useIfEngines(at.parent(), game, user);
      }
    }
  }

  private @Nullable Draft useIfEngines(@Nullable Pointer pointer, Version game, String user) {
    Draft target = pointer == null ? null : game.entries().get(pointer.target());
    if (target == null || !target.origin().isEngine()) {
      return null;
    }
    use(target.id()).add(user);
    return target;
  }

  private SortedSet<String> use(EntryId id) {
    return users.computeIfAbsent(id, key -> new TreeSet<>(Words.NATURAL_ORDER));
  }

  Comparison.Concern concern(EntryChange change) {
    if (!hasGame || !(onlyEngineChanges || change.entry().origin().isEngine())) {
      return Comparison.Concern.GAME;
    }
    return users.containsKey(change.id())
        ? Comparison.Concern.ENGINE_USED
        : Comparison.Concern.ENGINE_UNUSED;
  }

  /** Returns the titles of the game's entries that use it; none where only entities carry it. */
  SortedSet<String> users(EntryId id) {
    return users.getOrDefault(id, Collections.emptySortedSet());
  }
}
