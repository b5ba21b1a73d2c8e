package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import org.jspecify.annotations.Nullable;

/**
 * What {@code wiki.yml} says of the pages.
 *
 * @param folder where they are, in place of {@code wiki/} or {@code engine/}
 * @param makeEntries whether a page in a kind's folder may become a new entry or an introduction
 * @param isEngine whether they are an engine's manual; null where the folders must tell
 */
public record PageSettings(
    @Nullable SourcePath folder, boolean makeEntries, @Nullable Boolean isEngine) {
  public static PageSettings of(DataNode root) {
    DataNode engine = root.get("engine");
    return new PageSettings(
        folder(root.get("pages")),
        root.get("pageEntries").flag(true),
        engine.isPresent() ? engine.flag(false) : null);
  }

  private static @Nullable SourcePath folder(DataNode setting) {
    String text = setting.text();
    SourcePath path = text == null || text.contains(":") ? null : SourcePath.ROOT.resolve(text);
    if (text != null && path == null) {
      setting.expected(
          "a folder in the game's folder", "put wiki.yml above the pages, and write pages: docs");
    }
    return path;
  }
}
