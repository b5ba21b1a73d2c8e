package com.spawnite.wiki.internal.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Finds the top of the build that a folder is a module of. */
final class Reactors {
  private Reactors() {}

  /**
   * Returns the outermost folder whose build names this one, within its repository; or else the
   * folder.
   */
  static Path topOf(Path folder) {
    Path top = folder;
    for (Path at = folder;
        at.getParent() != null && !Files.exists(at.resolve(".git"));
        at = at.getParent()) {
      top = namesModule(at.getParent(), at.getFileName().toString()) ? at.getParent() : top;
    }
    return top;
  }

  private static boolean namesModule(Path folder, String name) {
    try {
      Path pom = folder.resolve("pom.xml");
      return Files.exists(folder.resolve("settings.gradle"))
          || Files.exists(folder.resolve("settings.gradle.kts"))
          || (Files.exists(pom)
              && Pattern.compile(
                      "<(module|subproject)>\\s*(\\./)?" + Pattern.quote(name) + "[\\s/<]")
                  .matcher(Files.readString(pom, StandardCharsets.ISO_8859_1))
                  .find());
    } catch (IOException unreadable) {
      return false;
    }
  }
}
