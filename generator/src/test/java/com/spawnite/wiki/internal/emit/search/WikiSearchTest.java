package com.spawnite.wiki.internal.emit.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WikiSearchTest {
  @TempDir static Path folder;
  private static WikiSearch search;

  @BeforeAll
  static void index() {
    Game game =
        Game.meadow(folder)
            .write(
                "wiki/tuning.md",
                """
                # Tuning

                Where the numbers live.

                ## Waiting

                Set `cooldownSeconds` on the HTTPServer, then step `core.move`.

                ## 回復

                这瓶药水能恢复生命值。

                ## Blades

                L'Épée du roi, from the Straße, is a zweihander.
                """)
            .write(
                "wiki/armoury.md",
                "# Armoury\n\n## Zweihander\n\nHeavy.\n\n## Rack\n\nIt holds a spear, [[item:heartStone]] and :value[item:potion]{maxStack} flasks.\n")
            .write(
                "registries/quests.json",
                "{\"Torch\": {}, \"torch\": {}, \"torchlight\": {}, \"???\": {}}");
    search = new WikiSearch(game.wiki());
  }

  @ParameterizedTest
  @CsvSource({
    "cooldownSeconds,waiting",
    "cooldownseconds,waiting",
    "cooldown sec,waiting",
    "seconds,waiting",
    "COOL,waiting",
    "core.move,waiting",
    "move,waiting",
    "server,waiting",
    "tuning step,waiting",
    "药水,回復",
    "药,回復",
    "值,回復",
    "恢复生命,回復",
    "epee,blades",
    "E\u0301pe\u0301e,blades",
    "strasse,blades",
    "ＥＰＥＥ,blades",
    "where is the epee du roi,blades"
  })
  void findsTheSection(String typed, String anchor) {
    assertThat(sections(typed)).contains("Tuning#" + anchor);
  }

  @ParameterizedTest
  @ValueSource(strings = {"水药", "down", "epee xyzzy", "", "  ", "kind:nothing potion", "!!"})
  void findsNoSection(String typed) {
    assertThat(sections(typed)).isEmpty();
  }

  @Test
  void anExcerptReadsAsThePageDoes() {
    assertThat(search.search("spear", node -> true, 9, 9).sections())
        .extracting(WikiSearch.Hit::excerpt)
        .containsExactly("It holds a spear, Heart Stone and 10 flasks.");
  }

  @Test
  void ranksAHeadingAboveAMention() {
    assertThat(sections("zweihander")).containsExactly("Armoury#zweihander", "Tuning#blades");
  }

  @Test
  void findsAPageByItsTitleOnceAndNotEachOfItsSections() {
    assertThat(sections("armoury")).containsExactly("Armoury#");
  }

  @Test
  void indexesASharedManualPageOnce() {
    assertThat(sections("registered once")).containsExactly("Inventory#items");
  }

  @Test
  void findsPropertyKeysAndValues() {
    assertThat(search.search("kind:item maxStack 10", node -> true, 9, 9).sections())
        .singleElement()
        .satisfies(
            hit -> {
              assertThat(hit.node().title()).isEqualTo("Potion");
              assertThat(hit.excerpt()).contains("maxStack: 10");
            });
  }

  @Test
  void putsAnExactNameFirst() {
    assertThat(entries("torch")).containsExactly("quest:torch", "quest:Torch", "quest:torchlight");
    assertThat(entries("Torch")).startsWith("quest:Torch");
    assertThat(entries("max health")).startsWith("stat:maxHealth");
    assertThat(entries("item:potion")).startsWith("item:potion");
    assertThat(entries("??")).containsExactly("quest:???");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"potoin", "potin", "pottion", "potiom", "AT ONCE", "once heals", "kind:items pot"})
  void findsAnEntryByATypoOrItsDescription(String typed) {
    assertThat(entries(typed)).containsExactly("item:potion");
  }

  @Test
  void allowsOnlyOneTypo() {
    assertThat(entries("ptoino")).isEmpty();
  }

  @Test
  void listsAKindAndCountsPastTheLimit() {
    WikiSearch.Results items = search.search("kind:item", node -> true, 2, 9);
    assertThat(items.entries()).extracting(EntryNode::name).containsExactly("heartStone", "potion");
    assertThat(items.entryCount()).isEqualTo(3);
  }

  private static List<String> entries(String typed) {
    return search.search(typed, node -> true, 50, 10).entries().stream()
        .map(entry -> entry.id().toString())
        .toList();
  }

  private static List<String> sections(String typed) {
    return search.search(typed, node -> true, 50, 10).sections().stream()
        .map(hit -> hit.node().title() + "#" + hit.anchor())
        .toList();
  }
}
