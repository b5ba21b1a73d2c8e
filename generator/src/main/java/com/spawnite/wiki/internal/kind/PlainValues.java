package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import java.io.File;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns any Java object into {@linkplain Values plain values}, the same in every run. */
final class PlainValues {
  private static final int DEEPEST = 100;
  private static final int MOST_VALUES = 1_000_000;

  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());
  private int count;

  private PlainValues() {}

  static @Nullable Object of(@Nullable Object value) {
    return new PlainValues().plain(value);
  }

  /** Returns a map by its keys as text: in its own order where it has one, and otherwise sorted. */
  static Map<String, @Nullable Object> inOrder(Map<?, ?> map) {
    Map<String, @Nullable Object> result =
        map instanceof EnumMap<?, ?> || isOrdered(map.keySet())
            ? new LinkedHashMap<>()
            : new TreeMap<>(Words.NATURAL_ORDER);
    map.forEach((key, value) -> result.put(nameOf(key), value));
    return result;
  }

  private @Nullable Object plain(@Nullable Object value) {
    if (++count > MOST_VALUES) {
      throw new IllegalArgumentException(
          "one object leads to more than "
              + Words.count(MOST_VALUES, "value")
              + "; give a record of those to show");
    }
    if (value == null || value instanceof Boolean || value instanceof Numeral) {
      return value;
    }
    if (value instanceof Number number) {
      return number(number);
    }
    if (value instanceof Class<?> || value instanceof Enum<?>) {
      return nameOf(value);
    }
    if (value instanceof Path || value instanceof File) {
      return value.toString().replace(File.separatorChar, '/');
    }
    if (value instanceof Date date) {
      return inUtc(date);
    }
    if (value instanceof OptionalInt optional) {
      return optional.isPresent() ? number(optional.getAsInt()) : null;
    }
    if (value instanceof OptionalLong optional) {
      return optional.isPresent() ? number(optional.getAsLong()) : null;
    }
    if (value instanceof OptionalDouble optional) {
      return optional.isPresent() ? number(optional.getAsDouble()) : null;
    }
    if (value instanceof Optional<?> optional) {
      return plain(optional.orElse(null));
    }
    if (value instanceof CharSequence) {
      return value.toString();
    }
    if (Beans.isFunction(value.getClass())) {
      return "function";
    }
    if (enclosing.size() >= DEEPEST || !enclosing.add(value)) {
      return enclosing.contains(value) ? "(cycle)" : "(too deep)";
    }
    Object container = container(value);
    enclosing.remove(value);
    return container;
  }

  private Object container(Object value) {
    List<@Nullable Object> items = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(plain(Array.get(value, i)));
      }
      return items;
    }
    if (value instanceof Iterable<?> iterable) {
      iterable.forEach(item -> items.add(plain(item)));
      if (value instanceof Set<?> set && !(set instanceof EnumSet<?>) && !isOrdered(set)) {
        items.sort(Json.ORDER);
      }
      return items;
    }
    if (value instanceof Map<?, ?> map && map.keySet().stream().anyMatch(PlainValues::hasNoName)) {
      return pairs(map);
    }
    Map<String, @Nullable Object> fields =
        value instanceof Map<?, ?> map ? inOrder(map) : Beans.fieldsOf(value);
    if (fields.isEmpty() && !(value instanceof Map<?, ?>)) {
      return Beans.describe(value);
    }
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    fields.forEach((key, field) -> object.put(key, plain(field)));
    return object;
  }

  /** Lists a map as pairs, for keys whose text is a memory address that differs in each run. */
  private List<@Nullable Object> pairs(Map<?, ?> map) {
    List<@Nullable Object> pairs = new ArrayList<>();
    map.forEach((key, value) -> pairs.add(Plain.object("key", plain(key), "value", plain(value))));
    if (!isOrdered(map.keySet())) {
      pairs.sort(Json.ORDER);
    }
    return pairs;
  }

  private static boolean hasNoName(@Nullable Object key) {
    return key != null && !(key instanceof String) && Beans.printsAnAddress(key);
  }

  /** A date's own text depends on the time zone, and SQL's dates refuse {@code toInstant}. */
  @SuppressWarnings("JavaUtilDate")
  private static String inUtc(Date date) {
    return Instant.ofEpochMilli(date.getTime()).toString();
  }

  private static Object number(Number number) {
    String text = number.toString();
    try {
      BigDecimal decimal = new BigDecimal(text);
      boolean binary = number instanceof Double || number instanceof Float;
      BigDecimal digits = binary ? decimal.stripTrailingZeros() : decimal;
      return new Numeral(
          Math.abs(digits.scale()) <= 20 ? digits.toPlainString() : digits.toString());
    } catch (NumberFormatException notFinite) {
      return text;
    }
  }

  private static String nameOf(@Nullable Object named) {
    if (named instanceof Class<?> type) {
      return type.getSimpleName();
    }
    return named instanceof Enum<?> constant ? constant.name() : String.valueOf(named);
  }

  private static boolean isOrdered(Set<?> set) {
    return set.spliterator().hasCharacteristics(Spliterator.ORDERED);
  }
}
