package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.List;

/** Lists the files in the folders of a source's pages. */
final class PageListing {
  private PageListing() {}

  static List<FileTree.Item> of(Source source, boolean isPrimary, Problems problems) {
    Settings settings = source.settings();
    SourcePath named = settings.pages().folder();
    List<SourcePath> folders = new ArrayList<>();
    if (source.isEngine() || isPrimary) {
      folders.add(PagePaths.folder(source));
    }
    if (source.isEngine() && isPrimary && named == null) {
      folders.add(Content.WIKI);
    }
    if (named != null && isPrimary && !source.files().isFolder(named)) {
      problems.add(
          Code.MISSING_FILE,
          SettingsReader.place(source.files()),
          "\"pages\" names " + named + ", which is no folder",
          "give the path of the pages' folder from this file");
    }
    List<FileTree.Item> items = new ArrayList<>();
    for (SourcePath folder : folders) {
      for (FileTree.Item item : walk(source.files(), folder, problems)) {
        // An exclude pattern may be relative to the game's folder or to the folder of the pages.
        if (settings.exclude().isEmpty()
            || !(settings.excludes(item.path()) || settings.excludes(item.path().within(folder)))) {
          items.add(item);
        }
      }
    }
    return items;
  }

  /** Pages may lie beside {@code wiki.yml}, among what is not for readers. */
  private static List<FileTree.Item> walk(FileTree tree, SourcePath folder, Problems problems) {
    List<FileTree.Item> items = new ArrayList<>();
    for (FileTree.Item item : tree.children(folder, problems)) {
      String name = item.path().fileName();
      boolean isSkipped =
          folder.equals(SourcePath.ROOT)
              ? BuildFolders.isBuildFolder(tree, item.path())
                  || name.matches("registries|wiki\\.(ya?ml|json)")
              : name.equals("node_modules");
      if (!isSkipped) {
        items.addAll(item.isFolder() ? tree.walk(item.path(), problems) : List.of(item));
      }
    }
    return items;
  }
}
