package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Bases;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.LanguageTags;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The resource packs and data packs of a mod and of its bases, stacked as the game stacks them. */
final class Packs {
  private static final int DEEPEST = 6;
  private static final Pattern PLURAL =
      Pattern.compile(
          "^(data/[^/]+/(?:recipe|loot_table|advancement|tags/(?:item|block|fluid)))s/");

  final DataFolder game;
  final List<SourcePath> roots;
  private final NavigableMap<String, List<SourcePath>> files = new TreeMap<>();
  private final Set<SourcePath> own = new HashSet<>();
  private final Set<String> namespaces = new TreeSet<>();
  private final Map<SourcePath, DataNode> parsed = new ConcurrentHashMap<>();

  Packs(DataFolder game) {
    this.game = game;
    this.roots = roots(game);
    Bases.in(game.source().files()).forEach(root -> add(root, false));
    roots.forEach(root -> add(root, true));
    for (SourcePath root : roots) {
      SourcePath meta = root.child("pack.mcmeta");
      if (game.source().files().isFile(meta)) {
        for (DataNode overlay : read(meta).get("overlays").get("entries").items()) {
          Stream.ofNullable(root.resolve(String.valueOf(overlay.get("directory").text())))
              .forEach(folder -> add(folder, true));
        }
      }
    }
  }

  /** Returns the game's folder and its source sets' resources, where they hold a pack. */
  static List<SourcePath> roots(DataFolder game) {
    List<SourcePath> found = new ArrayList<>();
    search(game, SourcePath.ROOT, found);
    return found;
  }

  private static void search(DataFolder game, SourcePath folder, List<SourcePath> found) {
    boolean isPack =
        folder.value().matches("|(.*/)?src/(?![^/]*[tT]est)[^/]+/(resources|generated)");
    for (FileTree.Item item : game.children(folder)) {
      String name = item.path().fileName();
      if (item.isFolder() && isPack && name.matches("assets|data")) {
        found.addAll(found.contains(folder) ? List.of() : List.of(folder));
      } else if (item.isFolder()
          && folder.names().size() < DEEPEST
          && !name.equals("java")
          && !BuildFolders.isBuildFolder(game.source().files(), item.path())) {
        search(game, item.path(), found);
      }
    }
  }

  private void add(SourcePath root, boolean isOwn) {
    for (String side : List.of("assets", "data")) {
      for (SourcePath file : game.matching(root.child(side), any -> true)) {
        String key = PLURAL.matcher(file.within(root).value()).replaceFirst("$1/");
        files.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(file);
        namespaces.add(key.split("/", 3)[1]);
        own.addAll(isOwn ? List.of(file) : List.of());
      }
    }
  }

  /** Returns an id with its namespace, which is minecraft where none is written. */
  static String id(String written) {
    return written.contains(":") ? written : "minecraft:" + written;
  }

  static String pathOf(String id) {
    return id.substring(id.indexOf(':') + 1);
  }

  /**
   * Returns the files of one id, lowest first.
   *
   * @param folder such as {@code assets/models}
   */
  List<SourcePath> all(String folder, String written, String ending) {
    String[] id = id(written).split(":", 2);
    String[] parts = folder.split("/", 2);
    return files.getOrDefault(
        parts[0] + "/" + id[0] + "/" + parts[1] + "/" + id[1] + ending, List.of());
  }

  @Nullable SourcePath top(String folder, String id, String ending) {
    List<SourcePath> all = all(folder, id, ending);
    return all.isEmpty() ? null : all.get(all.size() - 1);
  }

  /** Returns the topmost JSON file's value, which is absent where there is none. */
  DataNode json(String folder, String id) {
    SourcePath file = top(folder, id, ".json");
    return file == null ? DataNode.quiet(null) : read(file);
  }

  /** Returns the mod's own files under a folder, by their ids. */
  Map<String, SourcePath> own(String folder, String ending) {
    Map<String, SourcePath> found = new LinkedHashMap<>();
    for (String namespace : namespaces) {
      String start =
          folder
              .replaceFirst("/|$", "/" + Matcher.quoteReplacement(namespace) + "/")
              .replaceFirst("/?$", "/");
      files
          .subMap(start, start + Character.MAX_VALUE)
          .forEach(
              (key, all) -> {
                SourcePath file = all.get(all.size() - 1);
                if (key.endsWith(ending) && own.contains(file)) {
                  found.put(
                      namespace
                          + ":"
                          + key.substring(start.length(), key.length() - ending.length()),
                      file);
                }
              });
    }
    return found;
  }

  /** Returns all texts of one language, over the English ones. */
  Map<String, String> texts(String language) {
    Map<String, String> texts = new HashMap<>();
    for (String namespace : namespaces) {
      String start = "assets/" + namespace + "/lang/";
      List<String> tags =
          files.subMap(start, start + Character.MAX_VALUE).keySet().stream()
              .filter(key -> key.endsWith(".json"))
              .map(key -> new SourcePath(key).stem())
              .toList();
      for (String tag :
          new LinkedHashSet<>(Arrays.asList("en_us", LanguageTags.best(tags, language)))) {
        all("assets/lang", namespace + ":" + tag, ".json")
            .forEach(
                file ->
                    read(file)
                        .object()
                        .forEach((key, text) -> texts.put(key, String.valueOf(text))));
      }
    }
    return texts;
  }

  /** Reads JSON. A broken file costs only itself, as in the game, and may hold any shape. */
  DataNode read(SourcePath file) {
    return parsed.computeIfAbsent(
        file,
        key -> {
          FileTree tree = game.source().files();
          Object value =
              game.skipping(
                  () ->
                      DataFiles.json(
                          DataFiles.text(tree, file, game.limits()),
                          tree.label(file),
                          game.limits()));
          return DataNode.of(value, "", tree.place(file), new Problems(), Code.WRONG_TYPE);
        });
  }

  void report(DataNode at, Code code, String message, String hint) {
    game.problems().add(code, at.place(), message, hint);
  }
}
