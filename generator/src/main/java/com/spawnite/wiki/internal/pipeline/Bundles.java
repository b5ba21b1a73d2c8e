package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.source.Manifest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Recognises the wikis that a build wrote: built sites, and bundles in jars and class folders. */
public final class Bundles {
  static final SourcePath WIKI_JSON = new SourcePath("wiki.json");

  private Bundles() {}

  /** Tells whether a jar holds a bundle that can be opened. */
  public static boolean isIn(Path jar) {
    try (FileTree bundle = inside(jar, Path::toString, new FileStamps(), Limits.DEFAULT)) {
      return bundle != null;
    } catch (ProblemException reportedWhenItIsRead) {
      return false;
    }
  }

  /** Opens the bundle in {@code dist/wiki} of a jar or a folder, or returns null if it has none. */
  static @Nullable FileTree inside(
      Path path, Function<Path, String> label, FileStamps stamps, Limits limits) {
    return Files.isDirectory(path)
        ? at(path.resolve(JarTree.BUNDLE_FOLDER), label, stamps)
        : JarTree.open(path, path.toString(), limits);
  }

  /**
   * Opens a built site, or the bundle of a jar or a class folder. Returns null where the path is
   * neither.
   */
  static @Nullable FileTree built(
      Path path, Function<Path, String> label, FileStamps stamps, Limits limits) {
    if (!Files.isDirectory(path)) {
      return Versions.isJson(path) || !Files.isRegularFile(path)
          ? null
          : inside(path, label, stamps, limits);
    }
    FileTree site = at(path, label, stamps);
    return site != null || Folders.hasWiki(path) ? site : inside(path, label, stamps, limits);
  }

  /** Opens a folder that is itself a built site or a bundle, or returns null if it is neither. */
  static @Nullable FileTree at(Path folder, Function<Path, String> label, FileStamps stamps) {
    stamps.saw(folder);
    if (!Files.isDirectory(folder)) {
      return null;
    }
    FileTree files = new FolderTree(folder, label.apply(folder), stamps);
    return files.isFile(Manifest.FILE) && files.isFile(WIKI_JSON) ? files : null;
  }
}
