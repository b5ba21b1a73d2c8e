package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The preset {@code minecraft}. */
public final class Minecraft extends Preset {

  /** One sort of file alone may be chance. */
  @Override
  public boolean fits(DataFolder game) {
    List<SourcePath> roots = Packs.roots(game);
    return !archives(game).isEmpty()
        || Stream.of(
                    "assets/*/lang",
                    "assets/*/models",
                    "data/*/{recipe,recipes}",
                    "data/*/tags",
                    "data/*/{advancement,advancements}")
                .filter(
                    folder ->
                        roots.stream()
                            .anyMatch(
                                root ->
                                    !game.matching(root.child(folder + "/**/*.json"), file -> true)
                                        .isEmpty()))
                .count()
            > 1;
  }

  @Override
  public Import read(DataFolder game) {
    return new Mod(this, game);
  }

  @Override
  public List<SourcePath> archives(DataFolder game) {
    List<SourcePath> jars = game.matching(new SourcePath("*.{jar,zip}"), file -> true);
    List<String> bases =
        game.source().settings().written().reportingTo(new Problems()).get("base").texts();
    return jars.isEmpty() || !Packs.roots(game).isEmpty()
        ? List.of()
        : jars.stream().filter(jar -> !bases.contains(jar.value()) && isMod(game, jar)).toList();
  }

  private static boolean isMod(DataFolder game, SourcePath jar) {
    Path file = game.source().files().onDisk(jar);
    try (FileTree inside =
        file == null
            ? null
            : game.problems().attempt(() -> JarTree.openWhole(file, jar.value(), game.limits()))) {
      return inside != null
          && Stream.of(
                  "pack.mcmeta",
                  "fabric.mod.json",
                  "META-INF/mods.toml",
                  "META-INF/neoforge.mods.toml")
              .anyMatch(name -> inside.isFile(new SourcePath(name)));
    }
  }

  @Override
  public @Nullable FileTree open(Path base, FileStamps stamps) {
    return base.toString().endsWith(".json") ? new AssetIndex(base, stamps) : null;
  }

  /** These are where ModDevGradle, NeoGradle and Loom leave the client's resources. */
  @Override
  public List<String> bases(Path game) {
    List<String> found = new ArrayList<>();
    for (String folder :
        List.of("build/moddev/artifacts", "build/neoForm", ".gradle/loom-cache/minecraftMaven")) {
      try (Stream<Path> files =
          Files.isDirectory(game.resolve(folder))
              ? Files.walk(game.resolve(folder), 6)
              : Stream.empty()) {
        files
            .map(file -> game.relativize(file).toString().replace('\\', '/'))
            .filter(
                file ->
                    file.matches(
                        ".*/[^/]*(client-extra|minecraft-(resources|merged|clientOnly|patched))[^/]*(?<!-sources)\\.jar"))
            .sorted()
            .forEach(found::add);
      } catch (IOException | UncheckedIOException unreadable) {
        // The manual says where to look.
      }
    }
    return found.stream().limit(1).toList();
  }
}
