package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RightToLeftIT extends Reading {
  private static final String GUIDE = "guides/a.html";

  private static Path site;

  @BeforeAll
  static void build(@TempDir Path temp) {
    Game game =
        Game.in(temp)
            .write(
                "wiki.yml",
                "kinds: { tech: { from: techs.yml, links: [{ at: needs, kind: tech, relation: requires }] } }")
            .write(
                "techs.yml",
                """
                - { name: fire, title: النار, cost: -5 }
                - { name: pots, title: الفخار, cost: -7, needs: [fire] }
                - { name: ore, title: خام, cost: -1 }
                """
                    + IntStream.range(0, 40)
                        .mapToObj(i -> "- { name: alloy" + i + ", cost: -2, needs: [ore] }\n")
                        .collect(Collectors.joining()))
            .write(
                "wiki/a.md",
                """
                استدعِ `go();` ثم خذ :entry[pots]{amount=2} بسعر :value[tech:fire]{cost} فقط.

                ```
                stop();
                ```

                :::grid{columns=2}
                - :entry[fire]
                - :entry[pots]
                :::

                <Tabs>
                <TabItem label="أ">واحد</TabItem>
                <TabItem label="ب">اثنان</TabItem>
                <TabItem label="ج">ثلاثة</TabItem>
                </Tabs>

                ::tree[tech]{relation=requires}
                """);
    game.build();
    site = game.site();
  }

  private Page mirrored(String path, int width) {
    Page page =
        tabs.open(
            site.resolve(path).toUri().toString(),
            options -> options.setViewportSize(width, HEIGHT));
    page.evaluate("document.dir = 'rtl'");
    return page;
  }

  private static BoundingBox box(Page page, String selector) {
    return page.locator(selector).first().boundingBox();
  }

  private static double right(Page page, String selector) {
    BoundingBox box = box(page, selector);
    return box.x + box.width;
  }

  /** Returns an element's characters as they are painted, from left to right. */
  private static Object painted(Page page, String selector) {
    return page.locator(selector)
        .first()
        .evaluate(
            """
            element => {
              const found = [];
              const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
              for (let text; (text = texts.nextNode()); ) {
                for (let i = 0; i < text.length; i++) {
                  const range = new Range();
                  range.setStart(text, i);
                  range.setEnd(text, i + 1);
                  found.push([range.getBoundingClientRect().x, text.data[i].trim()]);
                }
              }
              return found.sort((a, b) => a[0] - b[0]).map(pair => pair[1]).join('');
            }""");
  }

  /** Returns how far the arrowhead of the line to the pots is from their box. */
  private static double arrowheadsGap(Page page) {
    return number(
        page,
        """
        (() => {
          const part = document.querySelector('.tree-part:has([href$="/pots.html"])');
          const [a, b] = [...part.querySelectorAll('a')]
            .map(box => box.getBoundingClientRect()).sort((a, b) => a.x - b.x);
          const line = part.querySelector('path');
          const tip = line.getPointAtLength(line.getTotalLength()).matrixTransform(line.getScreenCTM());
          const needing = part.querySelector('[href$="/pots.html"]').getBoundingClientRect();
          return Math.abs(tip.x - (needing.x === a.x ? a.right : b.left));
        })()""");
  }

  @Test
  void theSidebarIsOnTheRight() {
    Page page = mirrored(GUIDE, WIDE);
    assertThat(box(page, ".sidebar").x).isCloseTo(right(page, "main"), within(1.0));

    page.setViewportSize(PANEL, HEIGHT);
    page.locator(".tool.menu").click();
    assertThat(right(page, ".sidebar")).isCloseTo(right(page, "body"), within(1.0));
  }

  @Test
  void aMapRunsFromTheRight() {
    for (int width : List.of(WIDE, PANEL)) {
      Page page = mirrored("tech/pots.html", width);
      assertThat(right(page, ".row > .node")).isLessThan(box(page, ".centre").x);
      // The room for the wire is between the node and the centre.
      assertThat(right(page, ".row > .node")).isLessThan(right(page, ".row") - 10);
    }
    Page page = mirrored("tech/pots.html", WIDE);
    assertThat(right(page, ".centre")).isLessThan(box(page, ".map-chain .node").x);
    page.locator(".row > .node").first().hover();
    assertThat(right(page, ".preview")).isCloseTo(box(page, ".row > .node").x - 10, within(1.0));
  }

  @Test
  void anOpenFoldOfAMapTakesItsWordFromThePage() {
    Locator opener = open(Sites.LANTERNFALL, "index.html", WIDE).locator("summary.more").first();
    opener.click();
    assertThat(opener.evaluate("node => getComputedStyle(node, '::after').content"))
        .isEqualTo("\"Fewer\"");
  }

  @Test
  void aTreeRunsFromTheRightUnlessItsProseDoesNot() {
    Page page = mirrored(GUIDE, WIDE);
    String fire = ".tree a[href$='/fire.html']";
    String pots = ".tree a[href$='/pots.html']";
    assertThat(right(page, pots)).isLessThan(box(page, fire).x);
    assertThat(arrowheadsGap(page)).isLessThan(8);

    page.evaluate("document.querySelector('.prose').dir = 'ltr'");
    assertThat(right(page, fire)).isLessThan(box(page, pots).x);
    assertThat(arrowheadsGap(page)).isLessThan(8);
  }

  @Test
  void codeValuesAndRecipesStayLeftToRight() {
    Page page = mirrored(GUIDE, WIDE);
    assertThat(painted(page, ".prose p code")).isEqualTo("go();");
    assertThat(painted(page, ".code code")).isEqualTo("stop();");
    assertThat(painted(page, "p .entry-link > b")).isEqualTo("×2");
    assertThat(painted(page, ".live-value")).isEqualTo("-5");
    assertThat(right(page, ".slots li")).isLessThan(box(page, ".slots li + li").x);
    assertThat(painted(mirrored("tech/fire.html", WIDE), ".box.number")).isEqualTo("-5");
    assertThat((String) painted(mirrored("tech/index.html", WIDE), "td.number")).startsWith("-");
  }

  @Test
  void theLeftArrowGoesToTheNextTab() {
    Page page = mirrored(GUIDE, WIDE);
    page.locator(".tab-list button").first().press("ArrowLeft");
    expect(page, "[role=tab][aria-selected=true]").hasText("ب");
    page.keyboard().press("ArrowRight");
    page.keyboard().press("ArrowRight");
    expect(page, "[role=tab][aria-selected=true]").hasText("ج");
  }

  @Test
  void nothingOverflowsAPhone() {
    for (String path : List.of("index.html", GUIDE, "tech/index.html", "tech/ore.html")) {
      assertThat(number(mirrored(path, PANEL), "document.documentElement.scrollWidth"))
          .as(path)
          .isLessThanOrEqualTo(PANEL);
    }
  }
}
