package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayersIT extends Reading {
  private static final String HOSTILE = "<img src=x onerror=alert(1)> **b** [a](b) :value{dps}";

  @TempDir static Path folder;
  private static Game game;

  @BeforeAll
  static void build() {
    game =
        Game.in(folder)
            .write(
                "wiki.yml",
                """
                audience: players
                kinds:
                  gun:
                    properties: {dps: {label: Damage, better: higher}}
                    groupBy: era
                    template: "Says {{ properties.motto }}"
                    links: [{at: beats.*.gun, kind: gun, relation: beats, show: [beats.*.by]}]
                """)
            .write(
                "registries/guns.yml",
                """
                bow: {dps: 3, era: Old, motto: "%s"}
                rifle: {dps: 30, era: New, beats: [{gun: bow, by: 27}, {gun: sling, by: 29}]}
                sling: {dps: 1, era: Old}
                """
                    .formatted(HOSTILE));
    game.build();
  }

  @Test
  void aPlayerFindsTheBestGunAndItsPageKeepsValuesAsText() throws IOException {
    Page page = tabs.open(tabs.serve(game.site()) + "index.html");
    assertThat(new AxeBuilder(page).analyze().getViolations()).isEmpty();
    page.locator(".welcome-search").click();
    expect(page, ".search input").isFocused();
    page.locator(".kinds a").click();
    arriveAt(page, "Guns 3");
    page.locator("thead").getByText("Damage").click();
    expect(page, "tbody th").hasText(new String[] {"Rifle", "Bow", "Sling"});
    assertThat(new AxeBuilder(page).analyze().getViolations()).isEmpty();

    page.locator("tbody").getByText("Rifle").click();
    arriveAt(page, "Rifle");
    page.locator(".related thead").getByText("By").click();
    page.locator(".related thead").getByText("By").click();
    expect(page, ".related tbody th").hasText(new String[] {"Sling", "Bow"});
    assertThat(new AxeBuilder(page).analyze().getViolations()).isEmpty();
    page.locator(".related tbody").getByText("Bow").click();
    expect(page, ".prose").hasText("Says " + HOSTILE);
  }

  @Test
  void theGalleryOpensByKeyboardWithoutScripts() {
    Page page =
        tabs.open(
            publish(game.site()) + "gun/index.html",
            options -> options.setJavaScriptEnabled(false));
    expect(page, ".as-gallery").isHidden();
    page.locator(".views :checked").press("ArrowLeft");

    expect(page, ".as-table").isHidden();
    expect(page, ".gallery-title").hasText(new String[] {"Old", "New"});
  }
}
