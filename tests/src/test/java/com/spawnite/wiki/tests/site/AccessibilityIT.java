package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Runs axe, for WCAG 2.2 AA, on every type of page in every scheme. */
class AccessibilityIT extends Reading {
  private static final List<String> SCHEMES = List.of("dark", "light", "contrast");
  private static final List<String> STANDARD =
      List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa");

  /** One run of every rule; only the rules about colour can differ by scheme. */
  private static final String AUDIT =
      """
      async ([tags, schemes]) => {
        const found = [];
        for (const scheme of schemes) {
          const select = document.querySelector('.scheme select');
          select.value = scheme;
          select.dispatchEvent(new Event('change'));
          while (document.querySelector('.diagram[aria-busy]')) await new Promise(requestAnimationFrame);
          const runOnly = scheme === schemes[0] ? tags : ['color-contrast', 'link-in-text-block'];
          const { violations, passes } = await axe.run({ runOnly, preload: false, resultTypes: ['violations'] });
          if (!passes.some(rule => rule.id === 'color-contrast')) found.push('no contrast was measured');
          for (const rule of violations)
            found.push(...rule.nodes.map(node => `${scheme} ${rule.id} ${node.target}: ${node.failureSummary}`));
        }
        return found;
      }""";

  private final List<String> violations = new ArrayList<>();

  @AfterEach
  void noneIsFound() {
    assertThat(violations).isEmpty();
  }

  @Test
  void everyTypeOfPageInAWindow() throws IOException {
    Page page = open("index.html");
    for (String address :
        List.of(
            "index.html",
            "behaviour/index.html",
            "item:potion",
            "item:sword",
            "trait:health",
            "machine:round",
            "scene:lobby",
            "scene:run",
            "guides/basics/start.html",
            "guides/basics/diagrams.html",
            "engine/behaviours/inventory/index.html",
            "lists/of/trait/index~list/entries-1.html",
            "tags/playing.html",
            "whats-new.html")) {
      go(page, address);
      audit(page);
    }
    page.navigate(url(Sites.VERSIONED, "v/1.0/guides/sailing.html"));
    audit(page);
    page.navigate(url(Sites.WORKSHOP, "item/torch.html"));
    expect(page, ".cost-raw").isVisible();
    audit(page);
    page.navigate(url(Sites.PAGES_ONLY, "index.html"));
    audit(page);
    page.navigate(tabs.serve(Sites.MEADOW.folder()) + "404.html");
    audit(page);
  }

  @Test
  void theSampleWithItsOwnAccentInAPanel() {
    Page page = open(Sites.LANTERNFALL, "item:boatHook", PANEL);
    for (String address :
        List.of(
            "creature/index.html",
            "key/index.html",
            "behaviour:flame",
            "guides/first-night.html")) {
      page.navigate(url(Sites.LANTERNFALL, address));
      audit(page);
    }
  }

  @Test
  void whatOpensOverAPage() {
    Page page = open("item:sword");
    page.locator(".row > .node").first().hover();
    expect(page, "[role=tooltip]").isVisible();
    audit(page);

    page.locator(".search input").fill("health");
    expect(page.locator(".result").first()).isVisible();
    audit(page);

    page.keyboard().press("Escape");
    page.locator(".missing-page").click();
    audit(page);
  }

  private void audit(Page page) {
    awaitDiagrams(page);
    page.evaluate(AxeBuilder.getAxeScript());
    // Text over a gradient is left unjudged, so the map is judged on its plain colour.
    page.evaluate(
        "document.querySelectorAll('.map-box').forEach(box => { box.style.background = 'none'; })");
    for (Object violation : (List<?>) page.evaluate(AUDIT, List.of(STANDARD, SCHEMES))) {
      violations.add(page.title() + ": " + violation);
    }
  }
}
