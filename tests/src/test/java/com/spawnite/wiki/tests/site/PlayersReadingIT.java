package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player does on a phone: lists, search and narrow pages. */
class PlayersReadingIT extends Reading {
  @TempDir static Path folder;
  private static Game game;

  @BeforeAll
  static void build() {
    String rows =
        IntStream.rangeClosed(1, 250)
            .mapToObj(n -> "thing" + n + ",fire," + n + ",a.svg\n")
            .collect(Collectors.joining());
    String kind = "{fields: {image: image}, links: [{at: school, kind: school, amount: power}]}";
    game =
        Game.in(folder)
            .write(
                "wiki.yml",
                "audience: players\nkinds: {spell: %1$s, rune: %1$s, school: {fields: {image: image}}}"
                    .formatted(kind))
            .write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>")
            .write(
                "registries/schools.csv",
                "name,description,image\nfire," + "Long words. ".repeat(30) + ",a.svg")
            .write("registries/spells.csv", "name,school,power,image\n" + rows)
            .write("registries/runes.csv", "name,school,power,image\n" + rows);
    game.build();
  }

  private Page onAPhone(String path) {
    return tabs.open(game.site().toUri() + path, options -> options.setViewportSize(PANEL, HEIGHT));
  }

  @Test
  void theTableAndItsOrderOutliveAReload() {
    Page page = onAPhone("spell/index.html");
    page.getByLabel("Table", new Page.GetByLabelOptions().setExact(true)).check();
    page.locator("th:has-text('Power') button").dblclick();
    expect(page.locator("tbody th").first()).hasText("Thing250");

    page.reload();

    expect(page.locator("tbody th").first()).hasText("Thing250");
    expect(page.locator("tbody th").first()).isVisible();
    assertThat(page.locator("tbody th").first().boundingBox().width)
        .isLessThanOrEqualTo(PANEL * 0.4);
  }

  @Test
  void anArrowOpensTheColumnsAndPicksNone() {
    Page page = onAPhone("spell/index.html?view=table");
    page.locator(".comparison select").press("ArrowDown");

    assertThat(page.evaluate("document.querySelector('.comparison select').matches(':open')"))
        .isEqualTo(true);
    expect(page, ".column-filter").hasCount(0);
  }

  @Test
  void aHubsListSortsAndFollowsBack() {
    Page page = onAPhone("school/fire.html");
    page.locator(".related .onward").first().click();
    page.waitForLoadState();
    page.evaluate("location.hash = 'top'");
    page.getByText("Next").click();
    expect(page.locator(".tile b").first()).hasText("Thing201");

    page.goBack();

    expect(page.locator(".tile b").first()).hasText("Thing1");
    page.locator(".tile-columns button").last().dblclick();
    expect(page.locator(".tile b").first()).hasText("Thing250");
  }

  @Test
  void aKindsButtonStillLeadsToItsRowsAfterAFilter() throws IOException {
    Game developers = Game.in(folder.resolve("dev"));
    for (String file :
        List.of(
            "wiki.yml",
            "a.svg",
            "registries/schools.csv",
            "registries/spells.csv",
            "registries/runes.csv")) {
      developers.write(file, Files.readString(folder.resolve(file)));
    }
    developers.with(request -> request.audience("developers")).build();
    Page page = tabs.open(developers.site().resolve("school/fire.html"));
    page.locator(".map a[href*='lists/']").first().click();
    page.waitForLoadState();
    page.locator("[name=filter]").fill("thing7");
    page.locator("[name=filter]").fill("");
    page.locator(".list-kinds a").first().click();

    expect(page, "h2:target").hasText("Runes");
  }

  @Test
  void aLongDescriptionHasTheWholeWidthAndACountOneLine() {
    Page page = onAPhone("school/fire.html");

    assertThat(page.locator(".lead").boundingBox().width).isGreaterThan(PANEL * 0.85);
    assertThat(style(page, ".sidebar i", "white-space")).isEqualTo("nowrap");
  }

  @Test
  void searchOpensTheTabThatHoldsTheWordsAndReadsHiragana() {
    Page page = open(Sites.WORKSHOP, "index.html", WIDE);
    page.locator(".search input").fill("ぴかちゅう");
    expect(page.locator(".result b").first()).hasText("ピカチュウ");
    page.locator(".search input").fill("glowworms");
    page.locator(".result:has-text('Glowworms')").click();

    expect(page.locator(".prose").getByText("Glowworms cost nothing.")).isVisible();
  }

  @Test
  void aHeadingThatFillsItsLineDoesNotScrollThePage() {
    Page page = open(Sites.WORKSHOP, "guides/tips.html", PANEL);
    for (int width = PANEL; width < PANEL + 30; width += 3) {
      page.setViewportSize(width, HEIGHT);
      assertThat(number(page, "document.documentElement.scrollWidth")).isEqualTo(width);
    }
  }
}
