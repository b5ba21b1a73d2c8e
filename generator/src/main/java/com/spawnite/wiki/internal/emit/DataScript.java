package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.path.OutputPath;
import java.util.function.Supplier;

/**
 * Data that a page loads on demand. From {@code file://} only a script can be loaded, so the data
 * is one that fires a {@code data} event at its own element.
 */
public final class DataScript {
  private DataScript() {}

  public static SiteFile file(OutputPath path, Supplier<String> json) {
    String start = "document.currentScript.dispatchEvent(new CustomEvent(\"data\",{detail:";
    return SiteFile.text(path, () -> start + json.get() + "}));\n");
  }
}
