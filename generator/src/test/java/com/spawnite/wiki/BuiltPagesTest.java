package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What readers get from a page's file, in the built site. */
class BuiltPagesTest {
  @TempDir Path folder;

  private static Document read(Game game, String path) {
    return Jsoup.parse(game.output(path));
  }

  private static List<String> filesHolding(Game game, String word) {
    return Game.snapshot(game.site()).entrySet().stream()
        .filter(file -> new String(file.getValue(), UTF_8).contains(word))
        .map(Map.Entry::getKey)
        .toList();
  }

  @Test
  void commentsFrontMatterAndDraftsReachNoBuiltFile() {
    String page =
        """
        ---
        note: xyzzy
        ---
        # Title <!-- xyzzy -->

        Opening plugh %% xyzzy %% words <!-- xyzzy -->.

        [//]: # (xyzzy)
        [//]: <> "xyzzy"

        ## Heading %% xyzzy %%

        <!--
        xyzzy

        [[xyzzy]]
        -->
        """;
    Game game =
        Game.meadow(folder)
            .write("wiki/index.md", page)
            .write("wiki/items.md", page)
            .write("wiki/item/sword.md", page)
            .write("wiki/guide.mdx", page + "\n{/* xyzzy */}\n\n![[sword]]")
            .write("wiki/xyzzy.md", "---\ndraft: true\ntags: xyzzy\n---\nxyzzy");
    assertThat(game.build().problems()).isEmpty();
    assertThat(filesHolding(game, "xyzzy")).isEmpty();
    assertThat(filesHolding(game, "plugh"))
        .contains(
            "index.html", "item/index.html", "item/sword.html", "item/sword.md", "guides/guide.md")
        .anyMatch(path -> path.startsWith("search/"));
  }

