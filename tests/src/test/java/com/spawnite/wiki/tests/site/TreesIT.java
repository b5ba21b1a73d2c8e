package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreesIT extends Reading {
  private static String url;

  private static final int UNITS = 9;

  @BeforeAll
  static void build(@TempDir Path temp) {
    Game game =
        Game.in(temp)
            .write(
                "wiki.yml",
                """
                kinds:
                  tech: { from: techs.yml, links: [{ at: needs, kind: tech, relation: requires }] }
                  unit:
                    from: units.csv
                    fields: { image: "{{ 'unit.svg' }}" }
                    links: [{ at: tech, kind: tech, relation: requires }]
                """)
            .write("unit.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
            .write(
                "units.csv",
                IntStream.range(0, UNITS)
                    .mapToObj(i -> "unit" + i + ",dream\n")
                    .collect(Collectors.joining("", "name,tech\n", "")))
            .write(
                "techs.yml",
                """
                - { name: fire, era: early }
                - { name: pots, era: early, needs: [fire] }
                - { name: hen, era: early, needs: [fire, egg] }
                - { name: egg, era: early, needs: [hen] }
                - { name: cake, era: late, needs: [egg] }
                - { name: party, era: late, needs: [cake, pots] }
                - { name: speech, era: late, needs: [party] }
                - { name: sleep, era: late, needs: [speech] }
                - { name: dream, era: late, needs: [sleep] }
                """)
            .write(
                "wiki/a.md",
                """
                :::grid{columns=2}
                - :entry[egg]{amount=2}
                -
                -
                - :entry[fire]
                :::

                ::tree[tech]{relation=requires groupBy=era}
                """);
    game.build();
    url = game.site().resolve("guides/a.html").toUri().toString();
  }

  private static Locator box(Page page, String name) {
    return page.locator(".tree a[href$='/" + name + ".html']");
  }

  private static List<String> lit(Page page) {
    return page.locator(".tree a").all().stream()
        .filter(
            box -> box.evaluate("a => getComputedStyle(a).getPropertyValue('--lit')").equals("1"))
        .map(Locator::textContent)
        .toList();
  }

  @Test
  void withoutScriptsABoxLightsAllThatItNeeds() {
    Page page =
        tabs.open(url, options -> options.setJavaScriptEnabled(false).setViewportSize(960, HEIGHT));
    BoundingBox egg = page.locator(".slots a").first().boundingBox();
    BoundingBox fire = page.locator(".slots a").last().boundingBox();
    assertThat(fire.x).isGreaterThan(egg.x + egg.width);
    assertThat(fire.y).isGreaterThan(egg.y + egg.height);
    assertThat(box(page, "cake").boundingBox().x).isGreaterThan(box(page, "hen").boundingBox().x);
    assertThat(number(page, "document.querySelector('.tree').scrollWidth")).isGreaterThan(960);
    assertThat(number(page, "document.documentElement.scrollWidth")).isLessThanOrEqualTo(960);

    assertThat(lit(page)).isEmpty();
    box(page, "cake").hover();
    assertThat(lit(page)).containsExactlyInAnyOrder("Cake", "Egg", "Hen", "Fire");
    page.mouse().move(0, 0);
    box(page, "fire").focus();
    page.keyboard().press("Tab");
    assertThat(lit(page)).containsExactlyInAnyOrder("Pots", "Fire");
    page.keyboard().press("Enter");
    arriveAt(page, "Pots");
  }

  @Test
  void itPassesAxeAndIsAListOnAPhone() {
    for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
      Page page = tabs.open(url, options -> options.setColorScheme(scheme));
      page.evaluate(AxeBuilder.getAxeScript());
      for (int width : List.of(WIDE, PANEL)) {
        page.setViewportSize(width, HEIGHT);
        assertThat(
                (List<?>)
                    page.evaluate(
                        """
                        axe.run('.prose', { preload: false, rules: { 'target-size': { enabled: true } } })
                          .then(found => found.violations.map(rule => rule.id + rule.nodes[0].html))"""))
            .isEmpty();
      }
      expect(page, ".tree svg").isHidden();
      assertThat(box(page, "dream").boundingBox().x)
          .isBetween(box(page, "cake").boundingBox().x + 1, PANEL / 2.0);
    }
  }

  @Test
  void aBoxCountsTheUnitsThatDoNotFitAndAPhoneShowsThemAll() {
    Page page = tabs.open(url, options -> options.setViewportSize(WIDE, HEIGHT));
    Locator units = box(page, "dream").locator(".tree-pictures > span:visible");
    assertThat(box(page, "dream").locator("i").innerText())
        .isEqualTo("+" + (UNITS - units.count()));

    page.setViewportSize(PANEL, HEIGHT);

    expect(page, ".tree-pictures i").isHidden();
    assertThat(units.count()).isEqualTo(UNITS);
  }

  @Test
  void aPreviewCoversNoBox() {
    Page page = tabs.open(url, options -> options.setViewportSize(WIDE, HEIGHT));
    box(page, "fire").hover();
    expect(page, ".preview").isVisible();
    BoundingBox card = page.locator(".preview").boundingBox();
    for (Locator other : page.locator(".tree-box").all()) {
      BoundingBox box = other.boundingBox();
      assertThat(
              box.x + box.width <= card.x
                  || box.x >= card.x + card.width
                  || box.y + box.height <= card.y
                  || box.y >= card.y + card.height)
          .as(other.textContent())
          .isTrue();
    }
  }
}
