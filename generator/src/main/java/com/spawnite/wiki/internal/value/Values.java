package com.spawnite.wiki.internal.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works on plain values, the one form that data has after it is read: an ordered {@code Map} with
 * string keys, a {@code List}, a {@code String}, a {@link Numeral}, a {@code Boolean} or null.
 */
public final class Values {
  private Values() {}

  /** Returns the value as an object, or an empty one where it is anything else. */
  @SuppressWarnings("unchecked")
  public static Map<String, @Nullable Object> object(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? (Map<String, @Nullable Object>) map : Map.of();
  }

  /** Returns the value as a list, or an empty one where it is anything else. */
  @SuppressWarnings("unchecked")
  public static List<@Nullable Object> list(@Nullable Object value) {
    return value instanceof List<?> list ? (List<@Nullable Object>) list : List.of();
  }

  /** Returns a string, number or boolean as text, and null for anything else. */
  public static @Nullable String text(@Nullable Object value) {
    return isScalar(value) ? String.valueOf(value) : null;
  }

  public static boolean isScalar(@Nullable Object value) {
    return value instanceof String || value instanceof Number || value instanceof Boolean;
  }

  /**
   * Returns the value at a dotted path such as {@code effects.0.amount}, or null. A key may itself
   * hold dots.
   */
  public static @Nullable Object at(@Nullable Object value, String path) {
    Object whole = child(value, path);
    for (int dot = path.indexOf('.'); whole == null && dot >= 0; dot = path.indexOf('.', dot + 1)) {
      Object child = child(value, path.substring(0, dot));
      whole = child == null ? null : at(child, path.substring(dot + 1));
    }
    return whole;
  }

  /**
   * Returns each scalar, null and empty container inside the value by its dotted path, in order.
   */
  public static Map<String, @Nullable Object> leaves(@Nullable Object value) {
    Map<String, @Nullable Object> leaves = new LinkedHashMap<>();
    collect("", value, leaves);
    return leaves;
  }

  private static void collect(
      String path, @Nullable Object value, Map<String, @Nullable Object> out) {
    String prefix = path.isEmpty() ? "" : path + ".";
    if (value instanceof Map<?, ?> map && !map.isEmpty()) {
      map.forEach((key, child) -> collect(prefix + key, child, out));
    } else if (value instanceof List<?> list && !list.isEmpty()) {
      for (int i = 0; i < list.size(); i++) {
        collect(prefix + i, list.get(i), out);
      }
    } else if (!path.isEmpty()) {
      out.put(path, value);
    }
  }

  private static @Nullable Object child(@Nullable Object value, String key) {
    if (value instanceof Map<?, ?> map) {
      return map.get(key);
    }
    if (value instanceof List<?> list && key.matches("\\d{1,9}")) {
      int index = Integer.parseInt(key);
      return index < list.size() ? list.get(index) : null;
    }
    return null;
  }
}
