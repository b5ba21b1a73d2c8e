package com.spawnite.wiki.internal.output;

import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Refuses an output folder in which a site and its sources would mix. */
public final class OutputGuard {
  private static final List<String> SOURCE_FOLDERS = List.of("wiki", "registries");

  private OutputGuard() {}

  /** Throws a {@link ProblemException} where the site must not be written there. */
  public static void check(Path output, List<Source> sources) {
    Path real = NativePaths.real(output);
    for (Source source : sources) {
      Path root = source.files().onDisk(SourcePath.ROOT);
      if (root == null) {
        continue;
      }
      if (root.startsWith(real)) {
        throw refusal(output, "holds the sources of " + source.name());
      }
      List<String> folders = new ArrayList<>(SOURCE_FOLDERS);
      if (source.isEngine()) {
        folders.add(SiteLayout.MANUAL);
      }
      SourcePath pages = source.settings().pages().folder();
      if (pages != null && source.isEditable() && !pages.equals(SourcePath.ROOT)) {
        folders.add(pages.value());
      }
      for (String name : folders) {
        Path folder = NativePaths.real(root.resolve(name));
        if (real.startsWith(folder) || folder.startsWith(real)) {
          throw refusal(
              output, (real.startsWith(folder) ? "is, or lies inside, " : "holds ") + name + "/");
        }
      }
    }
    for (String name : SOURCE_FOLDERS) {
      if (Files.isDirectory(real.resolve(name)) && !WrittenPaths.existsIn(real)) {
        throw refusal(output, "holds " + name + "/");
      }
    }
  }

  private static ProblemException refusal(Path output, String why) {
    return new ProblemException(
        Code.UNSAFE_OUTPUT,
        Place.of(output.toString()),
        "the output folder " + why + ", so nothing was written",
        "choose a folder of its own, such as target/dist/wiki");
  }
}
