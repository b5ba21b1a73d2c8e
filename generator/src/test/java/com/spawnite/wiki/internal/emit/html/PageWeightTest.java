package com.spawnite.wiki.internal.emit.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageWeightTest {
  @TempDir Path folder;

  @Test
  void noPageGrowsWithTheSiteAndEveryListCanBeReadToItsEnd() {
    Game small = gameOf(410);
    Game large = gameOf(820);

    for (String page :
        List.of(
            "index.html",
            "item/index.html",
            "item/n0005.html",
            "place/hub.html",
            "guides/index.html",
            "guides/n0200.html",
            "tags/all.html")) {
      assertThat(large.output(page).length())
          .as(page)
          .isLessThan(small.output(page).length() + 200);
    }
    assertThat(large.output("item/n0005.html").length()).isLessThan(5_000);
    assertThat(large.output("lists/of/place/hub~list/mentions-5.html")).contains("n0820.html");
    assertThat(large.output("guides/n0200.html")).doesNotContain(folder.toString());
  }

  /** Every item links to one hub, and every guide mentions it and has one tag. */
  private Game gameOf(int count) {
    Game game = Game.in(folder.resolve("game" + count));
    StringBuilder dump =
        new StringBuilder("{\"entries\": [{\"kind\": \"place\", \"name\": \"hub\"}");
    for (int i = 1; i <= count; i++) {
      String name = "n" + Integer.toString(10_000 + i).substring(1);
      dump.append(",{\"kind\": \"item\", \"name\": \"")
          .append(name)
          .append("\", \"links\": [\"place:hub\"]}");
      game.write("wiki/" + name + ".md", "---\ntags: [all]\n---\nAt [[place:hub]].\n");
    }
    game.write("registries/wiki.json", dump + "]}").build();
    return game;
  }
}
