package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.Set;

/** Recognises the folders that tools fill. The copies of a game's data in them may be stale. */
public final class BuildFolders {
  /** Tools create and delete these folders whole, so they are never watched or linked to. */
  public static final Set<String> TRANSIENT = Set.of("target", "node_modules", ".git");

  /** The file in which a build records the files of the site that it wrote. */
  public static final String SITE_RECORD = ".spawnite-files";

  private static final Set<String> OUTPUTS = Set.of("target", "build", "out");
  private static final List<String> BUILD_FILES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.json", "Cargo.toml");

  private BuildFolders() {}

  /** Tells whether a folder of this name is a build folder in some places. */
  public static boolean mayBeOne(String name) {
    return name.equals("node_modules") || OUTPUTS.contains(name);
  }

  /**
   * Tells whether a search for data should skip a folder. A folder named like a build's output
   * counts only at the top of the game or beside a build file, since elsewhere it may hold data.
   */
  public static boolean isBuildFolder(FileTree files, SourcePath folder) {
    SourcePath above = folder.parent();
    return folder.fileName().equals("node_modules")
        || (OUTPUTS.contains(folder.fileName())
            && (above.equals(SourcePath.ROOT)
                || BUILD_FILES.stream().anyMatch(name -> files.isFile(above.child(name)))));
  }
}
