package com.spawnite.wiki.internal.emit.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Enter opens, and that nothing is out of reach. */
class RankingTest {
  @TempDir static Path folder;
  private static WikiSearch search;

  @BeforeAll
  static void index() {
    Game game =
        Game.in(folder)
            .write(
                "registries/items.yml",
                """
                hyper-potion: {}
                potion-of-luck: {}
                potion: {}
                berry: {}
                light: {}
                fireball: {}
                wall: {}
                kettle: {description: Use it to brew a tonic.}
                """)
            .write("wiki/lairs.md", "# Lairs\n\nThe wyvern’s hoard lies under Mor'dath.")
            .write(
                "wiki/modes.md", "# Modes\n\nIn co-op a two-handed axe flies. A lockpick breaks.")
            .write("wiki/traps.md", "# Traps\n\nA gargoyle, an enemy, a torch, 12 wolves, a fight.")
            .write("wiki/managed.md", "# Managed plugins\n\nWrite them in C#.")
            .write("wiki/native.md", "# Native plugins\n\nWrite them in C++17.")
            .write("wiki/camera.md", "# Camera controls\n\nPress C to crouch. Cats come close.")
            .write("wiki/brew.md", "---\naliases: [Alchemy]\n---\n# Brew a Tonic\n\nWait.")
            .write("wiki/faq.md", "# Questions\n\n## Brew a tonic?\n\nBrew a tonic by alchemy.")
            .write("wiki/log.md", "# Log\n\n" + "## Day\n\nA heron.\n\n".repeat(7))
            .write("wiki/pond.md", "# Pond\n\nFar out among the reeds there stands a heron.");
    search = new WikiSearch(game.wiki());
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "mordath, Lairs",
        "wyverns hoard, Lairs",
        "Mor’dath, Lairs",
        "coop, Modes",
        "co-op, Modes",
        "twohanded, Modes",
        "two handed, Modes",
        "lock-pick, Modes",
        "lock picks, Modes",
        "gargoyles, Traps",
        "enemies, Traps",
        "torches, Traps",
        "wolf, Traps",
        "berries, Berry",
        "potions, Potion",
        "poti, Potion",
        "C++, Native plugins",
        "c#, Managed plugins",
        "brew a tonic, Brew a Tonic",
        "alchemy, Brew a Tonic",
        "fight, Traps",
        "figh, Traps",
        "ball, Fireball",
        "potoin, Potion?",
        "ligt, Light?",
        "wll, Wall?",
        "potoin hyper, Hyper Potion?",
        "brew a tnoic, Brew a Tonic?",
        "contrlos, Camera controls?"
      })
  void putsFirst(String typed, String titleAndWhetherGuessed) {
    WikiSearch.Results found = find(typed);
    String first;
    if (found.isSectionFirst()) {
      WikiSearch.Hit hit = found.sections().get(0);
      first = hit.node().title() + hit.anchor() + (hit.isGuess() ? "?" : "");
    } else {
      EntryNode entry = found.entries().get(0);
      first = entry.title() + (found.guesses().contains(entry) ? "?" : "");
    }
    assertThat(first).isEqualTo(titleAndWhetherGuessed);
  }

  @Test
  void keepsASimilarNameAsAGuess() {
    assertThat(find("fight").guesses()).singleElement().isEqualTo(find("light").entries().get(0));
  }

  @Test
  void signsAndNumbersAreNotBlurred() {
    assertThat(find("C++").sectionCount()).isEqualTo(1);
    assertThat(find("1 2").sections()).isEmpty();
  }

  @Test
  void everySectionIsCountedAndReachedWithTheBestTwoOfEachPageFirst() {
    List<WikiSearch.Hit> all =
        IntStream.range(0, 4)
            .mapToObj(skipped -> search.search("heron", node -> true, 3, 3, skipped))
            .flatMap(found -> found.sections().stream())
            .toList();

    assertThat(find("heron").sectionCount()).isEqualTo(8);
    assertThat(all).hasSize(8).doesNotHaveDuplicates();
    assertThat(all.get(2).node().title()).isEqualTo("Pond");
  }

  private static WikiSearch.Results find(String typed) {
    return search.search(typed, node -> true, 30, 10);
  }
}
