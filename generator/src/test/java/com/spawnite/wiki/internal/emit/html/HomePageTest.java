package com.spawnite.wiki.internal.emit.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomePageTest {
  @TempDir Path folder;

  private Document home(Game game) {
    game.write("wiki/index.md", "Welcome.").write("wiki/combat.md", "Hit it.");
    game.with(request -> request.engine(Repository.path("tests/fixtures/meadow/engine"))).build();
    return Jsoup.parse(game.output("index.html"));
  }

  private static List<String> order(Document home) {
    return home.select(".overview, [id=sw:kinds], [id=sw:guides]").stream()
        .map(part -> part.hasClass("overview") ? "overview" : part.id())
        .toList();
  }

  @Test
  void aGamesEntriesComeFirst() {
    Document home = home(Game.in(folder).write("registries/items.json", "{rope: {}}"));
    assertThat(order(home)).containsExactly("sw:kinds", "sw:guides", "overview");
  }

  @Test
  void aGameWithOnlyPagesIsNotBuriedUnderItsEngine() {
    Document home = home(Game.in(folder));
    assertThat(order(home)).containsExactly("overview", "sw:guides", "sw:kinds");
    assertThat(home.select("[id=sw:kinds] h2").text()).isEqualTo("From the engine");
  }
}
