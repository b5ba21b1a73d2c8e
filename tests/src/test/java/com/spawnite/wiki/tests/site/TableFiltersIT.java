package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Media;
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

/** Finding rows in tables and in long lists, and coming back to them. */
class TableFiltersIT extends ReadingOnEachHost {
  private static final String NAMES = ".comparison tbody th";
  private static final String COUNT = ".comparison-count";

  @TempDir static Path folder;
  private static Game game;

  @BeforeAll
  static void build() {
    StringBuilder moves = new StringBuilder("name,power,type,note\n");
    for (int i = 1; i <= 450; i++) {
      moves.append("move-%d,%d,%s,not fire %d\n".formatted(i, i, i % 9 == 0 ? "fire" : "ice", i));
    }
    String needs =
        IntStream.rangeClosed(1, 15)
            .mapToObj(i -> "\"move-" + i + "\"")
            .collect(Collectors.joining(","));
    String stats =
        IntStream.rangeClosed(1, 16)
            .mapToObj(i -> "\"a_long_heading_" + i + "\": 12345")
            .collect(Collectors.joining(","));
    game =
        Game.in(folder)
            .write(
                "wiki.yml",
                """
        kinds:
          type: { from: types.json }
          move: { from: moves.csv, links: [{ at: type, kind: type, relation: has type }] }
          recipe:
            from: recipes.json
            fields: { title: title }
            columns: [needs, chance, tags]
            links: [{ at: needs.*, kind: move }, { at: type, kind: type, relation: has type }]
        relations: { has type: type of }
        """)
            .write("types.json", "{\"fire\": {%s}, \"ice\": {%s}}".formatted(stats, stats))
            .write("moves.csv", moves.toString())
            .write(
                "recipes.json",
                """
        {"a": {"title": "Thunderfury, Blessed Blade (replica)", "chance": "12.5%%", "needs": [%s]},
         "b": {"title": "Thunderfury, Blessed Blade (broken)", "chance": "12.25%%", "type": "ice"},
         "c": {"chance": "-5%%", "tags": ["hot", "a, b"]}, "d": {"chance": "-10%%", "tags": ["hot"]},
         "e": {"chance": "1,200%%"}, "f": {"chance": "9%%"}}"""
                    .formatted(needs))
            .write("wiki/move/index.md", "A long introduction.\n\n".repeat(60))
            .write("wiki/two.md", "::entries[recipe]\n\n::entries[move]\n");
    game.build();
  }

  @Test
  void filtersByColumnAndComesBackToTheSameRows() {
    Page page = visit("move/index.html", WIDE);
    expect(page.locator(NAMES).nth(2)).isInViewport();
    page.evaluate("scrollTo(0, 300)");
    BoundingBox map = page.locator(".map").boundingBox();
    assertThat(map.y + map.height).isLessThan(page.locator(".bar").boundingBox().height);

    page.locator(".comparison select").selectOption("type");
    page.getByLabel("Fire 50").check();
    expect(page, COUNT).hasText("50 of 450 entries");
    page.locator(".comparison select").selectOption("power");
    page.getByLabel("From", new Page.GetByLabelOptions().setExact(true)).fill("432");
    page.locator(".comparison select").selectOption("note");
    page.getByLabel("Contains").fill("fire 4");
    page.locator("thead").getByText("power").dblclick();
    String[] found = {"Move 450", "Move 441", "Move 432"};
    expect(page, NAMES).hasText(found);
    assertAccessible(page);

    page.locator(NAMES + " a").first().click();
    arriveAt(page, "Move 450");
    page.goBack();

    expect(page, NAMES).hasText(found);
    expect(page.getByLabel("Fire 50")).isChecked();
    expect(page, "th[aria-sort=descending]").hasText("power");
    page.getByLabel("Remove the filter on power").click();
    page.getByLabel("Remove the filter on note").click();
    expect(page, COUNT).hasText("50 of 450 entries");
    assertThat(page.url()).endsWith("?sort=power&order=desc&type.is=Fire");
  }

