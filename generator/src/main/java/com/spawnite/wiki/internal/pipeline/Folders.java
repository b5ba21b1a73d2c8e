package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.PageSettings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Tells what a folder is by what it holds. */
public final class Folders {
  static final String KIND_SERVICES = "META-INF/services/com.spawnite.wiki.api.WikiKind";
  static final SourcePath DECLARED_KINDS = new SourcePath("src/main/resources/" + KIND_SERVICES);

  static final SourcePath TEST_KINDS = new SourcePath("src/test/resources/" + KIND_SERVICES);
  private static final List<String> SIGNS =
      List.of(
          "registries",
          "wiki.yml",
          "wiki.yaml",
          "src/models.json",
          "src/maps",
          DECLARED_KINDS.value(),
          TEST_KINDS.value());

  private Folders() {}

  /** Tells whether a folder has anything of its own to make a wiki from. */
  public static boolean hasWiki(Path folder) {
    return hasWiki(new FolderTree(folder));
  }

  static boolean hasWiki(FileTree files) {
    return hasPages(files)
        || hasManual(files)
        || SIGNS.stream().anyMatch(sign -> files.find(new SourcePath(sign)) != null);
  }

  /** Tells what a folder is, when it is not being bundled. */
  public static Source.Role roleOf(Path folder) {
    FileTree files = new FolderTree(folder);
    return roleOf(files, SettingsReader.read(files, new Problems()).pages(), false);
  }

  /**
   * Tells an engine's folder from a game's.
   *
   * @param bundling whether it is being bundled, which is mostly done to engines
   */
  static Source.Role roleOf(FileTree files, PageSettings pages, boolean bundling) {
    if (pages.isEngine() != null || pages.folder() != null) {
      return Objects.requireNonNullElse(pages.isEngine(), bundling)
          ? Source.Role.ENGINE
          : Source.Role.GAME;
    }
    boolean hasFrontPage =
        files.isFile(Content.MANUAL.child("index.md"))
            || files.isFile(Content.MANUAL.child("index.mdx"));
    boolean isEngine =
        bundling
            ? hasManual(files) || !hasPages(files)
            : hasManual(files) && (!hasPages(files) || hasFrontPage);
    return isEngine ? Source.Role.ENGINE : Source.Role.GAME;
  }

  private static boolean hasPages(FileTree files) {
    return files.isFolder(Content.WIKI) && !files.isFile(Content.WIKI.child("pom.xml"));
  }

  /** A folder named engine may also be a module, or a whole engine kept inside its game. */
  private static boolean hasManual(FileTree files) {
    return files.isFolder(Content.MANUAL)
        && !files.isFile(Content.MANUAL.child("pom.xml"))
        && !files.isFolder(Content.MANUAL.child("registries"));
  }
}
