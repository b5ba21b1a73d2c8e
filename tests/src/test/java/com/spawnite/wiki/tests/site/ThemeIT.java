package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Contrast;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.ReducedMotion;
import org.junit.jupiter.api.Test;

class ThemeIT extends ReadingOnEachHost {
  private static final String DARK = "rgb(15, 16, 20)";
  private static final String LIGHT = "rgb(255, 255, 255)";

  @Test
  void theSystemPicksTheSchemeUntilTheReaderDoes() {
    Page page = open("item:sword");
    expect(page, "html").hasCSS("background-color", DARK);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
    expect(page, "html").hasCSS("background-color", LIGHT);
    page.emulateMedia(new Page.EmulateMediaOptions().setContrast(Contrast.MORE));
    expect(page, "html").hasCSS("background-color", "rgb(0, 0, 0)");

    page.getByLabel("Colour scheme").selectOption("dark");
    go(page, "item:potion");

    expect(page, "html").hasCSS("background-color", DARK);
  }

  @Test
  void aGameSetsItsTitleLogoAccentTokensStylesAndSlots() {
    Page page = open(Sites.THEMED, "item:potion", WIDE);

    assertThat(page.title()).isEqualTo("Potion · Ember");
    assertThat(number(page, "document.querySelector('.brand [src*=logo]').naturalWidth"))
        .isPositive();
    expect(page, ".centre").hasCSS("background-color", "rgb(232, 89, 12)");
    expect(page, "html").hasCSS("background-color", "rgb(26, 16, 32)");
    expect(page, ".search input").hasCSS("border-radius", "2px");
    expect(page, "h1").hasCSS("font-size", "50px");
    expect(page, "meta[name=subject]").hasAttribute("content", "Potion");
    expect(page, ".bar a:text-is('Play')").isVisible();
    expect(page, "html").hasAttribute("data-extra", "ran");
    expect(page, "#after").hasText("Stacks of 10");
    expect(page, "footer").hasText("Made for Ember");
  }

  @Test
  void printsLightWithEveryFoldOpenAndNoControls() {
    Page page = open(Sites.MEADOW, "behaviour:roll", PANEL);
    page.evaluate(
        "addEventListener('beforeprint', () => { window.printed = document.querySelector('.whole').open; })");

    page.pdf();
    assertThat(page.evaluate("printed")).isEqualTo(true);
    expect(page, ".whole table").isHidden();

    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    expect(page, "html").hasCSS("background-color", LIGHT);
    expect(page, ":is(.bar, .sidebar, .tool, .map-copy):visible").hasCount(0);
    expect(page, ".map").hasCSS("position", "relative");
  }

  @Test
  void nothingMovesForAReaderWhoAsksSo() {
    Page page = open("item:sword");
    page.evaluate("document.querySelector('main').append(sw.ring('Waiting'))");
    expect(page, ".ring").hasCSS("animation-name", "turn");

    page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));

    expect(page, ".ring").hasCSS("animation-name", "none");
    expect(page, ".search input").hasCSS("transition-duration", "0s");
  }
}