  @Test
  void eachTableOfAPageHasItsOwnPartOfTheAddress() {
    Page page = visit("guides/two.html?kept=1&tags.is=a,+b&2.page=2", WIDE);
    expect(page, COUNT).hasText(new String[] {"1 of 6 entries", "450 entries"});
    expect(page.locator(NAMES).nth(1)).hasText("Move 201");

    page.locator(".comparison-pager").getByText("Next").click();

    expect(page.locator(NAMES).nth(1)).hasText("Move 401");
    assertThat(page.url()).endsWith("?kept=1&tags.is=a%2C+b&2.page=3");

    // What the dev server does after a save.
    page.evaluate(
        "html => spawniteWiki.refresh(new DOMParser().parseFromString(html, 'text/html'))",
        game.output("guides/two.html"));
    expect(page.locator(NAMES).nth(1)).hasText("Move 401");
    expect(page.getByLabel("a, b")).isChecked();
  }

  @Test
  void aPhoneShowsWholeNamesAndEveryValueCounts() throws IOException {
    Page page = visit("recipe/index.html", 288);
    assertThat(
            page.locator(NAMES + " a")
                .evaluateAll("all => all.some(a => a.scrollWidth > a.clientWidth)"))
        .isEqualTo(false);
    page.locator("thead").getByText("chance").click();
    expect(page, "tbody td:nth-child(3)")
        .hasText(new String[] {"-10%", "-5%", "9%", "12.25%", "12.5%", "1,200%"});

    page.locator("[name=filter]").fill("move-15");
    expect(page, NAMES).hasText("Thunderfury, Blessed Blade (replica)");
    page.getByText("+3").click();
    expect(page, "td a:visible").hasCount(15);
    Download csv = page.waitForDownload(() -> page.locator(".comparison-csv").click());
    assertThat(Files.readString(csv.path())).contains("Move 12, Move 13, Move 14, Move 15\"");
  }

  @Test
  void everyColumnFitsThePaper() {
    Page page = visit("type/index.html", 680);
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));

    expect(page, "thead th").hasCount(17);
    BoundingBox last = page.locator("thead th").last().boundingBox();
    assertThat(last.x + last.width).isLessThanOrEqualTo(680);
  }

  @Test
  void aHubsListIsGroupedByKindAndFilteredAcrossItsPages() {
    Page page = visit("type/ice.html", WIDE);
    expect(page.getByText("All 401")).isInViewport();
    page.getByText("All 401").click();
    arriveAt(page, "Ice: Type of");
    expect(page, ".pager a").hasText(new String[] {"Moves 400", "Recipes 1"});
    expect(page.locator(".tile b").first()).hasText("Move 1");

    page.locator("[name=filter]").fill("449");
    expect(page, ".tile b").hasText(new String[] {"Move 449"});
    page.locator("[name=filter]").fill("thunder");
    expect(page, ".tile-groups h2").hasText("Recipes");
    assertAccessible(page);
    page.locator(".tile").click();
    arriveAt(page, "Thunderfury, Blessed Blade (broken)");
    page.goBack();
    expect(page, COUNT).hasText("1 of 401 in this list");

    page.locator(".pager").getByText("Recipes").click();
    expect(page, "h2:target").hasText("Recipes");
  }

  private Page visit(String address, int width) {
    return tabs.open(
        publish(game.site()) + address, options -> options.setViewportSize(width, HEIGHT));
  }

  private static void assertAccessible(Page page) {
    page.evaluate(AxeBuilder.getAxeScript());
    Object violations =
        page.evaluate(
            """
        async () => (await axe.run('.content', { preload: false, runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] }))
          .violations.flatMap(rule => rule.nodes.map(node => `${rule.id} ${node.target}`))""");
    assertThat((List<?>) violations).isEmpty();
  }
}
