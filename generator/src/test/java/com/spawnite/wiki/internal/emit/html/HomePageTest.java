package com.spawnite.wiki.internal.emit.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import com.spawnite.wiki.testing.SiteLinks;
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
    assertThat(home.select("[id=sw:kinds] > summary .remark").text())
        .matches("1 entry, and \\d+ from the engine");
  }

  @Test
  void anEnginesHomeOpensWithItsManualsFrontPage() {
    Game engine =
        Game.in(folder)
            .write("registries/traits.yml", "float: {}")
            .write("engine/index.md", "# Tide\n\nFor games at [sea](sea.md).")
            .write("engine/sea.md", "Wet.");
    engine.build();
    assertThat(Jsoup.parse(engine.output("index.html")).select(".overview").text())
        .isEqualTo("For games at sea.");
    assertThat(SiteLinks.faults(engine.site())).isEmpty();
  }

  @Test
  void aGameWithOnlyPagesIsNotBuriedUnderItsEngine() {
    Document home = home(Game.in(folder));
    assertThat(order(home)).containsExactly("overview", "sw:guides", "sw:kinds");
    assertThat(home.select("[id=sw:kinds] h2").text()).isEqualTo("From the engine");
  }
}
