package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The field and its results. What matches and how it ranks is in {@code SearchEngineIT}. */
class SearchIT extends ReadingOnEachHost {
  private static final String FIELD = ".search input";

  @Test
  void entriesComeFirstByKindThenSectionsThatOpenAtTheirAnchor() {
    Page page = open("item:sword");
    expect(page, "script[src*='search/']").hasCount(0);

    page.keyboard().press("/");
    page.keyboard().type("potion");
    expect(page, ".results-heading").hasText(new String[] {"Items", "In the pages"});

    page.locator(FIELD).fill("secret");
    expect(page, ".result b mark").hasText("secret");

    page.locator(FIELD).fill("waterfal");
    expect(page, ".result mark").hasText("waterfall");
    page.keyboard().press("Enter");
    expect(page, "#the-secret").isInViewport();
  }

  @Test
  void findsUnusedEntriesTyposAccentsAndCjkAndNarrowsByKind() {
    Page page = open("item:sword");
    page.keyboard().press("ControlOrMeta+k");
    expect(page, FIELD).isFocused();

    for (List<String> search :
        List.of(
            List.of("free camera", "Climb Up"),
            List.of("crepe", "Getting started › Code"),
            List.of("swird", "Sword"),
            List.of("药水", "Getting started"),
            List.of("kind:stat health", "Max Health"))) {
      page.locator(FIELD).fill(search.get(0));
      expect(page.locator(".result > b").first()).hasText(search.get(1));
    }
    page.locator(FIELD).fill("zzzzzz");
    expect(page, ".results-status").hasText("Nothing matches “zzzzzz”");
    expect(page, ".results [role=progressbar]").hasCount(0);
  }

  @Test
  void guessesAreMarkedAndFollowWordsThatAreSpeltRight() {
    Page page = open(Sites.LANTERNFALL, "index.html", WIDE);

    page.locator(FIELD).fill("fight");
    expect(page.locator(".results-heading").last()).hasText("Did you mean");
    expect(page.locator(".results-heading").first()).hasText("In the pages");

    page.locator(FIELD).fill("reef carb");
    expect(page.locator(".results-heading").first()).hasText("Did you mean");
    page.keyboard().press("Enter");
    arriveAt(page, "Reef Crab");
  }

  @Test
  void aTitleLeadsAndEveryMatchThatIsCountedCanBeReached() {
    Page page = open("item:sword");
    page.locator(FIELD).fill("getting started");
    expect(page.locator(".results-heading").first()).hasText("Pages");
    page.locator(FIELD).fill("geting started");
    page.keyboard().press("Enter");
    arriveAt(page, "Getting started");

    page.locator(FIELD).fill("s");
    Locator more = page.locator("div.result");
    expect(more.last()).isVisible();
    String status = page.locator(".results-status").textContent();
    while (more.count() > 0) {
      int shown = page.locator("a.result").count();
      more.last().click();
      expect(page, "a.result").not().hasCount(shown);
      expect(page, "a.result[aria-selected=true]").isInViewport();
    }
    assertThat(status).isEqualTo(page.locator("a.result").count() + " results");
  }

  @Test
  void magnifierWidensInAPanelAndTheTextIsRemembered() {
    Page page = open(Sites.MEADOW, "item:sword", PANEL);
    assertThat(page.locator(FIELD).boundingBox().width).isLessThan(40);

    page.locator(FIELD).click();
    page.keyboard().type("heart");
    page.locator(".result:has(b:text-is('Heart Stone'))").click();

    arriveAt(page, "Heart Stone");
    expect(page, FIELD).hasValue("heart");
    expect(page, ".results").isHidden();
  }

  @Test
  void keysPressedBeforeTheResultsArriveActOnThem() {
    Page page = open(Sites.LANTERNFALL, "index.html", WIDE);
    page.locator(FIELD).focus();

    // In one task, since real keys would race with the search.
    page.locator(FIELD)
        .evaluate(
            """
            field => {
              field.value = 'kind:creature';
              field.dispatchEvent(new Event('input'));
              for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter'])
                field.dispatchEvent(new KeyboardEvent('keydown', { key }));
            }""");

    arriveAt(page, "Reef Crab");
  }

  @Test
  void overviewHidesDuringASearch() {
    Page page = open(Sites.PAGES_ONLY, "index.html", WIDE);

    page.locator(FIELD).fill("heron");
    expect(page, ".overview").isHidden();
    page.keyboard().press("Escape");
    expect(page, ".overview").isVisible();
  }

  @Test
  void typingLeavesThePageWhereItIs() {
    Page page = open("spell/index.html");
    page.evaluate("scrollTo(0, 400)");

    page.keyboard().press("/");
    page.keyboard().type("fire");

    expect(page.locator(".result").first()).isVisible();
    assertThat(number(page, "scrollY")).isEqualTo(400);
  }
}
