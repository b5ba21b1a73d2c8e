package com.spawnite.wiki.internal.manual;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a manual that was written for another tool, so that it can stay where it is. */
public final class ManualFinder {
  private static final List<String> FOLDERS =
      Words.list(
          "docs/src/content/docs src/content/docs website/docs docs/docs docs doc documentation manual");

  /** The configuration files that may name the folder, and the folder that each means otherwise. */
  private record Config(String file, String key, String usual) {}

  private static final List<Config> CONFIGS =
      List.of(
          new Config("mkdocs.yml", "docs_dir", "docs"),
          new Config("mkdocs.yaml", "docs_dir", "docs"),
          new Config("book.toml", "book.src", "src"));

  private ManualFinder() {}

  /** Returns the manual's folder, or null where there is none or the game has pages of ours. */
  public static @Nullable SourcePath find(FileTree files) {
    if (files.isFolder(Content.WIKI) || files.isFile(Content.MANUAL.child("index.md"))) {
      return null;
    }
    List<@Nullable SourcePath> places = new ArrayList<>();
    for (String above : List.of("", "docs", "book")) {
      CONFIGS.forEach(config -> places.add(named(files, new SourcePath(above), config)));
    }
    FOLDERS.forEach(name -> places.add(new SourcePath(name)));
    if (Stream.of("_Sidebar.md", "_sidebar.md", "SUMMARY.md", "Home.md")
        .map(SourcePath::new)
        .anyMatch(files::isFile)) {
      places.add(SourcePath.ROOT);
    }
    for (SourcePath folder : places) {
      if (folder != null
          && files.walk(folder, new Problems()).stream()
              .anyMatch(item -> item.path().isMarkdown())) {
        return folder;
      }
    }
    return null;
  }

  private static @Nullable SourcePath named(FileTree files, SourcePath folder, Config config) {
    SourcePath file = folder.child(config.file());
    try {
      if (!files.isFile(file)) {
        return null;
      }
      Object value = DataFiles.read(files, file, Limits.DEFAULT, new Problems());
      String named = Values.text(Values.at(Values.object(value), config.key()));
      return folder.resolve(Objects.requireNonNullElse(named, config.usual()));
    } catch (ProblemException reportedByTheBuild) {
      return folder.resolve(config.usual());
    }
  }

  /** Returns the old copies of a manual that Docusaurus keeps, newest first, by their versions. */
  public static Map<String, SourcePath> versions(FileTree files, SourcePath manual) {
    SourcePath list = manual.parent().child("versions.json");
    Map<String, SourcePath> versions = new LinkedHashMap<>();
    Object names =
        files.isFile(list)
            ? new Problems()
                .attempt(() -> DataFiles.read(files, list, Limits.DEFAULT, new Problems()))
            : null;
    Values.list(names)
        .forEach(
            name ->
                versions.put(
                    String.valueOf(name), manual.parent().child("versioned_docs/version-" + name)));
    versions.values().removeIf(folder -> !files.isFolder(folder));
    return versions;
  }
}
