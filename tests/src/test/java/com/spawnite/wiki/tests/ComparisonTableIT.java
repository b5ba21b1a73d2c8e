package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.Rule;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTableIT {
  private static final int MOVES = 450;

  @TempDir static Path folder;
  private static Game game;

  @RegisterExtension final Tabs tabs = new Tabs();

  @BeforeAll
  static void build() {
    StringBuilder moves = new StringBuilder("name,power,type_id,icon\n");
    for (int i = 1; i <= MOVES; i++) {
      moves.append(
          "move-"
              + i
              + ","
              + (i % 3 == 1 ? "" : i - 5)
              + ","
              + (i == 440 ? 2 : 1)
              + ",data/icon.svg\n");
    }
    game =
        Game.in(folder.resolve("My Games #2"))
            .write(
                "wiki.yml",
                """
                kinds:
                  type: { from: data/types.csv, fields: { name: name } }
                  move:
                    from: data/moves.csv
                    fields: { image: icon }
                    columns: [power, type_id]
                    links: [{ at: type_id, kind: type, by: id }]
                """)
            .write("data/moves.csv", moves.toString())
            .write("data/types.csv", "id,name\n1,grass\n2,fée\n")
            .write("data/icon.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>")
            .write(
                "registries/relics.json",
                """
                {"=1+1": {"cost": -5, "note": "@SUM(A1)"}, "axe": {"cost": 10, "note": "a \\"b\\", c"},
                 "bow": {"cost": 9.5, "note": "<img src=x onerror=alert(1)>"}, "cup": {"note": "-2+3"}}""")
            .write(
                "wiki/strong.md",
                "::entries[move]{where=\"power>50\" columns=\"power\" sort=\"-power\"}\n");
    game.build();
  }

  @Test
  void sortsAllPagesAsNumbersWithTheEmptyLast() {
    Page page = tabs.open(game.site().resolve("move/index.html"));

    sortBy(page, "power");
    expect(page.locator("th[aria-sort=ascending]"), "power");
    expect(column(page, 2).first(), "-3");
    assertThat(column(page, 2).allTextContents())
        .startsWith("-3", "-2", "0", "1", "3", "4", "6", "7", "9", "10");
    sortBy(page, "power");
    expect(column(page, 2).first(), "445");
    page.locator(".comparison-pager").getByText("Last").click();
    expect(page.locator(".comparison-pager span"), "Page 3 of 3");
    assertThat(column(page, 2).allTextContents()).hasSize(50).containsOnly("");
    sortBy(page, "power");
    expect(column(page, 1).first(), "Move 1");
  }

  @Test
  void filtersAsYouTypeAndKeepsPicturesAndLinks() {
    Page page = tabs.open(game.site().resolve("move/index.html"));

    page.locator(".comparison input").pressSequentially("move-44");
    expect(page.locator(".comparison-count"), "11 of 450 entries");
    page.locator(".comparison input").fill("FEE");
    expect(column(page, 1), "Move 440");
    page.locator(".comparison img").scrollIntoViewIfNeeded();
    page.waitForFunction("document.querySelector('.comparison img').naturalWidth > 0");
    column(page, 3).getByText("Fée").click();
    expect(page.locator("h1"), "Fée");
  }

  @Test
  void withoutScriptsEveryRowIsOnSomePage() {
    Page page =
        tabs.open(
            game.site().resolve("move/index.html").toUri().toString(),
            options -> options.setJavaScriptEnabled(false));
    assertThat(page.locator(".comparison input").isVisible()).isFalse();

    List<String> names = new ArrayList<>(column(page, 1).allTextContents());
    assertThat(names).hasSize(200);
    for (int number = 2; number <= 3; number++) {
      page.locator(".comparison-pager").getByText("Next").click();
      expect(page.locator(".comparison-pager span"), "Page " + number + " of 3");
      page.waitForLoadState();
      names.addAll(column(page, 1).allTextContents());
    }
    assertThat(names).hasSize(MOVES).doesNotHaveDuplicates();
    column(page, 1).last().locator("a").click();
    expect(page.locator("h1"), "Move 450");
  }

  @Test
  void exportsWhatIsShownWithFormulasAsText() {
    Page page = tabs.open(game.site().resolve("relic/index.html"));
    sortBy(page, "cost");

    Download csv = page.waitForDownload(() -> page.locator(".comparison-csv").click());

    assertThat(csv.suggestedFilename()).isEqualTo("Relics.csv");
    assertThat(csv.path())
        .content(UTF_8)
        .isEqualTo(
            "\ufeff"
                + """
                Relic,cost,note
                "'=1+1",-5,"'@SUM(A1)"
                Bow,9.5,<img src=x onerror=alert(1)>
                Axe,10,"a ""b"", c"
                Cup,,"'-2+3"
                """
                    .replace("\n", "\r\n"));
  }

  @Test
  void aPagesOwnTableExportsAllItsRows() throws IOException {
    Page page = tabs.open(tabs.serve(game.site()) + "guides/strong.html");
    expect(column(page, 2).first(), "445");

    Download csv = page.waitForDownload(() -> page.locator(".comparison-csv").click());

    assertThat(Files.readAllLines(csv.path())).hasSize(1 + 264).endsWith("Move 56,51");
  }

  @Test
  void isAccessibleAndFitsAPanel() throws IOException {
    // Axe fetches the style sheets, which it cannot do from disk.
    String site = tabs.serve(game.site());
    for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
      Page page =
          tabs.open(
              site + "move/index.html",
              options -> options.setViewportSize(288, 700).setColorScheme(scheme));
      page.locator(".comparison input").fill("44");
      page.locator(".comparison-sort").nth(1).press("Enter");
      expect(page.locator("th[aria-sort]"), "power");

      assertThat(new AxeBuilder(page).include(".comparison").analyze().getViolations())
          .extracting(Rule::getId)
          .isEmpty();
      assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(288);
    }
  }

  private static void sortBy(Page page, String heading) {
    page.locator(".comparison thead").getByText(heading).click();
  }

  private static Locator column(Page page, int number) {
    return page.locator(".comparison tbody tr > :nth-child(" + number + ")");
  }

  private static void expect(Locator element, String text) {
    PlaywrightAssertions.assertThat(element).hasText(text);
  }

  @Test
  void aRelationsTableSortsAllOfItsRows(@TempDir Path own) {
    StringBuilder drops = new StringBuilder("monster,item,chance\n");
    for (int i = 1; i <= MOVES; i++) {
      drops.append("rat,item-" + i + "," + i + "\n");
    }
    Game many =
        Game.in(own)
            .write("data/drops.csv", drops.toString())
            .write("registries/monsters.csv", "name\nrat");
    many.write(
            "wiki.yml",
            """
      audience: players
      kinds:
        item: { from: data/drops.csv, fields: { name: item } }
        monster: { links: [{ via: data/drops.csv, match: { monster: name }, at: item, kind: item, relation: drops, show: [chance] }] }
      """)
        .build();
    Page page = tabs.open(many.pageOf("monster:rat"));
    sortBy(page, "Chance");
    sortBy(page, "Chance");
    expect(column(page, 2).first(), "450");
  }
}
