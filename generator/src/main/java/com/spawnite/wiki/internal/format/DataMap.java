package com.spawnite.wiki.internal.format;

import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** An object from a file: a plain value that also knows where its keys were written. */
final class DataMap extends LinkedHashMap<String, @Nullable Object> {
  private static final long serialVersionUID = 1L;

  final transient Positions positions;
  final boolean isXmlElement;

  DataMap(String file, boolean isXmlElement) {
    this.positions = new Positions(file);
    this.isXmlElement = isXmlElement;
  }

  /** Adds a key, unless it is there already. */
  boolean add(String key, @Nullable Object value, int line, int column) {
    if (containsKey(key)) {
      return false;
    }
    put(key, value);
    positions.add(line, column);
    return true;
  }
}
