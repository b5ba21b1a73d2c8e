package com.spawnite.wiki.internal.shell;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.output.OutputFolder;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.pipeline.Bundles;
import com.spawnite.wiki.internal.pipeline.Folders;
import com.spawnite.wiki.internal.pipeline.JavaKinds;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.OldVersion;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a build tool's plugin needs to know about a module's files, and to do to them. */
public final class Projects {
  private Projects() {}

  /** Tells whether a folder has anything of its own to make a wiki from. */
  public static boolean hasWiki(Path folder) {
    return Folders.hasWiki(folder);
  }

  public static boolean isEngine(Path folder) {
    return Folders.roleOf(folder) == Source.Role.ENGINE;
  }

  /** Tells whether a request would run a game's or an engine's own code. */
  public static boolean hasJavaKinds(WikiRequest request) {
    return JavaKinds.anyDeclared(request);
  }

  /** Tells whether a class folder declares a kind. */
  public static boolean declaresKinds(Path classFolder) {
    return JavaKinds.anyDeclared(
        WikiRequest.builder(classFolder).classpath(List.of(classFolder)).build());
  }

  /** Returns the Maven coordinates under {@code versions}, by the version that they stand for. */
  public static Map<String, String> releasesOf(Path folder) {
    Map<String, String> all = new LinkedHashMap<>();
    SourcePath file = SettingsReader.file(new FolderTree(folder));
    // Parsing costs a build tool's own JVM more than the look at the text does.
    String text = new Problems().attempt(() -> TextDecoder.read(new FolderTree(folder), file));
    if (text != null && text.contains("versions")) {
      SettingsReader.read(new FolderTree(folder), new Problems()).versions().stream()
          .filter(version -> version.from() != null && OldVersion.isCoordinates(version.from()))
          .forEach(version -> all.put(version.label(), requireNonNull(version.from())));
    }
    return all;
  }

  public static boolean isCoordinates(String text) {
    return OldVersion.isCoordinates(text);
  }

  public static boolean hasBundle(Path jar) {
    return Bundles.isIn(jar);
  }

  public static Path bundleFolder(Path classFolder) {
    return classFolder.resolve(JarTree.BUNDLE_FOLDER);
  }

  /**
   * Deletes the bundle that builds wrote into a class folder, and returns any problem in doing so.
   */
  public static List<Problem> deleteBundle(Path classFolder) {
    try {
      new OutputFolder(bundleFolder(classFolder), true).clear();
      return List.of();
    } catch (ProblemException e) {
      return List.of(e.problem());
    }
  }
}
