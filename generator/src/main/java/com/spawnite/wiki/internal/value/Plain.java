package com.spawnite.wiki.internal.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes {@linkplain Values plain values}. */
public final class Plain {
  private Plain() {}

  /** Makes an object of alternating keys and values, without those that are null or empty. */
  public static Map<String, @Nullable Object> object(@Nullable Object... pairs) {
    return adding(new LinkedHashMap<>(), pairs);
  }

  /** Adds such pairs to an object, and returns it. */
  public static Map<String, @Nullable Object> adding(
      Map<String, @Nullable Object> object, @Nullable Object... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      Object value = pairs[i + 1];
      if (value != null && !value.equals(Map.of()) && !value.equals(List.of())) {
        object.put(String.valueOf(pairs[i]), value);
      }
    }
    return object;
  }
}
