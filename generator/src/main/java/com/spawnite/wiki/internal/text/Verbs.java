package com.spawnite.wiki.internal.text;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The common verbs of relations, and how each reads from its other end. */
public final class Verbs {
  private static final Map<String, String> PASSIVE =
      Stream.of(
              ("needs:needed requires:required drops:dropped unlocks:unlocked uses:used grants:granted "
                      + "gives:given sells:sold spawns:spawned teaches:taught consumes:consumed makes:made "
                      + "produces:produced replaces:replaced reveals:revealed improves:improved builds:built "
                      + "enables:enabled guards:guarded fires:fired creates:created researches:researched")
                  .split(" "))
          .map(pair -> pair.split(":", 2))
          .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1] + " by"));

  private Verbs() {}

  public static boolean isVerb(String relation) {
    return PASSIVE.containsKey(relation) || List.of("made from", "upgrades to").contains(relation);
  }

  /** Returns how a relation reads from its other end, or null where only its author can tell. */
  public static @Nullable String reverse(String relation) {
    if (relation.matches("(evolves|grows|upgrades|made) (from|to|into)")) {
      return relation.replaceFirst(" .*", relation.endsWith("from") ? " into" : " from");
    }
    return PASSIVE.entrySet().stream()
        .filter(pair -> pair.getValue().equals(relation))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(PASSIVE.get(relation));
  }
}
