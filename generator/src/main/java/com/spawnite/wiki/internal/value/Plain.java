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

  /** Makes an object that has every one of the keys. */
  public static Map<String, @Nullable Object> whole(@Nullable Object... pairs) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      object.put(String.valueOf(pairs[i]), pairs[i + 1]);
    }
    return object;
  }

  /** Returns a flag that an object has only where it is set. */
  public static @Nullable Boolean flag(boolean isSet) {
    return isSet ? true : null;
  }

  /** Adds the pairs that are neither null nor empty to an object, and returns it. */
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
