package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The part of other tools' syntax that the site's scripts and styles draw. */
class OtherToolsIT extends Reading {
  @Test
  void formulasTabsAndPicturesForOneSchemeWorkFromDisk(@TempDir Path folder) {
    Game game =
        Game.in(folder)
            .write("wiki/dot.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
            .write("wiki/plain.md", "It costs $5 or $10.")
            .write(
                "wiki/all.md",
                """
            A hit does $a*b$, and $\\frac{a$ is a mistake.

            ![day](dot.svg#gh-light-mode-only) ![night](dot.svg#only-dark)

            <Tabs>
            <TabItem label="X">one</TabItem>
            <TabItem label="Y" default>two</TabItem>
            </Tabs>

            ```js del={1}
            old();
            ```
            """);
    game.build();
    Page page = tabs.open(game.site().resolve("guides/all.html").toUri().toString(), options -> {});
    expect(page, ".formula .katex annotation").hasText("a*b");
    expect(page, ".katex-error").hasText("\\frac{a");
    assertThat(page.evaluate("document.fonts.load('1em KaTeX_Main').then(all => all.length)"))
        .isEqualTo(1);
    expect(page, ".tab-list [aria-selected=true]").hasText("Y");
    expect(page, ".code-removed").hasCount(1);
    page.getByLabel("Colour scheme").selectOption("light");
    expect(page, ".prose img:visible").hasAttribute("alt", "day");
    page.getByLabel("Colour scheme").selectOption("dark");
    expect(page, ".prose img:visible").hasAttribute("alt", "night");

    page.navigate(game.site().resolve("guides/plain.html").toUri().toString());
    expect(page, "script[src*=katex], link[href*=katex]").hasCount(0);
  }
}
