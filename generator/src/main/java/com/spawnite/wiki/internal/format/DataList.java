package com.spawnite.wiki.internal.format;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** A list from a file: a plain value that also knows where its items were written. */
public final class DataList extends ArrayList<@Nullable Object> {
  private static final long serialVersionUID = 1L;

  public final transient Positions positions;

  public DataList(String file) {
    this.positions = new Positions(file);
  }

  public void add(@Nullable Object value, int line, int column) {
    add(value);
    positions.add(line, column);
  }
}
