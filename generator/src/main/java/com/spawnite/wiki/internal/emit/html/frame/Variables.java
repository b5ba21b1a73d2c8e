package com.spawnite.wiki.internal.emit.html.frame;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a template may read. Unlike {@link Map#of}, it holds nulls. */
public final class Variables {
  private final Map<String, @Nullable Object> values = new HashMap<>();

  public Variables with(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }

  Map<String, @Nullable Object> values() {
    return values;
  }
}
