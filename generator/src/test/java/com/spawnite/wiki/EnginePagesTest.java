package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which part of an engine's manual each entry shows. */
class EnginePagesTest {
  @TempDir Path folder;
  private Game engine;
  private Game game;

  @BeforeEach
  void writeEngineAndGame() {
    engine =
        Game.in(folder.resolve("engine"))
            .write("registries/kinds.yml", "item: {wiki: /engine/items/}")
            .write(
                "registries/items.yml",
                """
                whole: {wiki: /engine/gear/}
                part: {wiki: "/engine/gear/#ropes"}
                lost: {wiki: "/engine/gear/#gone"}
                astray: {wiki: /engine/nowhere/}
                shared: {}
                taken: {wiki: /engine/gear/}
                """)
            .write("engine/items.md", "Of all items.\n\n## Stacks\n\nStacks merge.")
            .write(
                "engine/gear.md",
                "Gear opens.\n\n## Ropes\n\nRopes tie.\n\n### Knots\n\nKnots hold.\n\n## Lamps\n\nLamps shine.");
    game =
        Game.in(folder.resolve("game"))
            .write("registries/items.yml", "taken: {}")
            .write("wiki/item/taken.md", "Ours now.")
            .with(request -> request.engine(engine.folder()));
  }

  private Element shown(String name) {
    return Jsoup.parse(game.output("item/" + name + ".html")).selectFirst("main");
  }

  /** The text that a reader sees before asking for the whole page. */
  private String opening(String name) {
    Element main = shown(name);
    main.select("details").remove();
    return main.text();
  }

  @Test
  void anEntryShowsThePageOrTheSectionAtItsRoute() {
    assertThat(game.build().problems()).isEmpty();
    assertThat(opening("whole")).contains("Gear opens.").doesNotContain("Ropes tie.");
    assertThat(opening("part"))
        .contains("Ropes tie.", "Knots hold.")
        .doesNotContain("Gear opens.", "Lamps shine.");
    assertThat(opening("lost")).contains("Gear opens.");
    assertThat(shown("part").text()).contains("Lamps shine.", "/engine/gear/");
  }

  @Test
  void aKindsPageIsLinkedToAndNotCopied() {
    game.build();
    assertThat(shown("shared").text()).doesNotContain("Stacks merge.");
    assertThat(shown("shared").select("a").eachAttr("href")).contains("../engine/items.html");
  }

  @Test
  void aRouteWithNoPageShowsNothingAndAsksNobody() {
    game.build();
    assertThat(shown("astray").text()).doesNotContain("nowhere", "wiki/item/", "Of all items.");
    assertThat(game.check().problems()).noneMatch(problem -> problem.message().contains("astray"));
  }

  @Test
  void anEntryThatTheGameTakesOverTakesTheGamesPage() {
    game.build();
    assertThat(shown("taken").text()).contains("Ours now.").doesNotContain("Gear opens.");
  }

  @Test
  void aRouteIsTheFileThenTheMdxFileThenTheFoldersIndex() {
    engine.write("engine/gear.mdx", "Second.").write("engine/gear/index.md", "Third.");
    for (String file : List.of("engine/gear.md", "engine/gear.mdx", "engine/gear/index.md")) {
      assertThat(game.wiki().entry(new EntryId("item", "whole")).reference().page().path().value())
          .isEqualTo(file);
      engine.delete(file);
    }
  }
}
