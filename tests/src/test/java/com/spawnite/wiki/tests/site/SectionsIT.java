package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class SectionsIT extends ReadingOnEachHost {
  @Test
  void homeListsKindsThenGuidesThenTheOverview() {
    Page page = open(Sites.MEADOW, "index.html", PANEL);

    assertThat(texts(page, ".content summary > h2"))
        .containsExactly("Your game", "Guides", "Engine Manual", "Overview");
    expect(page, section("overview") + " .prose").isHidden();
    expect(page, section("kind:behaviour") + " > summary").hasText("Behaviours 7");
    expect(page, section("kind:trait") + " .tile:has(b:text-is('Health')) .users")
        .hasText("3 entities");
    assertThat(page.locator(section("kind:trait")).boundingBox().x)
        .isGreaterThan(page.locator(section("kinds")).boundingBox().x);

    Locator unused = page.locator(section("unused:key"));
    expect(unused.locator(".tile").first()).isHidden();
    unused.getByText("2 more from the engine").click();
    expect(unused.locator(".tile:visible")).hasText(new String[] {"Key E", "Key F"});

    expect(page, section("kind:spell") + " .tile").hasCount(50);
    page.getByText("All 230 entries").click();
    arriveAt(page, "Spells");
    expect(page, section("entries") + " .tile").hasCount(200);
    expect(page, section("comparison") + " table").isVisible();
    page.goBack();
    page.getByLabel("Open Items").click();
    arriveAt(page, "Items");
  }

  @Test
  void aLongRemarkWrapsBeforeItsHeadingDoes() {
    Page page = open(Sites.LANTERNFALL, "index.html", WIDE);
    Locator heading = page.locator(section("kinds") + " > summary > h2");
    double oneLine = heading.boundingBox().height;

    page.setViewportSize(320, HEIGHT);

    assertThat(heading.boundingBox().height).isLessThanOrEqualTo(oneLine);
  }

  @Test
  void aGameOfPagesAloneOpensWithThemAndHasNoMap() {
    Page page = open(Sites.PAGES_ONLY, "index.html", PANEL);

    expect(page, "h1").hasText("Field notes");
    expect(page, ".overview p").isVisible();
    expect(page, ".tile:visible").containsText("Birds");
    expect(page, ".map").hasCount(0);
  }

  @Test
  void openingParagraphShowsOnceAtEitherWidth() {
    String opening = "p:has-text('A hit sends {player} tumbling.'):visible";
    Page page = open("behaviour:roll");
    expect(page, opening).hasCount(1);
    expect(page, ".whole table").isVisible();

    page = open(Sites.MEADOW, "behaviour:roll", PANEL);
    expect(page, opening).hasCount(1);
    expect(page, ".whole table").isHidden();
    page.getByText("Read more").click();
    expect(page.getByText("Show less")).isVisible();
    expect(page, ".page-heading > *").hasText(new String[] {"Roll", "wiki/behaviour/roll.md"});
    expect(page, ".whole table").isVisible();
  }

  @Test
  void foldsAreRememberedForEachSite() {
    Page page = open("item:potion");
    page.locator(section("map") + " > summary").click();
    page.locator(section("properties") + " > summary").click();

    go(page, "item:sword");
    expect(page, ".map-box").isHidden();
    expect(page, section("properties") + " .panel").isHidden();

    page.navigate(url(Sites.THEMED, "item:sword"));
    expect(page, ".map-box").isVisible();
  }

  @Test
  void worksWhereStorageIsForbidden() {
    Page page = open("item:potion");
    page.addInitScript(
        """
        for (const name of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, { get() { throw new DOMException('denied'); } });""");
    go(page, "item:sword");

    page.locator(section("properties") + " > summary").click();
    page.getByLabel("Colour scheme").selectOption("light");

    expect(page, section("properties") + " .panel").isHidden();
    expect(page, "html").hasAttribute("data-scheme", "light");
  }

  @Test
  void anAnchorOpensTheFoldsAboveIt() {
    Page page = open(Sites.MEADOW, "behaviour/stats.html#the-formula", PANEL);
    expect(page, "#the-formula").isInViewport();

    go(page, "guides/basics/start.html#the-secret");
    expect(page, "#the-secret").isInViewport();
  }

  @Test
  void headerNamesTheEntryAndCopiesItsCodeName() {
    Page page = open("stat:maxHealth");
    expect(page, "h1").hasText("Max Health");
    expect(page, ".what").hasText("Stat Engine");
    page.locator(".heading .copy").hover();
    expect(page, "[role=tooltip]").hasText("maxHealth");
    assertThat(copyWith(page, ".heading .copy")).isEqualTo("maxHealth");

    go(page, "system:core.move");
    expect(page, ".lead + .phase").hasText("Phase motion");
  }

  @Test
  void bookAndFilesOpenWherePublishedAndElseStayOffline() {
    Page page = open("behaviour:roll");
    assertThat(copyWith(page, ".heading .source")).isEqualTo("src/roll.ts");
    assertThat(copyWith(page, ".page-heading .path")).isEqualTo("wiki/behaviour/roll.md");
    go(page, "behaviour:stats");
    page.locator(".book").click();
    expect(page, ".crumbs").containsText("Engine Manual");

    page.navigate(url(Sites.THEMED, "behaviour:stats"));
    expect(page, ".book[target=_blank]")
        .hasAttribute("href", "https://engine.example/engine/behaviours/stats/");
    page.navigate(url(Sites.THEMED, "behaviour:roll"));
    expect(page, ".source").hasAttribute("href", "https://code.example/ember/src/roll.ts");
    page.navigate(url(Sites.THEMED, "item:potion"));
    expect(page, ".whole .prose [data-file]")
        .hasAttribute("href", "https://code.example/ember/src/models.json");
  }

  @Test
  void propertiesDrawEachSortOfValue() {
    Page page = open("school:fire");

    expect(page, ".remark").hasText("in the game’s code");
    assertThat(texts(page, ".panel > .values > div > dt"))
        .containsExactly("forbidden", "outdoors", "onCast", "ranks", "heat");
    assertThat(texts(page, ".switch.on, .switch:not(.on), .word"))
        .containsExactly("true", "false", "function");
    assertThat(texts(page, ".nested .nested .box")).containsExactly("Ember", "Blaze");
    expect(page, ".huge pre").isHidden();
    page.getByText("40 numbers").click();
    expect(page, ".huge pre:visible").containsText("38,39,40]");

    go(page, "trait:health");
    expect(page, ".remark").hasText("in the engine’s code");
    expect(page, section("used-by") + " > summary").hasText("Used by 3");
    assertThat(texts(page, ".entity-name")).containsExactly("Player #1", "Yeti #2", "Yeti #3");
    assertThat(texts(page, "[data-entity='3'] .box")).containsExactly("15", "60");
    go(page, "trait:wallet");
    expect(page, ".entity-name").hasText("9");

    page.navigate(url(Sites.ENGINE, "trait:health"));
    expect(page, ".remark").hasText("in the engine’s code");
  }

  @Test
  void aMissingPageOffersARequestForAnAgent() {
    Page page = open("item:sword");
    expect(page, section("mentions") + " .tile b")
        .hasText(new String[] {"Getting started", "Potion"});
    expect(page, ".missing-page").hasText("wiki/item/sword.md");

    page.locator(".missing-page").click();
    expect(page, "dialog").containsText("clipboard");

    assertThat(copyWith(page, "dialog .primary"))
        .contains("item:sword", "wiki/item/sword.md", "\"slot\":\"hand\"");
  }

  @Test
  void anEnginesEntryShowsTheManualAndNeverAsksForAPage() {
    Page page = open("behaviour:stats");
    expect(page, ".page-heading a").hasText("/engine/behaviours/stats/");
    expect(page, ".whole #the-formula").isVisible();

    go(page, "system:core.move");
    assertThat(texts(page, ".excerpt :is(h2, h3)")).containsExactly("Systems", "Phases");
    expect(page, ".missing-page, #systems").hasCount(0);
    page.getByText("Read more").click();
    expect(page, ".whole #systems").isVisible();

    go(page, "event:damaged");
    expect(page, ".excerpt").hasText("A world holds entities and steps them.");

    go(page, "behaviour:movement");
    expect(page, ".excerpt, .whole, .manual-link, .missing-page").hasCount(0);

    go(page, "behaviour:loot");
    expect(page, ".missing-page").hasText("wiki/behaviour/loot.md");
  }
}
