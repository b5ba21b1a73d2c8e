package com.spawnite.wiki.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The packaged sample, with its wiki docked beside it. */
class AshleyArenaIT {
  private static final Path SAMPLE = Repository.path("samples/ashley-arena");

  @RegisterExtension final Tabs tabs = new Tabs();

  @Test
  void panelAndGameSelectInEachOther() throws IOException {
    String jar = SAMPLE.resolve("target/ashley-arena.jar").toString();
    Serving game = tabs.closeLast(new Serving(List.of(Cli.java(), "-jar", jar, SAMPLE.toString())));
    String host = game.address();
    tabs.allow(game.address());
    Page page = tabs.open(host);
    FrameLocator panel = page.frameLocator("iframe");

    // The host may ask at once, while the panel is still loading.
    page.locator("#roster").getByText("Wolf #5").click();
    panel.locator("main[data-entry='entity:wolf']").waitFor();

    assertThat(panel.locator("li.picked[data-entity='5'] .values").first()).isVisible();
    panel.locator("[data-entity='6'] [role=button]").click();
    assertThat(page.locator("#status")).hasText("Selected: Wolf #6");
    assertThat(page.locator("#roster [aria-pressed=true]")).hasText("Wolf #6");
    assertThat(panel.locator("spawnite-problems")).hasCount(0);

    Locator splitter = page.locator("[role=separator]");
    splitter.hover();
    page.mouse().down();
    page.mouse().move(100, 400);
    page.mouse().up();
    assertThat(page.locator("iframe").boundingBox().width).isEqualTo(560);
    splitter.press("Home");
    splitter.press("ArrowRight");
    assertThat(page.locator("iframe").boundingBox().width).isEqualTo(288);
  }

  @Test
  void buildListsTheEnginesPartsWithNoGameRunning() throws IOException {
    Path site = SAMPLE.resolve("target/dist/wiki");

    assertThat(Files.readAllLines(site.resolve("wiki.json")))
        .anySatisfy(
            line ->
                assertThat(line)
                    .contains(
                        "system/chase.html",
                        "\"position\",\"relation\":\"reads\"",
                        "\"fallen\",\"relation\":\"skips\""))
        .anySatisfy(line -> assertThat(line).contains("entity/golem.html", "\"damage\":14"))
        .anySatisfy(
            line ->
                assertThat(line).contains("quest/mop-up.html", "\"slime\",\"relation\":\"hunts\""));
    assertThat(Files.readString(site.resolve("entity/knight.html")).replaceAll("<[^>]*>", ""))
        .contains("The knight has 160 health");
  }
}
