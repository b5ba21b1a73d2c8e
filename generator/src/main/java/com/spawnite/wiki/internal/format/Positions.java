package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.problem.Place;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the children of one object or list were written, in their order. */
public final class Positions {
  private final String file;
  private long[] packed = new long[4];
  private int count;
  private @Nullable Map<Integer, String> otherFiles;

  public Positions(String file) {
    this.file = file;
  }

  public void add(int line, int column) {
    if (count == packed.length) {
      packed = Arrays.copyOf(packed, count * 2);
    }
    set(count++, line, column);
  }

  /** Adds a child that may have been written in another file. */
  public void add(Place place) {
    otherFiles = otherFiles == null ? new HashMap<>() : otherFiles;
    otherFiles.put(count, place.file());
    add(place.line(), place.column());
  }

  public void set(int index, int line, int column) {
    packed[index] = (long) Math.max(0, line) << 32 | Math.max(0, column);
  }

  public @Nullable Place at(int index) {
    if (index < 0 || index >= count) {
      return null;
    }
    String in = otherFiles == null ? file : otherFiles.getOrDefault(index, file);
    return new Place(in, (int) (packed[index] >> 32), (int) packed[index]);
  }
}
