package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.files.LayeredTree;
import com.spawnite.wiki.internal.files.MountedTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that a game builds on. Each is mounted in its files, at {@code base-game/N}. */
public final class Bases {
  private static final SourcePath FOLDER = new SourcePath("base-game");

  private Bases() {}

  /** Returns a game's files with those that its setting {@code base} names. */
  public static FileTree mount(
      FileTree game,
      DataNode setting,
      @Nullable Preset preset,
      Limits limits,
      FileStamps stamps,
      Problems problems) {
    Map<SourcePath, FileTree> mounts = new LinkedHashMap<>();
    Path home = game.onDisk(SourcePath.ROOT);
    for (DataNode item : setting.items()) {
      String written = item.text();
      if (written == null || home == null) {
        continue;
      }
      Path path =
          NativePaths.resolve(
              home,
              written.replaceFirst(
                  "^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home"))));
      if (!stamps.saw(path)) {
        item.report(
            Code.MISSING_FILE,
            "there is no " + written,
            "name a jar, a zip or a folder, from the folder of wiki.yml");
        continue;
      }
      FileTree special = preset == null ? null : problems.attempt(() -> preset.open(path, stamps));
      FileTree base =
          special != null
              ? special
              : problems.attempt(
                  () ->
                      Files.isDirectory(path)
                          ? new FolderTree(path, written, stamps)
                          : JarTree.openWhole(path, written, limits));
      if (base != null) {
        mounts.put(FOLDER.child(Integer.toString(mounts.size() + 1)), base);
      }
      if (game instanceof FolderTree folder && Files.isDirectory(path)) {
        folder.hide(path);
      }
    }
    return mounts.isEmpty() ? game : new MountedTree(game, mounts);
  }

  /** Returns the folders of a game's bases, in order. */
  public static List<SourcePath> in(FileTree files) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> FOLDER.child(number.toString()))
        .takeWhile(files::isFolder)
        .toList();
  }

  /** Returns a game's bases as one game that has the same settings, or null where it has none. */
  public static @Nullable Source of(Source game) {
    List<SourcePath> roots =
        game.settings().written().get("base").isPresent() && game.isEditable()
            ? in(game.files())
            : List.of();
    FileTree files = new LayeredTree(game.files(), roots);
    if (game.files() instanceof PresetTree preset) {
      files = new PresetTree(files, preset.folder(), preset.owner(), preset.made());
    }
    return roots.isEmpty()
        ? null
        : new Source(game.role(), game.name(), null, files, game.settings());
  }

  /** Returns where a file of the bases is among the game's own. */
  public static SourcePath locate(FileTree game, SourcePath file) {
    return new LayeredTree(game, in(game)).locate(file);
  }
}