  @Test
  void everyEncodingAndLineEndGivesTheSameBytes() {
    String page = "---\ntitle: Épée\n---\n## 回復量\n\n| a |\n|-|\n| b |\n\n```js\nc\n```\n";
    String registry = "{\n\"sword\": {\"description\": \"Épée\"}\n}\n";
    List<Function<String, byte[]>> savings =
        List.of(
            text -> text.getBytes(UTF_8),
            text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
            text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE),
            text -> text.getBytes(StandardCharsets.UTF_16));
    Set<Map<String, String>> sites = new HashSet<>();
    for (Function<String, byte[]> saved : savings) {
      Game game =
          Game.in(folder.resolve(savings.indexOf(saved) + "/game"))
              .write("wiki/item/sword.md", saved.apply(page))
              .write("registries/items.json", saved.apply(registry));
      assertThat(game.build().problems()).isEmpty();
      assertThat(read(game, "item/sword.html").getElementById("回復量")).isNotNull();
      sites.add(Game.digests(game.site()));
    }
    assertThat(sites).hasSize(1);
  }

  @Test
  void aPagesHeadingsKeepTheirIdsBesideTheSitesOwnSections() {
    Game game =
        Game.meadow(folder)
            .write(
                "wiki/item/potion.md",
                "Heals.\n\n## Properties\n## Page\n## Used by\n## Map\n## Search")
            .write(
                "wiki/guide.md",
                "[a](item/potion.md#properties)\n\n## Drops\n## Drops\n## 🔥 Burn");
    assertThat(game.build().problems()).isEmpty();
    assertThat(read(game, "item/potion.html").select("h2[id], h3[id]").eachAttr("id"))
        .contains("properties", "page", "used-by", "map", "search");
    assertThat(read(game, "guides/guide.html").select("a").eachAttr("href"))
        .contains("../item/potion.html#properties", "#drops", "#drops-1", "#-burn");
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @Test
  void linksAreDrawnByWhereTheyLead() {
    Game game =
        Game.meadow(folder)
            .write(
                "wiki/guide.md",
                "[web](https://example.com) [lost](nowhere.md) [[item:heartStone]]");
    game.build();
    Document page = read(game, "guides/guide.html");
    assertThat(page.select("a[href='https://example.com']").attr("target")).isEqualTo("_blank");
    assertThat(page.select(".broken:not([href])").eachText()).containsExactly("lost");
    assertThat(page.select("p > a[href*=heartStone]").text()).isEqualTo("Heart Stone");
  }

  @Test
  void linkedAssetsAreCopiedAndFromElsewhereOnlyEmbeddedMedia() {
    Game game =
        Game.in(folder)
            .write(
                "wiki/index.md",
                "![a](../art/shown.png) [b](../art/linked.png) ![c](../notes.txt) [d](files/save.dat)")
            .write("wiki/files/save.dat", "plugh")
            .write("art/shown.png", "plugh");
    Stream.of(
            "art/linked.png",
            "notes.txt",
            "wiki/.obsidian/app.json",
            "wiki/index.md~",
            "wiki/.env",
            "wiki/files/unused.dat")
        .forEach(path -> game.write(path, "xyzzy"));
    game.build();
    assertThat(filesHolding(game, "xyzzy")).isEmpty();
    assertThat(filesHolding(game, "plugh"))
        .map(path -> path.replaceFirst("~x\\w+", ""))
        .containsExactly("assets/files/save.dat", "media/shown.png");
  }

  @Test
  void aTagListsItsPages() {
    Game game =
        Game.in(folder)
            .write("wiki/wolf.md", "---\ntags: [beast]\n---\nSee [[tags/beast]].")
            .write("wiki/bear.md", "---\ntags: '#beast'\n---");
    assertThat(game.build().problems()).isEmpty();
    assertThat(read(game, "tags/beast.html").select("main a").eachAttr("href"))
        .containsSubsequence("../guides/bear.html", "../guides/wolf.html");
  }

  @Test
  void unsafeHtmlIsForTheGamesOwnPagesAlone() {
    String script = "<script>plugh()</script>";
    Game game =
        Game.meadow(folder).write("wiki.yml", "unsafeHtml: true").write("wiki/guide.md", script);
    Game.in(folder.resolve("engine"))
        .write("wiki.yml", "unsafeHtml: true")
        .write("engine/guide.md", script);
    game.build();
    assertThat(game.output("guides/guide.html")).contains(script);
    assertThat(game.output("engine/guide.html")).doesNotContain("plugh");
  }

  @Test
  void aQuotedValueFollowsTheRegistryAndItsRemovalIsReported() {
    Game game =
        Game.in(folder)
            .write(
                "wiki/guide.md",
                "Potions.\n\nWait :value[item:potion]{use.cooldownSeconds} seconds.")
            .write("wiki/item/potion.md", "Heals :value{effects.0.amount} points.");
    for (String seconds : List.of("5", "1.50")) {
      game.write(
          "registries/items.yml",
          "potion: {use: {cooldownSeconds: " + seconds + "}, effects: [{amount: 30}]}");
      assertThat(game.build().problems()).isEmpty();
      Document guide = read(game, "guides/guide.html");
      assertThat(guide.text()).contains("Wait " + seconds + " seconds.");
      assertThat(guide.select("a.live-value").attr("href")).isEqualTo("../item/potion.html");
      assertThat(read(game, "item/potion.html").text()).contains("Heals 30 points.");
    }

    game.write("registries/items.yml", "potion: {use: {cooldownSecs: 5}, effects: [{amount: 30}]}");
    assertThat(game.build().problems())
        .map(problem -> problem.place() + " " + problem.code() + " " + problem.hint())
        .containsExactly("wiki/guide.md:3:6 unknown-property did you mean \"use.cooldownSecs\"?");
    assertThat(read(game, "guides/guide.html").text()).doesNotContain("Wait 1.50");
  }

  @Test
  void entriesBecomeATableAndAMapIsDrawnInPlace() {
    Game game =
        Game.in(folder)
            .write(
                "registries/items.yml",
                """
                axe: {damage: 9, price: 3, equip: {slot: hand}}
                bow: {damage: 10, price: 4, equip: {slot: hand}}
                cap: {damage: 99, equip: {slot: head}}
                """)
            .write(
                "wiki/arms.md",
                "::entries[item]{where=\"equip.slot=hand\" columns=\"damage,price\" sort=\"-damage\"}")
            .write("wiki/plan.md", "::map[item:bow]");
    assertThat(game.build().problems()).isEmpty();
    assertThat(read(game, "guides/arms.html").select("main tr").eachText())
        .containsExactly("Item damage price", "Bow 10 4", "Axe 9 3");
    assertThat(read(game, "guides/plan.html").select("main a").eachAttr("href"))
        .contains("../item/index.html");
    assertThat(game.output("guides/plan.md")).contains("flowchart", "Bow");
  }
}
