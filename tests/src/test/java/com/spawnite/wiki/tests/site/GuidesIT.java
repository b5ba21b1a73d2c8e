package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuidesIT extends ReadingOnEachHost {
  private static final String START = "guides/basics/start.html";

  @Test
  void sidebarCrumbsTagsAndTurnsLeadOn() {
    Page page = open(START);
    assertThat(texts(page, ".sidebar ul ul a")).containsExactly("Start", "Diagrams");
    expect(page, ".sidebar [aria-current]").hasText("Start");
    assertThat(texts(page, ".crumbs a")).containsExactly("Home", "Guides", "Basics");
    expect(page, "[rel=next]").hasAttribute("href", Pattern.compile("diagrams.html$"));

    page.getByText("#playing").click();
    expect(page, ".tile b").hasText("Getting started");

    go(page, "engine/behaviours/stats.html");
    page.locator(section("documents") + " .tile").click();
    expect(page, "main").hasAttribute("data-entry", "behaviour:stats");
    page.goBack();
    page.locator("[rel=prev]").click();
    arriveAt(page, "Behaviours");
  }

  @Test
  void outlineFollowsTheScrollAndHeadingsHaveAnchors() {
    Page page = open(START);
    expect(page, ".outline [aria-current]").hasText("Code");

    page.evaluate("document.getElementById('maps').scrollIntoView()");
    expect(page, ".outline [aria-current]").hasText("Maps");

    page.locator("#spells .anchor").click();
    expect(page, ":target").hasId("spells");
  }

  @Test
  void outlineReadsAsTheHeadingsDo(@TempDir Path folder) {
    Game game =
        Game.in(folder)
            .write("registries/items.yml", "lampOil: { price: 3 }\n")
            .write(
                "wiki/shop.md", "## Buy [[item:lampOil]] for :value[item:lampOil]{price} & `go`\n");
    game.build();

    Page page = tabs.open(publish(game.site()) + "guides/shop.html");

    expect(page, ".outline a, .prose h2")
        .hasText(new String[] {"Buy Lamp Oil for 3 & go", "Buy Lamp Oil for 3 & go"});
  }

  @Test
  void codeIsHighlightedMarkedAndCopied() {
    Page page = open(START);

    expect(page, "[data-token=keyword]").hasText("const");
    assertThat(style(page, "[data-token=keyword]", "color"))
        .isNotEqualTo(style(page, ".code code", "color"));
    expect(page, ".code code [class]:not(.code-mark)").hasCount(0);
    expect(page, ".code-mark").hasCount(1);
    assertThat(copyWith(page, ".code .copy")).isEqualTo("const distance = 3;\nroll(distance);");
  }

  @Test
  void aLinkToAnEntryPreviewsItOnHoverAndOnFocus() {
    Page page = open(START);
    Locator link = page.locator(".prose a").first();

    link.hover();
    expect(page, "[role=tooltip]").containsText("Heals at once.");
    page.keyboard().press("Escape");
    expect(page, "[role=tooltip]").hasCount(0);

    link.focus();
    expect(link).hasAccessibleDescription(Pattern.compile("Heals at once"));
  }

  @Test
  void newsLinksToWhatItMarks() {
    Page page = open("whats-new.html");

    page.locator(".prose a:text-is('Fire')").click();

    expect(page, ".what .badge").hasText("New");
  }

  @Test
  void noPageIsWiderThanANarrowPanel() {
    Page page = open(Sites.MEADOW, "index.html", 288);
    for (String address :
        List.of(
            "index.html",
            "spell/index.html",
            "school:fire",
            "trait:health",
            "machine:round",
            START)) {
      go(page, address);
      assertThat(number(page, "document.documentElement.scrollWidth"))
          .as(address)
          .isLessThanOrEqualTo(288);
    }
    assertThat(number(page, "document.querySelector('.table-scroll').scrollWidth"))
        .isGreaterThan(288);
  }
}
