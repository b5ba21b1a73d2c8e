package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.TranslatedGame;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A reader of a site in several languages. */
class LanguagesIT extends ReadingOnEachHost {
  @TempDir static Path folder;
  private static Game game;

  @BeforeAll
  static void build() {
    game =
        TranslatedGame.in(folder)
            .write("wiki.yml", TranslatedGame.SETTINGS.replace("ja]", "ja, ar]"))
            .write(
                "wiki/ja/lore.md",
                "# 伝承\n\n```json\n{\"a\": 1}\n```\n\n$x$\n\n```mermaid\nflowchart LR\n  a --> b\n```");
    game.build();
  }

  private Page visit(String path, int width) {
    return tabs.open(
        publish(game.site()) + path, options -> options.setViewportSize(width, HEIGHT));
  }

  private static void switchTo(Page page, String language) {
    page.locator(".tool.language").click();
    page.locator(".languages a[hreflang=" + language + "]").click();
  }

  @Test
  void theSwitchKeepsThePageItsAnchorAndTheScheme() {
    Page page = visit("guides/start.html#first-steps", WIDE);
    page.locator(".scheme select").selectOption("contrast");
    switchTo(page, "de");
    arriveAt(page, "Der Anfang");
    expect(page, "#erste-schritte").isInViewport();
    expect(page, "html").hasAttribute("data-scheme", "contrast");
    page.evaluate("location.hash = 'erste-schritte'");
    switchTo(page, "ja");
    arriveAt(page, "Getting started");
    assertThat(page.url()).endsWith("/ja/guides/start.html#first-steps");
    expect(page, "#first-steps").isInViewport();
    expect(page, ".untranslated").hasCount(1);
    page.goBack();
    arriveAt(page, "Der Anfang");
    expect(page, ".languages").isHidden();
  }

  @Test
  void searchFindsAnEntryByItsJapaneseAndItsEnglishName() {
    Page page = visit("ja/index.html", WIDE);
    for (String name : List.of("木こりの斧", "木こり", "Woodcutter")) {
      page.locator(".search input").fill("zzzzzz");
      expect(page, "a.result").hasCount(0);
      page.locator(".search input").fill(name);
      expect(page.locator(".result > b").first()).hasText("木こりの斧");
    }
    page.keyboard().press("Enter");
    arriveAt(page, "木こりの斧");
    assertThat(page.url()).contains("/ja/tool/axe.html");
  }

  @Test
  void previewsAndTablesStayInTheLanguage() {
    Page page = visit("de/guides/start.html", WIDE);
    page.locator(".prose a").first().hover();
    expect(page, ".preview b").hasText("Zimmeraxt");
    page.waitForFunction("document.querySelector('.preview img').naturalWidth > 0");
    page.navigate(page.url().replace("guides/start", "tool/index"));
    page.locator("thead th").nth(1).locator(".comparison-sort").click();
    expect(page, "tbody td.number").hasText(new String[] {"1,5", "2", "10,25"});
    expect(page, ".comparison-count").hasText("3 Einträge");
  }

  @Test
  void tablesWorkUnderATagThatBrowsersRefuse(@TempDir Path other) {
    Game chinese =
        Game.in(other)
            .write("wiki.yml", "lang: zh-CHS")
            .write("registries/tools.yml", "axe: {weight: 9}\nsaw: {weight: 2}\nawl: {weight: 1}");
    chinese.build();
    Page page =
        tabs.open(
            publish(chinese.site()) + "tool/index.html",
            options -> options.setViewportSize(WIDE, HEIGHT));
    page.locator("thead th").nth(1).locator(".comparison-sort").click();
    expect(page, "tbody td.number").hasText(new String[] {"1", "2", "9"});
  }

  @Test
  void aFurtherLanguageLoadsTheSharedGrammarsFormulasAndDiagrams() {
    Page page = visit("ja/guides/lore.html", WIDE);
    awaitDiagrams(page);
    expect(page, ".diagram svg").hasCount(1);
    expect(page.locator("[data-token]").first()).isVisible();
    expect(page, ".katex").isVisible();
  }

  @Test
  void aRightToLeftLanguageMirrorsAndGermanFitsANarrowPanel() {
    Page page = visit("ar/tool/axe.html", WIDE);
    assertThat(page.locator(".sidebar").boundingBox().x).isGreaterThan(WIDE / 2.0);
    assertThat(style(page, ".whole .prose", "direction")).isEqualTo("ltr");
    page.setViewportSize(288, HEIGHT);
    switchTo(page, "de");
    arriveAt(page, "Zimmeraxt");
    assertThat(number(page, "document.documentElement.scrollWidth")).isEqualTo(288);
  }
}
