package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextResultTest {
  @TempDir Path temp;

  @Test
  void queriesAndMapsAGame() {
    WikiRequest request = Game.meadow(temp).request();

    assertThat(SpawniteWiki.query(request, "potion", "item").text())
        .contains("\"potion\"")
        .endsWith("}\n");
    assertThat(SpawniteWiki.map(request, new EntryId("item", "potion")).text())
        .contains("flowchart");
    TextResult typo = SpawniteWiki.map(request, new EntryId("item", "potoin"));
    assertThat(typo.succeeded()).isFalse();
    assertThat(typo.problems()).extracting(Problem::code).containsExactly("no-such-entry");
  }

  @Test
  void diffsTwoFolders() {
    Game before = Game.in(temp.resolve("a")).write("registries/quests.csv", "name,gold\nbell,5\n");
    Game after = Game.in(temp.resolve("b")).write("registries/quests.csv", "name,gold\nbell,87\n");

    for (DiffFormat format : DiffFormat.values()) {
      TextResult diff =
          SpawniteWiki.diff(after.request(), before.folder(), after.folder(), null, format);
      assertThat(diff.text()).contains("87");
      assertThat(diff.text().startsWith("{")).isEqualTo(format == DiffFormat.JSON);
    }
  }

  @Test
  void initWritesOnceAndThenReportsAProblem() {
    assertThat(SpawniteWiki.init(temp).text()).contains("wiki.yml");
    assertThat(SpawniteWiki.init(temp).problems())
        .extracting(Problem::code)
        .containsExactly("file-exists");
  }
}
