package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.emit.WikiQuery;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SpawniteGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginePackageTest {
  @TempDir Path folder;

  @Test
  void theManualInNodeModulesIsReadWithNoFlag() {
    Game game = SpawniteGame.in(folder);
    assertThat(game.build().problems()).isEmpty();

    assertThat(game.output("behaviour/stats.html"))
        .contains("Flat modifiers add first", "https://create.spawnite.com/learn/install/");
    assertThat(game.output("index.html")).contains("engine/behaviours/stats.html#the-formula");
    assertThat(Json.compact(WikiQuery.json(game.wiki(), "speed", null)))
        .contains("\"" + SpawniteGame.PACKAGE + "/dist/wiki/engine/behaviours/stats.md\"");
    Source engine = game.wiki().sources().get(0);
    assertThat(engine.name() + " " + engine.version()).isEqualTo("@spawnite/engine 0.4.2");
  }

  @Test
  void anEntryWithoutARouteHoldsNoCopyOfItsKindsPage() {
    Game game = SpawniteGame.in(folder);
    game.build();

    assertThat(game.output("stat/speed.html")).contains("Read more").doesNotContain("Timing");
    assertThat(game.output("lists/manual/stat/index.js")).contains("Timing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"folder", "dist/wiki", "jar", "class path", "workspace"})
  void everyWayToThePackageGivesTheSameSite(String way) throws IOException {
    Game usual = SpawniteGame.in(folder.resolve("usual"));
    usual.build();
    Path engine = usual.folder().resolve(SpawniteGame.PACKAGE);
    Path jar = zip(engine);
    Game game =
        SpawniteGame.withoutEngine(
            way.equals("workspace")
                ? usual.folder().resolve("games/pond")
                : folder.resolve("other"));
    switch (way) {
      case "folder" -> game.with(request -> request.engine(engine));
      case "dist/wiki" -> game.with(request -> request.engine(engine.resolve(way)));
      case "jar" -> game.with(request -> request.engine(jar));
      case "class path" -> game.with(request -> request.classpath(List.of(jar)));
      default -> {}
    }
    game.build();

    assertThat(Game.digests(game.site())).isEqualTo(Game.digests(usual.site()));
  }

  @Test
  void aPackageThatIsBothNamedAndFoundIsReadOnce() {
    Game game =
        SpawniteGame.in(folder)
            .with(request -> request.engine(folder.resolve(SpawniteGame.PACKAGE)));

    assertThat(game.wiki().sources()).hasSize(2);
  }

  @Test
  void aPackageInstalledAfterABuildIsSeenByTheNext() {
    Game game = SpawniteGame.withoutEngine(folder);
    game.build();
    SpawniteGame.writePackage(folder.resolve(SpawniteGame.PACKAGE));
    game.build();

    assertThat(game.output("engine/world.html")).contains("sixty times");
  }

  @Test
  void aBrokenPackageJsonIsAnErrorThatNamesIt() {
    Game game = SpawniteGame.in(folder).write(SpawniteGame.PACKAGE + "/package.json", "{");

    assertThat(game.problems())
        .extracting(problem -> problem.code() + " " + problem.place().file())
        .containsExactly("syntax-error " + SpawniteGame.PACKAGE + "/package.json");
  }

  @Test
  void theAssetListsUnderSrcAreNotTakenForMoreThanTheyAre() {
    Game game =
        Game.in(folder)
            .write("src/models.json", "{\"pine\": {\"path\": \"pine.glb\"}}")
            .write("src/maps/materials.json", "{\"grass\": {}}")
            .write("src/maps/pond.json", "{\"size\": 40}")
            .write("wiki/model/oak.md", "Registered in code.");

    assertThat(game.problems()).isEmpty();
    assertThat(game.wiki().entries())
        .extracting(entry -> entry.id().toString())
        .containsExactlyInAnyOrder("model:pine", "model:oak", "map:pond");
    assertThat(game.write("registries/models.json", "{\"elm\": {}}").problems())
        .extracting(problem -> problem.code())
        .containsExactly("orphan-page");
  }

  private Path zip(Path engine) throws IOException {
    Path jar = folder.resolve("engine.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : Game.snapshot(engine).entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return jar;
  }
}
