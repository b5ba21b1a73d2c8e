package com.spawnite.wiki.problem;

/**
 * A position in the input.
 *
 * @param file the file, from the game's folder where it lies in it
 * @param line the line, from 1; 0 where the whole file is meant
 * @param column the column, from 1; 0 where the whole line is meant
 */
public record Place(String file, int line, int column) {
  /** Returns the place that means a whole file. */
  public static Place of(String file) {
    return new Place(file, 0, 0);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line + (column == 0 ? "" : ":" + column);
  }
}
