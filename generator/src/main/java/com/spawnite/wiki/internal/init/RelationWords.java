package com.spawnite.wiki.internal.init;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The relations whose reverse {@code init} knows, such as "drops" and "dropped by". */
final class RelationWords {
  private static final Map<String, String> VERBS =
      Map.of(
          "needs", "needed by",
          "requires", "required by",
          "drops", "dropped by",
          "unlocks", "unlocked by",
          "uses", "used by",
          "grants", "granted by",
          "gives", "given by",
          "sells", "sold by",
          "spawns", "spawned by",
          "teaches", "taught by");

  private RelationWords() {}

  static boolean isVerb(String word) {
    return VERBS.containsKey(word);
  }

  /** Returns how a relation reads from its other end, or null where only its author can tell. */
  static @Nullable String reverse(String relation) {
    if (relation.startsWith("has ")) {
      return relation.substring("has ".length()) + " of";
    }
    return relation.matches("(evolves|grows|upgrades) from")
        ? relation.replace(" from", " into")
        : VERBS.get(relation);
  }
}
