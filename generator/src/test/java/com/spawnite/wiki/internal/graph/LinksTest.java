package com.spawnite.wiki.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
  @TempDir Path folder;
  private Game game;

  @BeforeEach
  void writeGame() {
    game =
        Game.meadow(folder)
            .write("wiki/item/sword.md", "## Stats\n\nSharp.")
            .write("wiki/item/fire bolt.md", "Hot.")
            .write("wiki/item/sword+1.md", "Sharper.")
            .write(
                "wiki/lore/The Old War.md", "---\naliases: [history/war]\n---\n## First Battle\n")
            .write("wiki/lore/cafe\u0301.md", "Coffee.")
            .write("wiki/lore/map.png", "png")
            .write("art/logo.png", "png")
            .write("secret.txt", "not for readers");
  }

  /** What the first link or image of a text stands for, written on an entry's page. */
  private String targetOf(String markdown) {
    return targetOf("wiki/item/potion.md", markdown);
  }

  private String targetOf(String file, String markdown) {
    PageNode page =
        game.write(file, markdown).wiki().pages().stream()
            .filter(one -> one.path().value().equals(file))
            .findFirst()
            .orElseThrow();
    Target target = page.target(page.page().holes().get(0));
    if (target instanceof Target.Internal link) {
      return link.node().url() + (link.anchor() == null ? "" : "#" + link.anchor());
    } else if (target instanceof Target.Listing listing) {
      return listing.url().value();
    } else if (target instanceof Target.Asset asset) {
      return asset.url().value().replaceFirst("~x\\w+", "");
    } else if (target instanceof Target.File source) {
      return "file " + source.path();
    } else if (target instanceof Target.External address) {
      return address.url();
    }
    return target.getClass().getSimpleName();
  }

  private List<Problem> linkProblems() {
    return game.problems().stream()
        .filter(problem -> !problem.code().equals("orphan-page"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      [a](sword.md) → item/sword.html
      [a](../item/sword#stats) → item/sword.html#stats
      [a](heartStone.md#later) → item/heartStone~20.html
      [a](../items/heart-stone.md) → item/heartStone~20.html
      [a](../item/) → item/index.html
      [a](../index.md) → index.html
      [a](../lore/) → guides/lore/index.html
      [a](../lore/The%20Old%20War.md#first-battle) → guides/lore/the-old-war.html#first-battle
      [a](../lore/café.md) → guides/lore/cafe.html
      [a](../lore/caf%C3%A9.md) → guides/lore/cafe.html
      [a](../../src/roll.ts) → file src/roll.ts
      [a](../../src/maps/) → file src/maps
      [a](../../secret.txt) → file secret.txt
      [a](/engine/behaviours/inventory/#items) → item/index.html
      [a](/engine/behaviours/stats/#the-formula) → behaviour/stats.html#the-formula
      [a](/engine/world/#entities) → engine/world.html#entities
      [a](/lore/the-old-war/) → guides/lore/the-old-war.html
      [a](/history/war/) → guides/lore/the-old-war.html
      [a](https://example.com/a?b#c) → https://example.com/a?b#c
      `lobby` → scene/lobby.html
      `roll` → Plain
      `movement` → Plain
      `src/models.json` → file src/models.json
      `src/gone.ts` → Plain
      [[item:sword]] → item/sword.html
      [[sword#Stats]] → item/sword.html#stats
      [[heart stone]] → item/heartStone~20.html
      [[the old war#First Battle|then]] → guides/lore/the-old-war.html#first-battle
      [[history/war]] → guides/lore/the-old-war.html
      [[https://example.com/a#b]] → https://example.com/a#b
      ::entries[item]{columns="description" sort="description"} → Table
      [a](item:sword) → item/sword.html
      [a](mailto:mira@example.com) → mailto:mira@example.com
      [a](lore/the%20old%20war.md) → guides/lore/the-old-war.html
      ![a](/lore/map.png) → assets/lore/map.png
      ![a](/art/logo.png) → media/logo.png
      ![[map.png]] → assets/lore/map.png
      ![a](../lore/map.png) → assets/lore/map.png
      ![a](../../art/logo.png) → media/logo.png
      """)
  void opensItsTargetWithoutAWarning(String markdown, String target) {
    assertThat(targetOf(markdown)).isEqualTo(target);
    assertThat(linkProblems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      [a](<fire bolt.md>) → fire bolt
      [a](fire%20bolt.md) → fire bolt
      [a](sword+1.md) → sword+1
      """)
  void aLinkCountsAsAMention(String markdown, String name) {
    Wiki wiki = game.write("wiki/item/potion.md", markdown).wiki();
    assertThat(wiki.entry(new EntryId("item", name)).mentions())
        .extracting(PageNode::title)
        .containsExactly("Potion");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      [a](swrod.md) → Broken → broken-link → wiki/item/sword.md
      [[heartStoen]] → Broken → broken-link → [[heartStone]]
      [a](heartStoen.md) → Broken → broken-link → wiki/item/heartStone.md
      [a](item:potoin) → Broken → broken-link → item:potion
      [a](/item/heartStoen/) → Broken → broken-link → wiki/item/heartStone.md
      ![a](C:\\Users\\mira\\map.png) → Broken → missing-image → under wiki/
      [a](file:///home/mira/notes.md) → Broken → broken-link → under wiki/
      ::entries[item]{where="maxStack>"} → Broken → invalid-directive → commas
      ::entries[item]{where="maxStack=1 and name=a"} → Broken → invalid-directive → commas
      [[item:potoin]] → Broken → broken-link → item:potion
      [a](../../../outside.md) → Broken → broken-link → address on the web
      [a](/engine/nowhere/) → Broken → broken-link → whole address
      [a](sword.md#stast) → item/sword.html → broken-anchor → stats
      [a](Sword.md) → item/sword.html → link-spelling → sword.md
      ![a](../lore/mop.png) → Broken → missing-image → wiki/lore/map.png
      ![a](../../secret.txt) → Broken → missing-image → export secret.txt as PNG
      [[roll]] → Broken → ambiguous-link → [[trait:roll]]
      :value{use.cooldownSecond} → Broken → unknown-property → use.cooldownSeconds
      :value[item:potoin]{maxStack} → Broken → unknown-entry → item:potion
      ::entries[itme] → Broken → unknown-entry → item
      ::entries[item]{sort="-maxStak"} → Broken → unknown-property → maxStack
      """)
  void aFaultIsReportedWithItsLineAndAHint(
      String markdown, String target, String code, String hint) {
    assertThat(targetOf("Text.\n\n" + markdown)).isEqualTo(target);
    assertThat(linkProblems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.code()).isEqualTo(code);
              assertThat(problem.place().file()).isEqualTo("wiki/item/potion.md");
              assertThat(problem.place().line()).isEqualTo(3);
              assertThat(problem.hint()).contains(hint);
            });
  }

  @Test
  void aGuideOpensTheManualWhereAnEntrysPageOpensTheKind() {
    assertThat(targetOf("wiki/guide.md", "[a](/engine/behaviours/inventory/#items)"))
        .isEqualTo("engine/behaviours/inventory/index.html#items");
  }

  @Test
  void aRouteWithNoPageOpensOnTheEnginesSite() {
    Game.in(folder.resolve("engine")).write("wiki.yml", "siteUrl: https://engine.example/docs");
    assertThat(targetOf("[a](/engine/audio/#mixing)"))
        .isEqualTo("https://engine.example/docs/engine/audio/#mixing");
  }

  @Test
  void codeSpansCanBeLeftUnlinked() {
    game.write("wiki.yml", "linkCodeSpans: false");
    assertThat(targetOf("`lobby`")).isEqualTo("Plain");
  }

  @Test
  void aLinkInTheWrongCaseResolvesWithTheTrueSpelling() {
    game.write("wiki/stat/maxHealth.md", "Our cap.");
    assertThat(targetOf("[a](../stat/maxhealth.md)")).containsIgnoringCase("maxHealth");
    assertThat(linkProblems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .endsWith("the file is wiki/stat/maxHealth.md");
  }

  @Test
  void aLinkToADraftSaysSo() {
    game.write("wiki/soon.md", "---\ndraft: true\n---\nSoon.");
    assertThat(targetOf("[a](../soon.md)")).isEqualTo("Broken");
    assertThat(linkProblems())
        .singleElement()
        .extracting(Problem::hint)
        .asString()
        .contains("draft");
  }

  @Test
  void nothingIsReadThroughALinkThatLeavesTheGame() throws IOException {
    Files.createSymbolicLink(
        game.folder().resolve("art/out.png"),
        Files.writeString(folder.resolve("private.png"), "private"));
    assertThat(targetOf("![a](../../art/out.png)")).isEqualTo("Broken");
  }

  @Test
  void entriesAreFilteredAndSortedAsNumbersWithEmptyOnesLast() {
    Wiki wiki =
        Game.in(folder.resolve("shop"))
            .write(
                "registries/items.yml",
                "a: {price: 9, slot: hand}\nb: {price: 10, slot: hand}\nc: {slot: hand}\ne: {price: tbd}\nd: {price: 50, slot: head}")
            .write(
                "wiki/index.md",
                "::entries[item]{where=\"slot=hand\" sort=\"-price\"}\n\n::entries[item]{where=\"price>=10, slot!='head'\"}")
            .wiki();
    PageNode page = wiki.overview();
    assertThat(
            page.page().holes().stream()
                .map(
                    hole ->
                        ((Target.Shown) page.target(hole))
                            .table().rows().stream().map(EntryNode::name).toList()))
        .containsExactly(List.of("b", "a", "c"), List.of("b"));
  }

  @Test
  void aPictureThatNoBrowserShowsIsNotCalledMissing() {
    Game shop =
        Game.in(folder.resolve("shop"))
            .write("registries/wiki.json", "[{kind: 'item', name: 'axe', image: 'axe.dds'}]")
            .write("axe.dds", "dds");
    assertThat(shop.problems())
        .extracting(Problem::message)
        .containsExactly("the picture of item:axe, axe.dds, is in no format that browsers show");
  }

  @Test
  void aDeclaredColumnThatNoEntryHasIsReported() {
    game.write("wiki.yml", "kinds:\n  item:\n    columns: [name, description, maxStack, maxStak]");
    assertThat(linkProblems())
        .singleElement()
        .asString()
        .startsWith("wiki.yml:3:44:")
        .contains("did you mean \"maxStack\"?");
  }
}
