package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A reader finds their place: after Back, in the menu, in the outline and on a long page. */
class PlaceIT extends ReadingOnEachHost {
  private static final String SCROLLS = "[scrollY, document.querySelector('.map-box').scrollTop]";

  @TempDir Path folder;

  @Test
  void backKeepsTheMapsFoldsAndScrollAndTheFocus() {
    Page page = open(Sites.LANTERNFALL, "index.html", PANEL);
    page.locator(".map-box summary:visible").last().press("Enter");
    Locator link = page.locator(".map-box details[open] a:not(.more)").last();
    link.focus();
    page.evaluate("scrollTo(0, 300)");
    List<?> scrolls = (List<?>) page.evaluate(SCROLLS);
    assertThat(scrolls).noneMatch(Integer.valueOf(0)::equals);

    page.keyboard().press("Enter");
    expect(page, "main[data-entry]").isVisible();
    page.goBack();

    expect(link).isFocused();
    assertThat(page.evaluate(SCROLLS)).isEqualTo(scrolls);
  }

  @Test
  void whatIsFoldedOnALaterPageDoesNotMoveAnEarlierOneButItsSchemeFollows() {
    Page page = open("behaviour:roll");
    Locator link = page.locator(".sidebar a").first();
    page.evaluate("scrollTo(0, 1e6)");
    double top = page.locator(".whole table").boundingBox().y;
    link.click();
    go(page, "item:potion");
    page.locator(section("page") + " > summary").click();

    page.goBack();
    page.goBack();

    expect(page, ".whole table").isVisible();
    assertThat(page.locator(".whole table").boundingBox().y).isEqualTo(top);

    Page other = page.context().newPage();
    go(other, "item:potion");
    expect(other, ".whole .prose").isHidden();
    other.getByLabel("Colour scheme").selectOption("light");
    expect(page, "html").hasAttribute("data-scheme", "light");
    expect(page.getByLabel("Colour scheme")).hasValue("light");
  }

  @Test
  void theMenuOpensAtThisPageAndTheOutlineMarksWhatWasPressed() {
    Game game = Game.in(folder);
    IntStream.range(10, 40).forEach(i -> game.write("wiki/page" + i + ".md", "Text.\n"));
    String text = "Text.\n\n".repeat(40);
    game.write("wiki/zoo.md", text + "## A\n## B\n" + text + "## C\n## D\n").build();
    Page page = tabs.open(publish(game.site()) + "guides/zoo.html");

    for (String heading : List.of("A", "B", "D", "C")) {
      page.locator(".outline a:text-is('" + heading + "')").click();
      page.evaluate("new Promise(requestAnimationFrame)");
      expect(page, ".outline [aria-current]").hasText(heading);
    }

    page.setViewportSize(PANEL, 600);
    page.navigate(page.url().replaceAll("zoo.*", "page39.html"));
    page.locator(".menu").click();
    expect(page, ".sidebar [aria-current]").isInViewport();
  }

  @Test
  void theDiagramsInViewAreDrawnFirst() {
    Game game = Game.in(folder);
    String parts =
        IntStream.range(0, 111)
            .mapToObj(i -> "## Part " + i + "\n```mermaid\nflowchart LR\n  a --> n" + i + "\n```\n")
            .collect(Collectors.joining());
    game.write("wiki/many.md", parts).build();
    String root = publish(game.site());
    Page page = tabs.open(root + "index.html");
    page.addInitScript(
        """
        new MutationObserver(() => {
          window.first ??= document.querySelector('[data-state=drawn]')?.previousElementSibling.id;
        }).observe(document, { subtree: true, attributeFilter: ['data-state'] });""");

    page.navigate(root + "guides/many.html#part-90");

    expect(page, "#part-90 + .diagram svg").isInViewport();
    assertThat(page.evaluate("first")).isIn("part-89", "part-90");
  }

  @Test
  void onlyAnEnlargedSmallPictureKeepsItsPixels() throws IOException {
    Game game =
        Game.in(folder)
            .write("wiki/art.md", "![[gem.png|128]] ![Gem](gem.png) ![[photo.png|600]]\n");
    for (String name : List.of("gem", "photo")) {
      int size = name.equals("gem") ? 8 : 300;
      ImageIO.write(
          new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB),
          "png",
          folder.resolve("wiki/" + name + ".png").toFile());
    }
    game.build();

    Locator pictures = tabs.open(publish(game.site()) + "guides/art.html").locator(".prose img");

    expect(pictures.nth(0)).hasCSS("image-rendering", "pixelated");
    expect(pictures.nth(1)).hasCSS("image-rendering", "auto");
    expect(pictures.nth(2)).hasCSS("image-rendering", "auto");
  }
}
