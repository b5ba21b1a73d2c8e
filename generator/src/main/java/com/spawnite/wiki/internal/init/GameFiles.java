package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Format;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Sorts a game's files into data, texts and pictures, and leaves out those of its tools. */
final class GameFiles {

  private static final Set<String> SKIPPED_FOLDERS =
      Set.of("dist", "bin", "obj", "vendor", "test", "tests", "coverage", "Library", "Temp");
  private static final Set<String> READ_ALREADY =
      Set.of("wiki", "engine", "src/maps", "src/models.json");
  private static final Pattern TOOLING =
      Pattern.compile(
          "(?i)(pom|package|composer|cargo|pyproject|biome|deno|gradle|libs\\.versions|mkdocs|wiki"
              + "|docker-compose|compose|log4j2?|logback|androidmanifest|mod|module|manifest|robovm|funding)"
              + "|.*[.-](lock|schema|config|workspace)|[tj]sconfig.*");

  /** What Apple's and Android's tools need to make an app of a game. */
  private static final Pattern PACKAGING =
      Pattern.compile(
          ".*\\.(xcassets|xcodeproj)|(.*/)?res/(mipmap|drawable|layout|values|xml|menu|anim)(-[^/]*)?");

  private static final Pattern TEXT_FOLDER =
      Pattern.compile(
          "(?i)(^|/)(lang|languages?|locales?|locali[sz]ations?|i18n|l10n|translations?)/");
  private static final Set<String> UNREAD =
      Words.set(
          "tres tscn res asset prefab uasset lua ron ods xls ini cfg dat db sqlite rvdata2 rxdata yy kv vdf plist");
  private static final long LARGEST_FILE = 32 << 20;
  private static final ReadOptions AS_HJSON =
      ReadOptions.of(DataNode.quiet(Map.of("format", "hjson")), List.of());

  final DataFolder folder;
  final List<SourcePath> data = new ArrayList<>();
  final List<SourcePath> texts = new ArrayList<>();
  final List<SourcePath> pictures = new ArrayList<>();
  final List<SourcePath> atlases = new ArrayList<>();
  final List<SourcePath> unreadable = new ArrayList<>();
  final PassedOver passedOver = new PassedOver();

  /** Whether the game has an engine's folder, or the registries or maps that one writes. */
  boolean hasEngine;

  /** With a preset, only the game's top is looked at. */
  GameFiles(DataFolder folder, boolean isSearched) {
    this.folder = folder;
    hasEngine =
        folder.children(SourcePath.ROOT).stream()
            .anyMatch(item -> item.path().value().equals("engine"));
    if (isSearched) {
      search(SourcePath.ROOT);
    }
  }

  /** Returns a data file's value, which is absent where it cannot be read. */
  DataNode read(SourcePath file) {
    return isHjsonInDisguise(file) ? folder.readListing(file, AS_HJSON) : folder.read(file);
  }

  /** Some engines read their .json files as HJSON, and so their mods leave out commas. */
  boolean isHjsonInDisguise(SourcePath file) {
    return file.extension().equals("json") && !folder.read(file).isPresent();
  }

  static boolean isPicture(String path) {
    return Media.isPicture(new SourcePath(path));
  }

  private void search(SourcePath directory) {
    for (FileTree.Item item : folder.children(directory)) {
      SourcePath path = item.path();
      if (isReadAlready(item)) {
        hasEngine |= !path.value().equals("wiki");
        continue;
      }
      if (item.isFolder()) {
        if (!SKIPPED_FOLDERS.contains(path.fileName())
            && !PACKAGING.matcher(path.value()).matches()
            && !BuildFolders.isBuildFolder(folder.source().files(), path)) {
          search(path);
        }
      } else if (isPicture(path.value())) {
        pictures.add(path);
      } else if (path.extension().equals("atlas")) {
        atlases.add(path);
      } else if (UNREAD.contains(path.extension())) {
        passedOver.addUnread(path);
      } else if (DataFiles.isData(path) && !TOOLING.matcher(path.stem()).matches()) {
        if (item.size() > LARGEST_FILE) {
          passedOver.add(path, "as larger than 32 MB");
        } else {
          (isText(path) ? texts : data).add(path);
        }
      }
    }
  }

  private static boolean isText(SourcePath file) {
    return DataFiles.hasShape(file, ReadOptions.NONE, Format.Shape.TEXTS)
        || (DataFiles.isJsonOrYaml(file) && TEXT_FOLDER.matcher(file.value()).find());
  }

  private static boolean isReadAlready(FileTree.Item item) {
    SourcePath path = item.path();
    return READ_ALREADY.contains(path.value())
        || (path.parent().value().equals("registries")
            && (item.isFolder() || DataFiles.isJsonOrYaml(path))
            && (Registry.named(path.stem()) != null || path.stem().equals("world")));
  }
}
