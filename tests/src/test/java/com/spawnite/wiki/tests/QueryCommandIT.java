package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryCommandIT {
  @TempDir Path folder;

  @BeforeEach
  void copyMeadow() {
    Game.meadow(folder);
  }

  @Test
  void anUnknownKindIsAnErrorThatListsTheKinds() {
    Cli.Run run = Cli.run(folder, "query", "--game", "game", "--kind", "itme");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("[unknown-kind]", "the kinds are: avatar, behaviour,");
  }

  @Test
  void mapPrintsAFlowchart() {
    Cli.Run run = Cli.run(folder, "map", "item:potion", "--game", "game", "--engine", "engine");

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("flowchart LR\n").contains("Potion", "Held by", "Inventory");
  }

  @Test
  void mapNamesTheNearestEntryAndRefusesABareName() {
    Cli.Run misspelt = Cli.run(folder, "map", "item:potoin", "--game", "game");
    assertThat(misspelt.status()).isEqualTo(1);
    assertThat(misspelt.err()).contains("did you mean \"item:potion\"?");

    Cli.Run bare = Cli.run(folder, "map", "potion", "--game", "game");
    assertThat(bare.status()).isEqualTo(2);
    assertThat(bare.err()).contains("as in item:potion");
  }
}
