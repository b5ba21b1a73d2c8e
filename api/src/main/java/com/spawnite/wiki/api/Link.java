package com.spawnite.wiki.api;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Spliterator;
import java.util.TreeMap;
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
  /** Copies the values: in their own order where the map has one, and otherwise by key. */
  public Link {
    requireNonNull(target, "target");
    values = values.isEmpty() ? Map.of() : Collections.unmodifiableMap(inOrder(values));
  }

  /** A link with no values beside it. */
  public Link(EntryId target, @Nullable String relation) {
    this(target, relation, Map.of());
  }

  /** {@code Map.of} lists its keys in another order in each run, and a copy would keep that. */
  private static Map<String, @Nullable Object> inOrder(Map<String, @Nullable Object> values) {
    boolean isOrdered = values.keySet().spliterator().hasCharacteristics(Spliterator.ORDERED);
    return new LinkedHashMap<>(isOrdered ? values : new TreeMap<>(values));
  }
}
