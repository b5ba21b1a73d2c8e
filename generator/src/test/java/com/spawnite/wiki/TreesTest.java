package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreesTest {
  private static final String TECHS =
      """
      - { name: steel, era: late, tier: 2, needs: [iron, fire] }
      - { name: fire, era: early, tier: 1 }
      - { name: iron, title: "<i>Iron</i>", era: early, tier: 1, needs: [fire] }
      - { name: pots, era: early, needs: [fire] }
      - { name: song }
      """;

  @TempDir Path temp;

  private Game game(String techs, String page) {
    return Game.in(temp)
        .write(
            "wiki.yml",
            """
            kinds:
              tech:
                from: techs.yml
                links: [{ at: needs, kind: tech, relation: requires }]
            relations: { requires: leads to }
            """)
        .write("techs.yml", techs)
        .write("wiki/a.md", "# A\n\n" + page + "\n");
  }

  private static Document page(Game game) {
    assertThat(game.problems()).isEmpty();
    game.build();
    return Jsoup.parse(game.output("guides/a.html"));
  }

  private static String techs(int count, IntFunction<String> needs) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> "- { name: t" + i + ", era: e" + i % 3 + ", needs: [" + needs.apply(i) + "] }\n")
        .collect(Collectors.joining());
  }

  @Test
  void anEntryIsALinkWithItsTitleAndAmount() {
    Game game = game(TECHS, "Take :entry[tech\\:iron]{amount=2} or [:entry[fire]](tech/pots.md).");
    Document page = page(game);
    assertThat(page.select("a.entry-link[href='../tech/iron.html']").eachText())
        .containsExactly("<i>Iron</i> ×2");
    assertThat(page.select(".prose a[href='../tech/pots.html'] > span.entry-link").text())
        .isEqualTo("Fire");
    assertThat(page.select("meta[name=description]").attr("content"))
        .isEqualTo("Take <i>Iron</i> ×2 or Fire.");
    assertThat(game.output("guides/a.md"))
        .contains("×2](../tech/iron.md) or [Fire](../tech/pots.md).");
  }

  @Test
  void bandsFollowTheLinksAndTheirListsNest() {
    Game game = game(TECHS, "::tree[tech]{relation=requires groupBy=era}");
    Document page = page(game);
    assertThat(page.select(".tree-band").eachText()).containsExactly("Early", "Late", "Other");
    assertThat(page.select(".tree li li > a").eachText()).containsExactly("<i>Iron</i>", "Pots");
    assertThat(page.select(".tree small").eachText())
        .containsExactly("Requires: <i>Iron</i>, Fire");
    assertThat(page.select(".tree path")).hasSize(4);
    assertThat(game.output("guides/a.md"))
        .contains(
            "- **Early**\n  - [Fire](../tech/fire.md)\n",
            "[Pots](../tech/pots.md) (Requires: Fire)");
    assertThat(game.output("tech/fire.html")).doesNotContain(".tree-part");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "relation=requires => Fire;<i>Iron</i>;Steel;Pots;Not connected;Song",
        "relation=requires from=tech:iron => Fire;<i>Iron</i>;Steel",
        "relation=requires from=song => Song",
        "relation=\"leads to\" from=pots => Pots;Fire",
        "relation=requires from=iron groupBy=tier => Tier 1;Fire;<i>Iron</i>;Tier 2;Steel"
      })
  void optionsChooseAndOrderTheEntries(String options, String expected) {
    Document page = page(game(TECHS, "::tree[tech]{" + options + "}"));
    assertThat(page.select(".tree p, .tree a").eachText()).containsExactly(expected.split(";"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        ":entry[tech:irn] => there is no entry tech:irn => tech:iron",
        "::tree[tehc]{relation=requires} => there is no kind tehc => tech",
        "::tree[tech] => ::tree has no relation=… => requires, leads to",
        "::tree[tech]{relation=require} => no tech is linked to another by 'require' => requires",
        "::tree[tech]{relation=requires groupBy=eras} => no tech has a value or a relation 'eras' => era",
        "::tree[tech]{relation=requires from=tech:pot} => there is no entry tech:pot => tech:pots"
      })
  void aFaultNamesItsLineAndCause(String line, String message, String hint) {
    assertThat(game(TECHS, line).problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.place().file()).endsWith("a.md");
              assertThat(problem.place().line()).isEqualTo(3);
              assertThat(problem.message()).startsWith(message);
              assertThat(problem.hint()).contains(hint);
            });
  }

  @Test
  void aKindDrawsItsOwnTreeAndPlayersSeeNothingOfAHiddenKind() {
    String settings =
        """
        audience: players
        twins: true
        kinds:
          cheat: { from: cheats.yml, audience: developers }
          tech:
            from: techs.yml
            links: [{ at: needs, kind: tech, relation: requires }]
            groupBy: era
            tree: requires
        """;
    Game game =
        game(
                TECHS,
                ":entry[cheat:godMode] [[cheat:godMode]] [it](cheat/godMode.md):value[cheat:godMode]{key}\n\n::entries[cheat]")
            .write("cheats.yml", "- { name: godMode, key: F9 }")
            .write("wiki.yml", settings);
    assertThat(page(game).select(".prose").text()).isEqualToIgnoringCase("God mode God mode it");
    assertThat(game.output("guides/a.md")).containsIgnoringCase("God mode God mode [it](#)");
    assertThat(Jsoup.parse(game.output("tech/index.html")).select(".tree-band").eachText())
        .containsExactly("Early", "Late", "Other");
    assertThat(game.output("tech/index.md")).contains("- **Late**\n  - [Steel]");
    assertThat(game.write("wiki.yml", settings.replace("tree: requires", "tree: needs")).problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.place().line()).isEqualTo(9));
  }

  @Test
  void aTangleOfCyclesAndBandsDrawsTheSameEachTime() {
    Game game =
        game(
            techs(30, i -> "t" + (i * 7 + 3) % 30 + ", t" + i / 2),
            "::tree[tech]{relation=requires groupBy=era}\n::tree[tech]{relation=requires}");
    List<Document> pages = List.of(page(game), page(game.write("wiki/b.md", "Forces a build.")));
    assertThat(pages.get(0).select(".tree a")).hasSize(60);
    assertThat(pages.get(0).select(".tree").outerHtml())
        .isEqualTo(pages.get(1).select(".tree").outerHtml());
  }

  @Test
  void aLargeTreeIsSplitByItsPartsOrRefused() {
    String line = "::tree[tech]{relation=requires}";
    assertThat(
            page(game(techs(510, i -> i % 10 == 0 ? "" : "t" + (i - 1)), line))
                .select(".tree-part"))
        .hasSize(51);
    assertThat(game(techs(501, i -> "t0"), line).problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).contains("501 entries in one piece");
              assertThat(problem.hint()).contains("from=");
            });
    assertThat(game(techs(200, i -> "t0, t" + Math.max(0, i - 1)), line).problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("lengths of line"));
  }
}
