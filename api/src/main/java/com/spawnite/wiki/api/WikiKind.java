package com.spawnite.wiki.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns one of a game's registries into entries. Implementations are found by {@link
 * java.util.ServiceLoader} on the game's class path, or given to {@link
 * WikiKinds#registerWikiKind}.
 */
public interface WikiKind {
  /** Returns the kind's name, in the singular: {@code quest}. */
  String name();

  /**
   * Returns what readers call one entry, such as {@code NPC}. By default it is the name in words.
   */
  default @Nullable String title() {
    return null;
  }

  /**
   * Returns what readers call several entries. By default it is the English plural of the title.
   */
  default @Nullable String plural() {
    return null;
  }

  /**
   * Returns the dotted paths of the properties that the kind's table shows, such as {@code
   * reward.gold}. If there are none, the wiki chooses.
   */
  default List<String> columns() {
    return List.of();
  }

  /** Returns a one-sentence description of the kind. */
  default @Nullable String description() {
    return null;
  }

  /** Returns the route of the kind's page in an engine's manual. */
  default @Nullable String page() {
    return null;
  }

  /**
   * Lists the entries as they are now. A kind that throws lists nothing and is reported; the other
   * kinds still show.
   *
   * @param world the snapshot during a build, and the game's own object in a running game
   */
  List<Entry> list(World world);
}
