package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.agent.WikiTools;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.init.Init;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Manuals that were written for other tools. */
class BroughtManualTest {
  @TempDir Path folder;

  /** Takes paths and texts in turn. */
  private Game game(String... files) {
    Game game = Game.in(folder.resolve("game"));
    for (int i = 0; i < files.length; i += 2) {
      game.write(files[i], files[i + 1]);
    }
    return game;
  }

  private static String outline(Folder folder) {
    return folder.items().stream()
        .map(
            item ->
                item.label()
                    + (item.folder() != null ? " (" + outline(item.folder()) + ")" : "")
                    + (item.link() instanceof Target.External web ? " <" + web.url() + ">" : ""))
        .collect(Collectors.joining(", "));
  }

  private static String sidebar(Game game) {
    assertThat(game.build().problems()).isEmpty();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    return outline(game.wiki().guides());
  }

  private static List<String> links(Game game, String page) {
    return Jsoup.parse(game.output(page)).select(".prose p a").eachAttr("href");
  }

  @Test
  void categoriesNameAndOrderFoldersAndTheRestSortsByFileName() {
    Game game =
        game(
            "wiki/firststeps/_category_.json",
            "{\"label\":\"First Steps\",\"position\":1}",
            "wiki/firststeps/camp.md",
            "# Tents",
            "wiki/firststeps/fire.md",
            "# Embers",
            "wiki/endgame/_category_.yml",
            "label: The End Game\nposition: 2",
            "wiki/endgame/tower.md",
            "# Tower");
    assertThat(sidebar(game)).isEqualTo("First Steps (Tents, Embers), The End Game (Tower)");
    assertThat(game.wiki().assets().published()).isEmpty();
  }

  @Test
  void mkdocsGivesOrderLabelsAndGroupsAndWhatItLeavesOutStaysReachable() {
    Game game =
        game(
            "mkdocs.yml",
            """
        docs_dir: wiki
        emoji: !!python/name:material.extensions.emoji.twemoji
        nav:
          - Start here: wading.md
          - Later:
            - Introduction: boats/index.md
            - Oars: gear/oars.md
            - Forum: https://example.com/forum
        """,
            "wiki/wading.md",
            "# Wading\n\n[gear](gear/)",
            "wiki/boats/index.md",
            "# Boats",
            "wiki/gear/oars.md",
            "# Rowing",
            "wiki/old.md",
            "# Old");
    assertThat(sidebar(game))
        .isEqualTo(
            "Start here, Later (Introduction, Oars, Forum <https://example.com/forum>), More pages (Old)");
    assertThat(links(game, "guides/wading.html")).containsExactly("gear/index.html");
    assertThat(
            Jsoup.parse(game.output("guides/later~group.html"))
                .select("a[href='https://example.com/forum']"))
        .as("in the sidebar and as a tile")
        .hasSize(2);
  }

