package com.spawnite.wiki.internal.expression;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object whose values are worked out only when an expression reads them. */
public interface LazyObject {
  @Nullable Object get(String key);

  Map<String, @Nullable Object> whole();
}
