package com.spawnite.wiki.internal.value;

import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works on plain values, the one form that data has after it is read: an ordered {@code Map} with
 * string keys, a {@code List}, a {@code String}, a {@link Numeral}, a {@code Boolean} or null.
 */
public final class Values {
  /** The key under which an object keeps the tag that names its type. */
  public static final String TAG = "$tag";

  private static final int LONGEST_QUOTED = 40;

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
    Object found = object(value).get(path);
    if (found == null) {
      for (Step step : firstSteps(value, path)) {
        found = step.rest() == null ? step.value() : at(step.value(), step.rest());
        if (found != null) {
          break;
        }
      }
    }
    return found;
  }

  /** A key or an index with which a path starts, its value, and the rest of the path, if any. */
  public record Step(String key, @Nullable Object value, @Nullable String rest) {}

  /**
   * Returns each way in which a dotted path can start in an object or a list, shortest key first.
   * There can be several, since an object may have both {@code damage} and {@code damage.type}.
   */
  public static List<Step> firstSteps(@Nullable Object container, String path) {
    List<Step> steps = new ArrayList<>(1);
    int dot = -1;
    do {
      dot = path.indexOf('.', dot + 1);
      String key = dot < 0 ? path : path.substring(0, dot);
      String rest = dot < 0 ? null : path.substring(dot + 1);
      if (container instanceof Map<?, ?> map && map.containsKey(key)) {
        steps.add(new Step(key, map.get(key), rest));
      } else if (container instanceof List<?> list
          && key.matches("\\d{1,9}")
          && Integer.parseInt(key) < list.size()) {
        steps.add(new Step(key, list.get(Integer.parseInt(key)), rest));
      }
    } while (dot >= 0);
    return steps;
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
    Map<String, @Nullable Object> children = children(value);
    children.forEach((key, child) -> collect(path.isEmpty() ? key : path + "." + key, child, out));
    if (children.isEmpty() && !path.isEmpty()) {
      out.put(path, value);
    }
  }

  /** Returns an object's values by key, or a list's items by index. A scalar has no children. */
  public static Map<String, @Nullable Object> children(@Nullable Object value) {
    if (!(value instanceof List<?> list)) {
      return object(value);
    }
    Map<String, @Nullable Object> items = new LinkedHashMap<>();
    list.forEach(item -> items.put(Integer.toString(items.size()), item));
    return items;
  }

  /** Returns a value as a problem's message names it: a short quotation, or its type. */
  public static String describe(Object value) {
    String text = text(value);
    if (text == null) {
      return value instanceof List<?> ? "a list" : "an object";
    }
    String cut = Words.cut(text.replace('\n', ' '), LONGEST_QUOTED);
    return value instanceof String ? "\"" + cut + "\"" : cut;
  }

  /**
   * Returns a copy in which each number is {@linkplain Numeral#rounded rounded} where it is shown.
   */
  public static @Nullable Object rounded(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(Values::rounded).toList();
    }
    if (value instanceof Map<?, ?>) {
      Map<String, @Nullable Object> copy = new LinkedHashMap<>(object(value));
      copy.replaceAll((key, child) -> rounded(child));
      return copy;
    }
    return value instanceof Numeral number ? number.rounded() : value;
  }
}