  @Test
  void ourOwnNavWinsAndAMistakeInItIsReportedAtItsLine() {
    Game game =
        game(
            "wiki.yml",
            "nav:\n  - lore\n  - ...\n  - Last: a.md\n  - Lost: reep.md",
            "wiki/SUMMARY.md",
            "- [A](a.md)",
            "wiki/a.md",
            "a",
            "wiki/reap.md",
            "r",
            "wiki/lore/war.md",
            "w");
    assertThat(outline(game.wiki().guides())).isEqualTo("Lore (War), Reap, Last");
    assertThat(game.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.place().file() + ":" + problem.place().line())
                  .isEqualTo("wiki.yml:5");
              assertThat(problem.hint()).contains("wiki/reap.md");
            });
  }

  @Test
  void pagesFilesArrangeTheirOwnFolders() {
    Game game =
        game(
            "wiki/.pages",
            "arrange:\n  - mods\n  - z.md",
            "wiki/mods/.pages",
            "title: Modding\nnav:\n  - b.md\n  - Special:\n    - c.md",
            "wiki/mods/a.md",
            "a",
            "wiki/mods/b.md",
            "b",
            "wiki/mods/c.md",
            "c",
            "wiki/z.md",
            "z",
            "wiki/y.md",
            "y");
    assertThat(sidebar(game)).isEqualTo("Modding (B, Special (C), A), Z, Y");
  }

  @Test
  void aSummaryIsTheSidebarAndNoPageUnlessItIsProse() {
    Game game =
        game(
            "wiki/SUMMARY.md",
            "# Summary\n\n[Preface](pre.md)\n\n- [Sowing seed](sow.md)\n  - [Soil](soil.md)\n\n# Autumn\n\n- [Reaping](reap.md)\n- [Unwritten]()",
            "wiki/pre.md",
            "p",
            "wiki/sow.md",
            "# Sow",
            "wiki/soil.md",
            "s",
            "wiki/reap.md",
            "# Reap");
    assertThat(sidebar(game)).isEqualTo("Preface, Sowing seed (Soil), Autumn (Reaping)");
    game.write("wiki/SUMMARY.md", "The year in short.\n\n- [Sow](sow.md)");
    assertThat(sidebar(game)).isEqualTo("Pre, Reap, Soil, Sow, SUMMARY");
  }

  @Test
  void numberPrefixesSortAndAreLeftOutOfLabelsAndLinks() {
    Game game =
        game(
            "wiki/01-basics/10-diving.md",
            "# Diving",
            "wiki/01-basics/02-jumping.md",
            "# Jumping",
            "wiki/01-basics/01-walking.md",
            "# Walking\n\n[next](./jumping) [far](/combat/parry)",
            "wiki/02-combat/01-parry.md",
            "Block.",
            "wiki/films/7-days.md",
            "A film.");
    assertThat(sidebar(game))
        .isEqualTo("Basics (Walking, Jumping, Diving), Combat (Parry), Films (7 Days)");
    assertThat(links(game, "guides/01-basics/01-walking.html"))
        .containsExactly("02-jumping.html", "../02-combat/01-parry.html");
    assertThat(game.output("guides/02-combat/01-parry.html")).contains("<title>Parry");
  }

  @Test
  void aGitHubWikiHasItsHomeItsSidebarAndItsLabelsFirst() {
    Game game =
        game(
            "wiki/_Sidebar.md",
            "* [[Home]]\n* [[Fishing Basics]]",
            "wiki/_Footer.md",
            "Edited by players.",
            "wiki/Home.md",
            "See [[how to fish|Fishing-Basics]].\n\n[[images/rod.png|alt=A rod]]",
            "wiki/images/rod.png",
            "png",
            "wiki/Fishing-Basics.md",
            "Go [[Home]] or [back](Home).");
    assertThat(sidebar(game)).isEqualTo("Fishing Basics");
    assertThat(game.output("index.html"))
        .contains(
            "href=\"guides/fishing-basics.html\">how to fish<",
            "src=\"assets/images/rod.png\" alt=\"A rod\"");
    assertThat(links(game, "guides/fishing-basics.html"))
        .containsExactly("../index.html", "../index.html");
  }

  @Test
  void slugsAnchorsAndRoutesLandAsInTheirOwnTools() {
    Game game =
        game(
            "wiki/release-1.2.md",
            "# Release",
            "wiki/lore/draft.md",
            "---\nslug: bosses/king\n---\nHe waits.",
            "wiki/Mining.md",
            "# Dig - deep\n\n## Ore",
            "wiki/raid.md",
            """
        [a](/bosses/king/) [b](/release-12/) <a href="#/Mining">c</a> [d](#/Mining?id=ore)
        [e](#phase-2-the-flood) [f](#loot-rewards) [g](#notes_1) [h](#epee) [i](Mining.md#dig-deep)

        ## Phase 2 - The flood
        ## Loot & rewards
        ## Notes
        ## Notes
        ## Épée
        """);
    sidebar(game);
    assertThat(links(game, "guides/raid.html").stream().map(Percent::decode))
        .containsExactly(
            "lore/draft.html",
            "release-1-2.html",
            "mining.html",
            "mining.html#ore",
            "#phase-2---the-flood",
            "#loot--rewards",
            "#notes-1",
            "#épée",
            "mining.html#dig---deep");
  }

  @Test
  void downloadsAreCopiedButNotDotFiles() {
    Game game =
        game(
            "public/files/sample.log",
            "log",
            "art/s.png",
            "sprite",
            "public/.env",
            "secret",
            "wiki/dl.md",
            "[log](/files/sample.log) [sprite](/art/s.png) [no](/.env)");
    assertThat(game.build().problems()).extracting(Problem::code).containsExactly("broken-link");
    assertThat(links(game, "guides/dl.html").stream().map(link -> game.output("guides/" + link)))
        .containsExactly("log", "sprite");
  }

  @Test
  void anUnknownSchemeAndASidebarInCodeAreReported() {
    Game game =
        game(
            "wiki.yml",
            "pages: docs",
            "docs/.vitepress/config.ts",
            "export default { themeConfig: { sidebar: [] } }",
            "docs/a.md",
            "[`Door`](jd:game:demo.Door) [mail](mailto:a@example.com) [play](steam://run/1)");
    assertThat(game.problems())
        .extracting(problem -> problem.code() + " " + problem.place().file())
        .containsExactly(
            "unsupported-syntax docs/.vitepress/config.ts", "unsupported-syntax docs/a.md");
  }

  @Test
  void aBrokenFileOfAnotherToolOnlyWarns() {
    Game game = game("wiki/a/_category_.json", "{\"label\": ", "wiki/a/b.md", "b");
    assertThat(game.build().problems()).extracting(Problem::code).containsExactly("skipped-file");
  }

  @Test
  void initFindsTheManualThatAToolNames() {
    Game game =
        game(
            "site/notes.md",
            "n",
            "mkdocs.yml",
            "docs_dir: site",
            "site/items/stacking.md",
            "s",
            "docs/other.md",
            "o");
    assertThat(Init.write(game.folder()).summary()).endsWith("Its pages are the manual in ./site.");
    assertThat(sidebar(game)).isEqualTo("Notes, Items (Stacking)");
  }

  @Test
  void aChapterNamedItemsStaysAChapter() {
    Game game =
        game(
            "wiki.yml",
            "pageEntries: false",
            "wiki/items/stacking.md",
            "s",
            "wiki/blocks/mining.md",
            "[i](../items/)");
    assertThat(sidebar(game)).isEqualTo("Blocks (Mining), Items (Stacking)");
    assertThat(links(game, "guides/blocks/mining.html")).containsExactly("../items/index.html");
  }

  @Test
  void pagesInAnotherFolderKeepTheirAddressesAndAreNamedByTheirFiles() {
    Game game =
        game(
            "wiki.yml",
            "pages: site/docs",
            "registries/items.json",
            "{\"potion\": {}, \"rope\": {}}",
            "site/docs/item/potion.md",
            "Red.",
            "site/docs/map.png",
            "png",
            "src/Roll.java",
            "",
            "site/docs/lore/war.md",
            "[p](../item/potion.md) [code](../../../src/Roll.java) [top](/docs/lore/war) ![m](../map.png) [x](wars.md)");
    assertThat(game.build().problems())
        .extracting(problem -> problem.place().file() + " " + problem.hint())
        .containsExactly("site/docs/lore/war.md did you mean site/docs/lore/war.md?");
    assertThat(game.output("guides/lore/war.html"))
        .contains("../../item/potion.html", "data-file=\"src/Roll.java\"", "../../assets/map.png");
    new WikiTools(game.request()).writePage("item", "rope", "Long.");
    assertThat(game.folder().resolve("site/docs/item/rope.md")).hasContent("Long.");
    assertThat(
            SpawniteWiki.build(game.request(), game.folder().resolve("site/docs/out")).problems())
        .extracting(Problem::code)
        .contains("unsafe-output");
  }

  @Test
  void aManualShowsTheSameFromAJarAsFromItsFolder() throws IOException {
    for (String pages : List.of("docs", ".", "engine")) {
      Path root = folder.resolve("in-" + pages.length());
      Game engine =
          Game.in(root.resolve("engine"))
              .write(
                  "wiki.yml", "title: Marsh" + (pages.equals("engine") ? "" : "\npages: " + pages))
              .write(
                  pages + "/_sidebar.md",
                  "- [Home](Home.md)\n- Boats\n  - [Rowing](a/oars.md)\n  - [Web](https://example.com/)")
              .write(pages + "/Home.md", "[oars](a/oars.md) ![m](a/map.png)")
              .write(pages + "/a/oars.md", "# Oars\n\n[home](../Home.md)")
              .write(pages + "/a/map.png", "png");
      Path jar = root.resolve("marsh.jar");
      assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).problems()).isEmpty();
      Game fromJar =
          Game.in(root.resolve("a"))
              .write("wiki/index.md", "[oars](/engine/a/oars/)")
              .with(request -> request.engine(jar));
      Game fromFolder =
          Game.in(root.resolve("b"))
              .write("wiki/index.md", "[oars](/engine/a/oars/)")
              .with(request -> request.engine(engine.folder()));
      assertThat(fromJar.build().problems()).isEmpty();
      fromFolder.build();
      assertThat(outline(fromJar.wiki().manual()))
          .isEqualTo("Boats (Rowing, Web <https://example.com/>)");
      assertThat(fromJar.output("engine/index.html")).contains("src=\"a/map.png\"");
      assertThat(fromJar.output("engine/a/oars.md")).startsWith("# Oars");
      assertThat(SiteLinks.faults(fromJar.site())).isEmpty();
      assertThat(Game.digests(fromJar.site().resolve("engine")))
          .isEqualTo(Game.digests(fromFolder.site().resolve("engine")));
    }
  }

  @Test
  void aRowMayNameAFileWithAnEncodedHash() {
    Game game =
        game(
            "wiki/SUMMARY.md",
            "- [Sharp](C%23.md)\n- [Plain](C.md)",
            "wiki/C#.md",
            "s",
            "wiki/C.md",
            "p");

    assertThat(game.wiki().guides().items())
        .extracting(item -> item.label() + " " + item.page().path())
        .containsExactly("Sharp wiki/C#.md", "Plain wiki/C.md");
  }
}
