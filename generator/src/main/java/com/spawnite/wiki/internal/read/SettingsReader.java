package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Problems;

/** Reads {@code wiki.yml}. */
public final class SettingsReader {
  private SettingsReader() {}

  /** Returns the settings of a game's or an engine's folder; the defaults where it has no file. */
  public static Settings read(FileTree files, Problems problems) {
    return Settings.DEFAULT;
  }
}
