package com.spawnite.wiki.api;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A reference from one entry to another.
 *
 * @param target the entry referred to
 * @param relation how it is referred to, such as {@code drops}, where a word says it
 * @param values what is shown beside the link at both ends, such as a drop's chance
 */
public record Link(
    EntryId target, @Nullable String relation, Map<String, @Nullable Object> values) {
  /** Copies the values, keeping their order. */
  public Link {
    requireNonNull(target, "target");
    values = values.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  /** A link with no values beside it. */
  public Link(EntryId target, @Nullable String relation) {
    this(target, relation, Map.of());
  }
}
