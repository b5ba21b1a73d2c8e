package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SpawniteGame;
import com.spawnite.wiki.tests.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnginePackageIT extends ReadingOnEachHost {
  @Test
  void aReaderWalksFromAnEntryIntoTheEnginesManual(@TempDir Path folder) {
    Game game = SpawniteGame.in(folder);
    assertThat(Cli.run(folder, "build", "--strict").status()).isZero();
    Page page = tabs.open(publish(game.site()) + "stat/speed.html", options -> {});

    expect(page, ".excerpt").hasText("A stat is a base and its modifiers.");
    page.getByText("Read more").click();
    expect(page, ".whole [data-token=keyword]").hasText("const");
    expect(page, ".whole a:text-is('installing')")
        .hasAttribute("href", "https://create.spawnite.com/learn/install/");
    expect(page, ".whole p a:text-is('The formula')").hasAttribute("href", "#the-formula");
    page.locator(".whole a:text-is('the world')").click();
    arriveAt(page, "The world");

    page.goBack();
    expect(page, ".whole #timing").isVisible();
  }
}
