package com.spawnite.wiki.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object from a file: a plain value that also knows where its keys were written. */
public final class DataMap extends LinkedHashMap<String, @Nullable Object> {
  private static final long serialVersionUID = 1L;
  private static final int WIDEST_SCANNED = 32;

  public final transient Positions positions;
  public final boolean isXmlElement;

  /** Made on first use, and only for a wide object. */
  private transient volatile @Nullable Map<String, Integer> indexes;

  public DataMap(String file, boolean isXmlElement) {
    this.positions = new Positions(file);
    this.isXmlElement = isXmlElement;
  }

  /** Adds a key, unless it is there already. */
  public boolean add(String key, @Nullable Object value, int line, int column) {
    if (containsKey(key)) {
      return false;
    }
    put(key, value);
    positions.add(line, column);
    Map<String, Integer> known = indexes;
    if (known != null) {
      known.put(key, known.size());
    }
    return true;
  }

  /** Returns a key's position among the others, or -1. */
  public int indexOf(String key) {
    if (size() <= WIDEST_SCANNED) {
      return new ArrayList<>(keySet()).indexOf(key);
    }
    Map<String, Integer> known = indexes;
    if (known == null || known.size() != size()) {
      known = new HashMap<>();
      for (String each : keySet()) {
        known.put(each, known.size());
      }
      indexes = known;
    }
    return known.getOrDefault(key, -1);
  }

  /** Tells whether a value is an XML element, which stands for a list of one where it is alone. */
  public static boolean isElement(@Nullable Object value) {
    return value instanceof DataMap map && map.isXmlElement;
  }

  /** Returns a copy of an object to change. The copy of an XML element is one too. */
  public static Map<String, @Nullable Object> copyOf(Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> copy =
        isElement(object) ? new DataMap("", true) : new LinkedHashMap<>();
    copy.putAll(object);
    return copy;
  }
}
