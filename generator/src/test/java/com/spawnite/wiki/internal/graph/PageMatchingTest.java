package com.spawnite.wiki.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageMatchingTest {
  @TempDir Path folder;

  private static PageNode page(Wiki wiki, String path) {
    return wiki.pages().stream()
        .filter(page -> page.path().value().equals(path))
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "item/heartStone.md",
        "items/heart-stone.md",
        "Item/Heart Stone.mdx",
        "item/heart_stone/index.md",
        "item/gems/heartStone.md"
      })
  void aPageFindsItsEntryLoosely(String path) {
    Game game = Game.meadow(folder).write("wiki/" + path, "Warm.");
    assertThat(game.wiki().entry(new EntryId("item", "heartStone")).pagePath())
        .isEqualTo("wiki/" + path);
    assertThat(game.wiki().entry(new EntryId("item", "heartStone")).page()).isNotNull();
    assertThat(game.problems()).isEmpty();
  }

  @Test
  void aMisspeltFolderOrRegistryIsReportedAndAFolderOfGuidesIsNot() {
    Game game =
        Game.in(folder)
            .write("registries/item.json", "{potion: {}, rope: {}}")
            .write("wiki/itme/potion.md", "Red.")
            .write("wiki/stem/notes.md", "No item has this name.")
            .write("wiki/tutorials/rope.md", "No kind is near this folder.");
    assertThat(game.problems())
        .extracting(problem -> problem.place().file() + " " + problem.code())
        .containsExactly("registries/item.json ambiguous-data", "wiki/itme/potion.md orphan-page");
  }

  @Test
  void theExactPageWinsAndTheOtherIsKeptAsAGuide() {
    Game game =
        Game.meadow(folder)
            .write("wiki/item/heart-stone.md", "Loose.")
            .write("wiki/item/heartStone.md", "Exact.");
    assertThat(page(game.wiki(), "wiki/item/heartStone.md").role()).isEqualTo(PageNode.Role.ENTRY);
    assertThat(page(game.wiki(), "wiki/item/heart-stone.md").role()).isEqualTo(PageNode.Role.GUIDE);
    assertThat(game.problems()).extracting(Problem::code).containsExactly("duplicate-page");
  }

  @Test
  void aGameWithOnlyPagesGetsEntriesAndGuidesAndNoWarning() {
    Game game =
        Game.in(folder)
            .write("wiki/behaviours/feature.md", "A feature.")
            .write("wiki/npc/mira.md", "Mira.")
            .write("wiki/events.md", "Fairs.");
    Wiki wiki = game.wiki();
    assertThat(wiki.entries())
        .singleElement()
        .satisfies(
            entry -> {
              assertThat(entry.id()).isEqualTo(new EntryId("behaviour", "feature"));
              assertThat(entry.isPageOnly()).isTrue();
              assertThat(entry.isMissingFromRegistry()).isFalse();
            });
    assertThat(wiki.guides().items())
        .extracting(Folder.Item::label)
        .containsExactly("Events", "Npc");
    assertThat(game.problems()).isEmpty();
  }

  @Test
  void aLeftoverPageIsKeptAndReportedWithTheNearestName() {
    Game game = Game.meadow(folder).write("wiki/item/swords.md", "Old.");
    assertThat(game.wiki().entry(new EntryId("item", "swords")).isMissingFromRegistry()).isTrue();
    assertThat(game.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.code()).isEqualTo("orphan-page");
              assertThat(problem.hint()).contains("\"sword\"");
            });
    assertThat(game.write("wiki.yml", "silence: [orphan-page]").problems()).isEmpty();
  }

  @Test
  void aKindsIntroductionAndAGuideForAnEngineEntry() {
    Wiki wiki =
        Game.meadow(folder)
            .write("wiki/items.md", "All items.")
            .write("wiki/behaviour/health.md", "Our health.")
            .wiki();
    assertThat(wiki.kind("item").introduction()).isSameAs(page(wiki, "wiki/items.md"));
    EntryNode health = wiki.entry(new EntryId("behaviour", "health"));
    assertThat(health.page()).isNull();
    assertThat(health.gameGuide().role()).isEqualTo(PageNode.Role.GUIDE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"item.md", "item/index.md", "items/README.md", "item/_index.md"})
  void aKindsIntroductionHasSeveralNames(String path) {
    Wiki wiki = Game.meadow(folder).write("wiki/" + path, "All items.").wiki();
    assertThat(wiki.kind("item").introduction()).isSameAs(page(wiki, "wiki/" + path));
  }

  @Test
  void aDeclaredKindGetsAnEntryFromAPageInAnyUnicodeForm() {
    Game game =
        Game.in(folder)
            .write("registries/quests.yml", "café: {gold: 1}")
            .write("wiki/quests/cafe\u0301.md", "Brew.")
            .write("wiki/quests/bell.md", "Ring.")
            .write("wiki/quests/old/notes.md", "Notes.");
    Wiki wiki = game.wiki();
    assertThat(wiki.entry(new EntryId("quest", "café")).page()).isNotNull();
    assertThat(wiki.entry(new EntryId("quest", "bell")).isMissingFromRegistry()).isTrue();
    assertThat(page(wiki, "wiki/quests/old/notes.md").role()).isEqualTo(PageNode.Role.GUIDE);
  }

  @Test
  void aNameThatFitsTwoEntriesLooselyIsNeithersPage() {
    Wiki wiki =
        Game.in(folder)
            .write("registries/items.yml", "fireBolt: {}\nfire_bolt: {}")
            .write("wiki/item/fire-bolt.md", "Hot.")
            .wiki();
    assertThat(wiki.entries())
        .filteredOn(entry -> entry.page() != null)
        .extracting(EntryNode::name)
        .containsExactly("fire-bolt");
  }

  @Test
  void tiersFollowWhatTheGameUses() {
    Wiki wiki = Game.meadow(folder).wiki();
    assertThat(
            Stream.of("trait:roll", "trait:health", "event:damaged", "trait:swimming")
                .map(id -> wiki.entry(EntryId.parse(id).orElseThrow()).tier()))
        .containsExactly(Tier.GAME, Tier.USED, Tier.USED, Tier.UNUSED);
  }

  @Test
  void theSidebarGoesByOrderThenByLabel() {
    Wiki wiki =
        Game.in(folder)
            .write("wiki/level10.md", "")
            .write("wiki/level2.md", "")
            .write("wiki/zebra.md", "---\nsidebar:\n  order: 1\n  label: Start\n---")
            .write("wiki/secret.md", "---\nsidebar:\n  hidden: true\n---")
            .write("wiki/lore.md", "# Old tales")
            .write("wiki/lore/war.md", "")
            .wiki();
    assertThat(wiki.guides().items())
        .extracting(Folder.Item::label)
        .containsExactly("Start", "Level2", "Level10", "Old tales");
  }

  @Test
  void awkwardNamesGetPortablePagesAndASuggestedPathThatIsFoundAgain() {
    List<String> names =
        List.of(
            "con",
            "mod:ruby",
            "what?",
            "Torch",
            "torch",
            "index",
            "a/b",
            "100%",
            "剣",
            "dot.",
            "core.move");
    Map<String, Object> items = new LinkedHashMap<>();
    names.forEach(name -> items.put(name, Map.of()));
    Game game =
        Game.in(folder)
            .write("registries/items.json", Json.compact(items))
            .write("registries/assets.json", "{\"index\": {\"a\": 1}}")
            .write("wiki.yml", "kinds:\n  assets: { from: registries/assets.json }");
    Set<String> folded = new HashSet<>();
    for (EntryNode entry : game.wiki().entries()) {
      assertThat(new SourcePath(entry.pagePath()).names()).allMatch(SafeNames::isPortable);
      assertThat(folded.add(entry.pagePath().toLowerCase(Locale.ROOT)))
          .as(entry.pagePath())
          .isTrue();
      game.write(entry.pagePath(), "About " + entry.url());
    }
    assertThat(game.build().problems()).isEmpty();
    assertThat(game.wiki().entries())
        .hasSizeGreaterThan(names.size())
        .allSatisfy(
            entry -> assertThat(game.output(entry.url().value())).contains("About " + entry.url()));
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @Test
  void linksThatDangleOrLoopAreSkippedAndTheBuildFinishes() throws IOException {
    Game game =
        Game.in(folder).write("wiki/item/rope.md", "Rope.").write("wiki/item/rope.md~", "Backup.");
    Files.createSymbolicLink(folder.resolve("wiki/item/.#rope.md"), Path.of("someone@host.1"));
    Files.createSymbolicLink(folder.resolve("wiki/gone.md"), Path.of("nowhere.md"));
    Files.createSymbolicLink(folder.resolve("wiki/item/loop"), Path.of(".."));
    BuildResult result = game.build();
    assertThat(result.pages()).isEqualTo(1);
    assertThat(result.problems())
        .extracting(problem -> problem.code() + " " + problem.place())
        .containsExactly("skipped-file wiki/gone.md", "skipped-file wiki/item/loop");
  }
}
