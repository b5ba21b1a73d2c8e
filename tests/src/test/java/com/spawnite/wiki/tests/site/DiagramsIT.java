package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagramsIT extends ReadingOnEachHost {
  @Test
  void eachIsDrawnAtFullSizeWhereverItIsAndABrokenOneSpoilsNoOther() {
    Page page = open("guides/basics/diagrams.html");
    awaitDiagrams(page);

    expect(page, "[data-state=failed] .diagram-source:visible").containsText("nothing --> ((");
    expect(page, ".diagram-error").containsText("Parse error");
    expect(page, "[data-state=drawn]").hasCount(3);
    expect(page, "[role=progressbar]").hasCount(0);
    expect(page, "[data-state=drawn] figcaption").hasText("In plain sight");
    expect(page, "div.diagram").hasText("Drawn by hand.");

    page.locator("summary:text-is('Folded')").click();
    assertThat(page.locator("details svg .node").first().boundingBox().width)
        .isGreaterThan(50)
        .isEqualTo(page.locator("svg .node").first().boundingBox().width, within(0.5));

    page.locator("[role=tab]").first().press("ArrowRight");
    expect(page, ".tab svg").containsText("«enumeration»");
    assertThat(page.locator(".tab svg .node").boundingBox().height).isGreaterThan(80);

    String withOwnSettings =
        """
        ---
        config:
          fontFamily: OwnFont
          altFontFamily: OwnFont
          themeCSS: ".OwnRule { opacity: 0 }"
          themeVariables: { fontFamily: OwnFont, lineColor: "#123456" }
        ---
        flowchart LR
          a --> b
        """;
    assertThat(
            page.evaluate("async text => (await mermaid.render('own', text)).svg", withOwnSettings))
        .asString()
        .contains("#123456")
        .doesNotContain("OwnFont", "OwnRule");
  }

  @Test
  void aNodeLeadsWhereAMarkdownLinkWouldAndABrokenOneIsReported(@TempDir Path folder) {
    Game game =
        Game.in(folder)
            .write("registries/items.yml", "lampOil: { price: 3 }\n")
            .write("wiki/night.md", "# First night\n\n## Dawn\n")
            .write(
                "wiki/deep/flow.md",
                """
            - In a list:

              ```mermaid
              flowchart LR
                A[Oil] --> B[Night] --> C[Lost]
                click A "../item/lampOil.md"
                click B href "../night.md#dawn" "A tip"
                %% click C "commented.md"
                click C "gone.md"
              ```

            ```mermaid
            classDiagram
              class Lamp
              link Lamp "../night.md"
            ```
            """)
            .write("wiki/item/lampOil.md", "Burns.\n");
    assertThat(game.problems()).singleElement().asString().contains("flow.md:9:14", "gone.md");
    game.build();
    Page page = tabs.open(publish(game.site()) + "guides/deep/flow.html");
    awaitDiagrams(page);
    expect(page, "svg a:any-link").hasText(new String[] {"Oil", "Night", "Lamp"});

    page.locator("svg a:has-text('Oil')").click();
    arriveAt(page, "Lamp Oil");
    page.goBack();
    page.locator("svg a:has-text('Night')").click();
    expect(page, ":target").hasId("dawn");
  }

  @Test
  void aRingHoldsThePlaceThenTheDrawingIsKeptAndRedrawnForAScheme() {
    Page page = open(Sites.MEADOW, "item:sword", 288);
    expect(page, "script[src*=mermaid]").hasCount(0);
    page.addInitScript(
        """
        addEventListener('spawnite:ready', () => {
          const figure = document.querySelector('.diagram');
          window.first = [figure.offsetHeight, figure.querySelector('[role=progressbar]')?.ariaBusy];
        });""");

    go(page, "machine:round");
    assertThat(page.evaluate("first")).isEqualTo(List.of(192, "true"));
    expect(page, ".diagram svg").containsText("after 20 s");
    assertThat(number(page, "document.querySelector('.diagram').scrollWidth")).isGreaterThan(288);
    assertThat(number(page, "document.documentElement.scrollWidth")).isEqualTo(288);

    page.reload();
    expect(page, ".diagram svg").isVisible();
    expect(page, "script[src*=mermaid]").hasCount(0);

    page.getByLabel("Colour scheme").selectOption("light");
    expect(page.locator(".diagram .nodeLabel").first()).hasCSS("color", style(page, "h1", "color"));
  }

  @Test
  void oneThatWouldRestyleThePageIsShownAsItsText(@TempDir Path folder) {
    Game game =
        Game.in(folder)
            .write(
                "wiki/index.md",
                """
      ```mermaid
      stateDiagram-v2
        classDef x }*{ display:none }
      ```

      ```mermaid
      flowchart LR
        a --> b
      ```
      """);
    assertThat(game.build().problems())
        .extracting(problem -> problem.code())
        .containsExactly("unsafe-diagram");
    Page page = tabs.open(url(game), options -> {});
    awaitDiagrams(page);
    expect(page, "[data-state=drawn]").hasCount(1);
    expect(page, "pre:has-text('classDef x')").isVisible();
  }

  private String url(Game game) {
    return publish(game.site()) + "index.html";
  }
}
