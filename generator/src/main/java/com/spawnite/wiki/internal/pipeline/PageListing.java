package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.List;

/** Lists the files in the folders of a source's pages, and those that it copies. */
final class PageListing {
  private PageListing() {}

  static List<FileTree.Item> of(Source source, boolean isPrimary, Problems problems) {
    SourcePath named = source.settings().pages().folder();
    List<SourcePath> folders = new ArrayList<>();
    if (source.isEngine() || isPrimary) {
      folders.add(source.pagesFolder());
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
    folders.forEach(folder -> items.addAll(walk(source.files(), folder, problems)));
    items.removeIf(
        item ->
            source.excludes(item.path())
                || source.settings().copy().stream()
                    .anyMatch(
                        copy ->
                            item.path().equals(copy.from()) || item.path().isUnder(copy.from())));
    for (FileTree.Item item : isPrimary ? items : List.<FileTree.Item>of()) {
      if (item.path().extension().matches("adoc|asciidoc|rst")) {
        problems.add(
            Code.SKIPPED_FILE.at(
                source.files().place(item.path()),
                (item.path().extension().equals("rst") ? "reStructuredText" : "AsciiDoc")
                    + " is not read, so this makes no page",
                "convert it to Markdown with "
                    + (item.path().extension().equals("rst") ? "" : "downdoc or ")
                    + "Pandoc, or add it to exclude"),
            item.path().extension());
      }
    }
    return items;
  }

  /** Returns the files that {@code copy} names, each with its address. */
  static List<Content.OtherFile> copies(Source source, Problems problems) {
    List<Content.OtherFile> files = new ArrayList<>();
    for (Settings.Copy copy : source.settings().copy()) {
      FileTree.Item named = source.files().find(copy.from());
      if (named == null) {
        problems.add(
            Code.MISSING_FILE,
            copy.place(),
            "there is no " + copy.from() + " to copy",
            "give its path from the folder of wiki.yml");
      } else if (!named.isFolder()) {
        SourcePath to =
            copy.to().equals(SourcePath.ROOT) ? new SourcePath(named.path().fileName()) : copy.to();
        files.add(new Content.OtherFile(source, named.path(), new OutputPath(to.value())));
      } else {
        source.files().walk(named.path(), problems).stream()
            .map(FileTree.Item::path)
            .filter(file -> !source.excludes(file))
            .forEach(
                file ->
                    files.add(
                        new Content.OtherFile(
                            source,
                            file,
                            new OutputPath(
                                copy.to().child(file.within(named.path()).value()).value()))));
      }
    }
    return files;
  }

  /**
   * Pages may lie beside {@code wiki.yml}, among what is not for readers, such as another edition.
   */
  private static List<FileTree.Item> walk(FileTree tree, SourcePath folder, Problems problems) {
    List<FileTree.Item> items = new ArrayList<>();
    for (FileTree.Item item : tree.children(folder, problems)) {
      SourcePath path = item.path();
      boolean isSkipped =
          path.fileName().equals("node_modules")
              || (folder.equals(SourcePath.ROOT)
                  && path.value().matches("registries|wiki\\.(ya?ml|json)"))
              || (item.isFolder()
                  && (BuildFolders.isBuildFolder(tree, path)
                      || tree.isFile(path.child(BuildFolders.SITE_RECORD))));
      if (!isSkipped) {
        items.addAll(item.isFolder() ? walk(tree, path, problems) : List.of(item));
      }
    }
    return items;
  }
}
