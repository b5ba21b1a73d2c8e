package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetsTest {
  @TempDir Path folder;

  private Game engine() {
    return Game.in(folder.resolve("engine"))
        .write("engine/index.md", "# Caves")
        .write("presets/caves/foot.peb", "<p>Dug with Caves</p>")
        .write(
            "presets/caves/wiki.yml",
            """
            title: A cave game
            theme: { slots: { footer: presets/caves/foot.peb } }
            kinds:
              mob: { from: data/mobs.csv, plural: Beasts, omit: [seed, unused] }
              trap: { from: data/traps.csv }
              ore: { from: data/ores.csv }
            """);
  }

  private Game game(String name, Path engine, String settings) {
    return Game.in(folder.resolve(name))
        .with(request -> request.engine(engine))
        .write("wiki.yml", settings)
        .write("data/mobs.csv", "name,health,seed\nbat,3,17")
        .write("data/ores.csv", "name\ntin");
  }

  @Test
  void laysTheGamesFileOverThePresetOfAFolderOrABundle() {
    Path jar = folder.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine().request(), jar).problems()).isEmpty();
    for (Path engine : List.of(engine().folder(), jar)) {
      Game game =
          game(
              "on-" + engine.getFileName(),
              engine,
              "preset: caves\ntitle: Deep\nkinds: { mob: { title: Beast }, ore: null }");
      assertThat(game.build().problems()).isEmpty();
      Wiki wiki = game.wiki();
      assertThat(wiki.title()).isEqualTo("Deep");
      assertThat(wiki.kinds()).extracting(KindNode::title).containsExactly("Beasts");
      assertThat(wiki.entry(new EntryId("mob", "bat")).properties()).containsOnlyKeys("health");
      assertThat(game.output("index.html")).contains("<p>Dug with Caves</p>");
    }
  }

  @Test
  void reportsEachFaultInTheFileThatHasIt() {
    Path engine = engine().folder();
    assertThat(game("a", engine, "preset: caves\nkinds:\n  mob:\n    omit: [sead]").problems())
        .singleElement()
        .extracting(problem -> problem.place().file() + ":" + problem.place().line())
        .isEqualTo("wiki.yml:4");
    assertThat(game("b", engine, "preset: cave").problems())
        .singleElement()
        .extracting(Problem::hint)
        .asString()
        .contains("caves");
    assertThat(
            game("c", engine, "preset: caves")
                .delete("data/mobs.csv")
                .delete("data/ores.csv")
                .problems())
        .isNotEmpty()
        .allMatch(
            problem ->
                problem.code().equals("missing-file")
                    && problem.place().file().endsWith("presets/caves/wiki.yml"));
    engine().write("presets/caves/wiki.yml", "editor: vim");
    assertThat(game("d", engine, "preset: caves").problems())
        .singleElement()
        .extracting(Problem::message)
        .isEqualTo("a preset cannot set \"editor\"");
  }
}
