package com.spawnite.wiki.internal.expression;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object whose values are worked out only when an expression reads them. */
public interface LazyObject {
  @Nullable Object get(String key);

  Map<String, @Nullable Object> whole();

  /** Wraps an object, so that a filter of a list that holds it does not pay for all its values. */
  static LazyObject of(Map<String, @Nullable Object> values) {
    return new Known(values);
  }

  /** An object whose values are all there. */
  record Known(Map<String, @Nullable Object> whole) implements LazyObject {
    @Override
    public @Nullable Object get(String key) {
      return whole.get(key);
    }
  }
}
