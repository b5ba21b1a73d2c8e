package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.Set;

/** The folders that builds fill. Their copies of a game's data are stale as often as not. */
public final class BuildFolders {
  private static final Set<String> OUTPUTS = Set.of("target", "build", "out");
  private static final List<String> BUILD_FILES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.json", "Cargo.toml");

  private BuildFolders() {}

  /** Deeper than the game's own folder, only a build file tells one from a folder of data. */
  public static boolean isBuildFolder(FileTree files, SourcePath folder) {
    SourcePath above = folder.parent();
    return folder.fileName().equals("node_modules")
        || (OUTPUTS.contains(folder.fileName())
            && (above.equals(SourcePath.ROOT)
                || BUILD_FILES.stream().anyMatch(name -> files.isFile(above.child(name)))));
  }
}
