package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whole walks through the sample game, whose engine came out of a jar. */
class WalkIT extends ReadingOnEachHost {
  @Test
  void fromTheHomeToAnEntryToAPageOfTheEnginesJar() {
    Page page = open(Sites.LANTERNFALL, "index.html", WIDE);
    expect(page, ".overview .diagram svg").containsText("The boats come home");
    assertThat(style(page, ".diagram .node rect", "stroke")).isEqualTo("rgb(245, 165, 36)");
    assertThat(style(page, ".diagram .node rect", "fill"))
        .isEqualTo(style(page, ".map .game", "background-color"));

    page.locator(".map").getByText("Boat Hook").click();
    arriveAt(page, "Boat Hook");
    page.locator(".book").click();

    arriveAt(page, "Items");
    assertThat(texts(page, ".crumbs a")).containsExactly("Home", "Engine Manual", "Kinds");
    expect(page, ".lead").hasText("A thing that can be carried, worn or used.");
  }

  @Test
  void withScriptsOff() {
    Page page =
        open(
            Sites.LANTERNFALL, "index.html", PANEL, options -> options.setJavaScriptEnabled(false));
    expect(page, ".needs-js:visible, [role=progressbar]").hasCount(0);
    expect(page, ".diagram-source:visible").containsText("flowchart LR");

    page.locator(".map").getByText("+7").first().click();
    page.locator(".map-parts details[open]").getByText("Stats").click();
    arriveAt(page, "Stats");
    expect(page, ".opening").isHidden();
    page.getByText("Show less").click();
    expect(page, ".opening").isVisible();
    page.locator(section("map") + " > summary").click();
    expect(page, ".map-box").isHidden();

    page.getByLabel("Menu").click();
    page.locator(".sidebar").getByText("Guides").click();
    page.locator(".tile").getByText("Your first night").click();
    page.locator(".prose").getByText("Storm Lantern").first().click();
    arriveAt(page, "Storm Lantern");
  }

  @Test
  void withTheKeyboardAlone() {
    Page page = open(Sites.LANTERNFALL, "item:boatHook", WIDE);
    pressOn(page, "Skip to content");
    page.keyboard().press("Tab");
    expect(page, ".heading .copy").isFocused();
    pressOn(page, "Properties");
    expect(page, ".panel").isHidden();
    pressOn(page, "wiki/item/boatHook.md");
    expect(page, "dialog textarea").isFocused();
    page.keyboard().press("Escape");
    expect(page, ".missing-page").isFocused();

    page.keyboard().press("/");
    page.keyboard().type("kind:creature");
    expect(page, ".result").hasCount(4);
    page.keyboard().press("ArrowDown");
    expect(page, "[aria-selected=true] b").hasText("Reef Crab");
    page.keyboard().press("Enter");
    arriveAt(page, "Reef Crab");

    pressOn(page, "Boat Hook");
    arriveAt(page, "Boat Hook");
  }

  /** Tabs on to the control with this text, each stop showing the focus, and presses Enter. */
  private static void pressOn(Page page, String text) {
    for (int stop = 0; stop < 60; stop++) {
      page.keyboard().press("Tab");
      List<?> focused =
          (List<?>)
              page.evaluate(
                  "(at => [at.matches('a, button, summary') ? at.textContent.trim() : '', getComputedStyle(at).outlineStyle])(document.activeElement)");
      assertThat(focused.get(1)).as("the outline of %s", focused.get(0)).isNotEqualTo("none");
      if (focused.get(0).toString().startsWith(text)) {
        page.keyboard().press("Enter");
        return;
      }
    }
    throw new AssertionError("Tab never reaches " + text);
  }
}
