package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ForcedColors;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapIT extends ReadingOnEachHost {
  private static final String NODES = " :is(.row, .map-cluster) > .node:not(.more) > b";

  /** The map follows its own width, so that is varied in place of the window's. */
  private static final String BROKEN_WORDS =
      """
  () => {
    const map = document.querySelector('.map'), box = map.querySelector('.map-box');
    const words = [];
    for (const text of map.querySelectorAll('.node > *, .map-label span')) {
      for (const node of text.childNodes) {
        for (const word of (node.data ?? '').matchAll(/\\w+/g)) {
          const range = new Range();
          range.setStart(node, word.index);
          range.setEnd(node, word.index + word[0].length);
          if (text.checkVisibility()) words.push([range, text.closest('.node, .map-label')]);
        }
      }
    }
    const faults = words.length ? [] : ['no words'];
    for (let width = 276; width <= 1660; width += width < 1000 ? 12 : 60) {
      map.style.width = `${width}px`;
      if (box.scrollWidth > box.clientWidth) faults.push(`${width}: scrolls sideways`);
      for (const [range, holder] of words) {
        const lines = range.getClientRects();
        if (lines.length > 1 || lines[0].right > holder.getBoundingClientRect().right)
          faults.push(`${width}: ${range}`);
      }
    }
    return faults;
  }""";

  @Test
  void showsTheMeadowsChainsRelationsAndBacklinks() {
    Page page = open("stat:maxHealth");
    assertThat(texts(page, ".map-chain .node")).containsExactly("Health Behaviour", "Health Trait");

    go(page, "item:potion");
    assertThat(texts(page, ".map-label")).containsExactly("Changes", "Held by", "Used by");
    assertThat(texts(page, group("Changes") + NODES)).containsExactly("Health");
    assertThat(texts(page, group("Held by") + NODES)).containsExactly("Inventory");

    page.locator(group("Held by") + " .row > .node").click();
    arriveAt(page, "Inventory");
    expect(page, ".centre").hasText("Inventory Behaviour");
    assertThat(texts(page, group("Holds") + NODES))
        .containsExactly("Potion", "Sword", "Heart Stone");

    go(page, "trait:health");
    assertThat(texts(page, group("Changed by") + NODES)).containsExactly("Potion");
    assertThat(texts(page, group("Used by") + NODES)).containsExactly("Player", "Yeti ×2");

    go(page, "key:KeyE");
    assertThat(texts(page, ".map .node > b")).containsOnlyOnce("Interact");
  }

  @Test
  void onlyTheRunningSceneHasRows() {
    Page page = open("scene:lobby");
    assertThat(texts(page, group("Made of") + NODES)).containsExactly("World", "Player", "Camera");
    expect(page, ".notice").hasCount(0);
    page.locator(".map-parts").getByText("Movement").click();
    expect(page, "main").hasAttribute("data-entry", "behaviour:movement");

    go(page, "scene:run");
    expect(page, ".map-group").hasCount(0);
    expect(page, ".notice").containsText("not running");
  }

  @Test
  void anEntityLeadsToItsRowsBelowTheMap() {
    Page page = open(Sites.MEADOW, "trait:health", PANEL);
    page.locator(section("used-by") + " > summary").click();

    page.getByText("Yeti ×2").click();

    expect(page, ".picked .entity-name").hasText(new String[] {"Yeti #2", "Yeti #3"});
    expect(page, "li:target").isInViewport();
    BoundingBox map = page.locator(".map").boundingBox();
    assertThat(page.locator("li:target").boundingBox().y)
        .isGreaterThanOrEqualTo(map.y + map.height);
  }

  @Test
  void foldsHideTheEnginesEntriesAndKeepTheScroll() {
    Page page = open(Sites.LANTERNFALL, "trait/index.html", PANEL);
    expect(page, ".map-rows > .row").hasCount(8);
    expect(page, ".map-rows > details .row > .node.game").hasCount(0);
    Locator more = page.getByText("7 more", new Page.GetByTextOptions().setExact(true));
    more.scrollIntoViewIfNeeded();
    double before = number(page, "document.querySelector('.map-box').scrollTop");

    more.click();

    expect(page, ".map-rows div.row:visible").hasCount(15);
    assertThat(number(page, "document.querySelector('.map-box').scrollTop"))
        .isPositive()
        .isEqualTo(before);

    page.navigate(url(Sites.LANTERNFALL, "index.html"));
    Locator keys = page.locator(".row:has(> .node > b:text-is('Keys')) .map-parts");
    expect(keys.locator(".node:visible"))
        .hasText(new String[] {"Key F", "Key R", "Arrow Down", "+11"});
    keys.getByText("+11").click();
    expect(keys.locator("a:visible")).hasCount(13);
    keys.getByText("All 14").click();
    expect(page, ".tile").hasCount(14);
  }

  @Test
  void aHubStartsWithALinkToItsPagedList() {
    Page page = open("school:fire");
    expect(page, ".map-cluster .game").hasCount(200);
    assertThat(texts(page, ".map-cluster b").subList(8, 11))
        .containsExactly("Spell9", "Spell10", "Spell11");

    page.getByText("All 230").click();

    arriveAt(page, "Fire: Teaches");
    expect(page, ".tile").hasCount(200);
    page.locator(".comparison-pager").getByText("Next").click();
    expect(page, ".tile").hasCount(30);
  }

  @Test
  void boxIsCappedStaysInViewAndKeepsItsCentreAtEveryWidth() {
    Page page = open("school:fire");
    for (int width : List.of(WIDE, 800, 560, PANEL, 288)) {
      page.setViewportSize(width, HEIGHT);
      page.locator(".content").evaluate("content => { content.style.height = '200vh'; }");
      page.evaluate("scrollTo(0, 900); document.querySelector('.map-box').scrollTop = 500");

      BoundingBox map = page.locator(".map").boundingBox();
      BoundingBox box = page.locator(".map-box").boundingBox();
      BoundingBox centre = page.locator(".centre").boundingBox();
      assertThat(map.y).isEqualTo(page.locator(".bar").boundingBox().height);
      assertThat(map.height).isBetween(HEIGHT * 0.38, HEIGHT * 0.4);
      assertThat(centre.y + centre.height / 2).isCloseTo(box.y + box.height / 2, within(4.0));
      assertThat(
              number(
                  page,
                  "(box => box.scrollWidth - box.clientWidth)(document.querySelector('.map-box'))"))
          .isZero();
      assertThat(Double.parseDouble(style(page, ".map-cluster b", "font-size").replace("px", "")))
          .isGreaterThanOrEqualTo(12);
    }
    go(page, "scene:run");
    assertThat(page.locator(".map").boundingBox().height).isLessThan(HEIGHT * 0.3);
  }

  @Test
  void noWordBreaksOrLeavesItsBoxAtAnyWidth() {
    Page page = open(Sites.LANTERNFALL, "index.html", WIDE);
    for (String address :
        List.of("index.html", "behaviour/index.html", "item:boatHook", "stat:maxHealth")) {
      page.navigate(url(Sites.LANTERNFALL, address));
      assertThat((List<?>) page.evaluate(BROKEN_WORDS)).as(address).isEmpty();
    }
  }

  @Test
  void aPreviewCoversNoLabel() {
    Page page = open("item:potion");
    for (int width : List.of(WIDE, PANEL)) {
      page.setViewportSize(width, HEIGHT);
      page.locator(".row > .node").first().hover();
      expect(page, ".preview").isVisible();
      BoundingBox card = page.locator(".preview").boundingBox();
      for (Locator label : page.locator(".map-label span").all()) {
        BoundingBox box = label.boundingBox();
        assertThat(
                box.x + box.width <= card.x
                    || box.y + box.height <= card.y
                    || box.y >= card.y + card.height)
            .as(label.textContent())
            .isTrue();
      }
      page.keyboard().press("Escape");
    }
  }

  @Test
  void arrowsAndSwitchesShowUnderForcedColours() {
    Page page =
        open(
            Sites.MEADOW,
            "item:potion",
            WIDE,
            options -> options.setForcedColors(ForcedColors.ACTIVE));
    page.locator(".panel")
        .first()
        .evaluate("panel => panel.append(sw.element('span', 'switch on'))");
    String before = "(element, name) => getComputedStyle(element, '::before')[name]";

    assertThat(page.locator(".row > .node").first().evaluate(before, "backgroundColor"))
        .isEqualTo(style(page, "h1", "color"));
    assertThat((String) page.locator(".switch").first().evaluate(before, "backgroundImage"))
        .contains("gradient");
  }

  @Test
  void wheelAndKeysScrollTheBoxAndNotThePage() {
    Page page = open("school:fire");
    page.locator(".map-box").press("End");
    expect(page.locator(".map-cluster .node").last()).isInViewport();

    page.locator(".centre").hover();
    page.mouse().wheel(0, -9000);

    expect(page.locator(".map-cluster .node").first()).isInViewport();
    assertThat(number(page, "scrollY")).isZero();
  }

  @Test
  void tiersAreDrawnApartExceptOnAnEnginesOwnSite() {
    Page page = open("behaviour/index.html");
    assertThat(texts(page, ".map" + NODES)).startsWith("Loot", "Roll", "Equipment");
    assertThat(style(page, ".row > .game", "border-top-color"))
        .isEqualTo(style(page, ".centre", "background-color"));
    assertThat(style(page, ".row > .node:not(.game)", "color"))
        .isNotEqualTo(style(page, ".row > .game", "color"));

    page.navigate(url(Sites.ENGINE, "index.html"));
    expect(page, ".tile.game").not().hasCount(0);
    expect(page, ".unused, .tile.engine, .map-box details, .map .node:not(.game, .centre)")
        .hasCount(0);
  }

  @Test
  void copiesItselfAsTheFlowchartOfItsTwin() throws IOException {
    Page page = open("item:potion");

    String copied = copyWith(page, ".map-copy");

    assertThat(copied).startsWith("flowchart LR\n").contains("-->|\"Held by\"|");
    assertThat(Files.readString(Sites.MEADOW.folder().resolve("item/potion.md"))).contains(copied);
  }
}
