package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeadowTest {
  private static final Path MEADOW = Repository.path("tests/fixtures/meadow");

  @TempDir Path temp;

  private static List<Object> expected() throws IOException {
    return Values.list(
        DataFiles.json(
            Files.readString(MEADOW.resolve("expected-entries.json")), "", Limits.DEFAULT));
  }

  private static void assertExact(Catalogs meadow) throws IOException {
    assertThat(meadow.problems()).isEmpty();
    assertThat(meadow.dump()).containsExactlyInAnyOrderElementsOf(expected());
  }

  @Test
  void fromTheEnginesFolder() throws IOException {
    Catalogs meadow =
        Catalogs.of(MEADOW.resolve("game"), List.of(), Catalogs.engine(MEADOW.resolve("engine")));
    assertExact(meadow);
    assertThat(meadow.catalog().kinds())
        .hasSize(13)
        .allMatch(kind -> kind.info().description() != null);
    assertThat(meadow.kind("item").info().page()).isEqualTo("/engine/behaviours/inventory/#items");
    assertThat(meadow.kind("item").registeredByGame()).isTrue();
    assertThat(meadow.kind("stat").registeredByGame()).isFalse();
    assertThat(meadow.catalog().world().tree())
        .extracting(World.Row::name)
        .containsExactly("World", "Player", "Camera");
  }

  @Test
  void fromTheEnginesBundle() throws IOException {
    Source bundle = Catalogs.bundle(Catalogs.engine(MEADOW.resolve("engine")), List.of(), temp);
    assertExact(Catalogs.of(MEADOW.resolve("game"), List.of(), bundle));
  }

  @Test
  void theBuiltWikiJsonFromTheEnginesFolderAndFromItsJar() throws IOException {
    Path jar = temp.resolve("engine.jar");
    assertThat(
            SpawniteWiki.bundleIntoJar(WikiRequest.builder(MEADOW.resolve("engine")).build(), jar)
                .succeeded())
        .isTrue();
    for (Path engine : List.of(MEADOW.resolve("engine"), jar)) {
      Game game =
          Game.copyOf("tests/fixtures/meadow/game", temp.resolve("on-" + engine.getFileName()))
              .with(request -> request.engine(engine));
      assertThat(game.build().problems()).isEmpty();
      List<Object> entries =
          Values.list(
              Values.at(DataFiles.json(game.output("wiki.json"), "", Limits.DEFAULT), "entries"));
      entries.forEach(entry -> assertThat(Values.object(entry).remove("url")).isNotNull());
      assertThat(entries).containsExactlyInAnyOrderElementsOf(expected());
    }
  }

  @Test
  void anEngineKnownOnlyByItsDumpIsStillUsedByTheGamesEntities() throws IOException {
    Catalogs whole =
        Catalogs.of(MEADOW.resolve("game"), List.of(), Catalogs.engine(MEADOW.resolve("engine")));
    Catalogs alone = Catalogs.game(MEADOW.resolve("engine"));
    Catalogs.write(temp, "registries/wiki.json", Json.compact(Map.of("entries", alone.dump())));
    Catalogs game = Catalogs.of(MEADOW.resolve("game"), List.of(), Catalogs.engine(temp));
    assertThat(game.entry("behaviour:stats").usedBy()).isNotEmpty();
    for (String id : alone.ids()) {
      assertThat(game.entry(id).usedBy()).as(id).isEqualTo(whole.entry(id).usedBy());
    }
  }

  @Test
  void theSampleAndItsEngineUseAllThirteenKinds() {
    Catalogs sample =
        Catalogs.of(
            Repository.path("samples/lanternfall"),
            List.of(),
            Catalogs.engine(Repository.path("engine-pages")));
    assertThat(sample.problems()).isEmpty();
    assertThat(sample.catalog().entries())
        .extracting(listed -> listed.entry().id().kind())
        .containsAll(RegistryKind.ALL.stream().map(RegistryKind::name).toList());
  }

  @Test
  void fromItsOwnDump() throws IOException {
    assertExact(
        Catalogs.game(temp, "registries/wiki.json", Json.pretty(Map.of("entries", expected()))));
  }
}
