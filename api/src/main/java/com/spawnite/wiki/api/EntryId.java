package com.spawnite.wiki.api;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/**
 * Names one entry, written {@code item:potion}.
 *
 * @param kind the name of the entry's kind
 * @param name the entry's name within that kind
 */
public record EntryId(String kind, String name) {
  /** Checks that both parts are given. */
  public EntryId {
    requireNonNull(kind, "kind");
    requireNonNull(name, "name");
  }

  /** Reads {@code kind:name}. The name may hold further colons; neither part may be empty. */
  public static Optional<EntryId> parse(String text) {
    int colon = text.indexOf(':');
    return colon <= 0 || colon == text.length() - 1
        ? Optional.empty()
        : Optional.of(new EntryId(text.substring(0, colon), text.substring(colon + 1)));
  }

  @Override
  public String toString() {
    return kind + ":" + name;
  }
}
