package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.base.Limits;
import com.spawnite.wiki.internal.base.Values;
import com.spawnite.wiki.internal.read.DataFiles;
import com.spawnite.wiki.internal.read.Source;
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
    assertThat(meadow.catalog().kinds()).hasSize(13).allMatch(kind -> kind.description() != null);
    assertThat(meadow.kind("item").page()).isEqualTo("/engine/behaviours/inventory/#items");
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
  void fromItsOwnDump() throws IOException {
    assertExact(
        Catalogs.game(temp, "registries/wiki.json", Json.pretty(Map.of("entries", expected()))));
  }
}
