package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhatsNewTest {
  @TempDir Path folder;

  @Test
  void guidesThatCameChangedOrWentAreListed() {
    Game before =
        Game.in(folder.resolve("old"))
            .write("wiki/same.md", "As\nit was.")
            .write("wiki/lore.md", "Old tales.")
            .write("wiki/gone.md", "# Farewell");
    before.build();
    Game game =
        Game.in(folder.resolve("new"))
            .write("wiki/same.md", "As it was.")
            .write("wiki/lore.md", "New tales.")
            .write("wiki/deep dive.md", "# Dive [deep]")
            .with(request -> request.baseline(before.site()));
    game.build();

    Document page = Jsoup.parse(game.output("whats-new.html"));
    assertThat(page.select(".prose").text())
        .isEqualTo(
            "1 guide added, 1 removed, 1 changed. Guides New: Dive [deep] Lore Removed: Farewell");
    assertThat(page.select(".prose li a").eachAttr("href"))
        .containsExactly("guides/deep-dive.html", "guides/lore.html");
  }

  @Test
  void anItemThatChangesAfterOneThatWentShowsItsChange() {
    Game before =
        Game.in(folder.resolve("old"))
            .write(
                "registries/things.yml",
                "a: {on: [{type: burn, n: 20}, {type: heal, n: 15}, {type: glow}]}");
    Game game =
        Game.in(folder.resolve("new"))
            .write("registries/things.yml", "a: {on: [{type: heal, n: 20}, {type: glow}]}")
            .with(request -> request.baseline(before.folder()));
    game.build();

    assertThat(Jsoup.parse(game.output("whats-new.html")).select(".prose li li").eachText())
        .containsExactly("on.0: removed (was {type: burn, n: 20})", "on.0.n: 15 → 20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Deals :value{damage} damage", "See :value[thing:a]{damage}", "::map", "::entries[thing]",
        "[[thing:a]] and ![[a.png]]", "<b>x</b> &amp; ==y== %%z%% `code` *em*", "Ends in ^block",
            "Ends in {#id}"
      })
  void aDescriptionIsShownAsTyped(String description) {
    Game before =
        Game.in(folder.resolve("old")).write("registries/things.yml", "a: {description: x}");
    String record = "{description: " + Json.compact(description) + "}\n";
    Game game =
        Game.in(folder.resolve("new"))
            .write("registries/things.yml", "a: " + record + "b: " + record)
            .with(request -> request.baseline(before.folder()));
    game.build();

    assertThat(Jsoup.parse(game.output("whats-new.html")).select(".prose").text())
        .contains("x → " + description, "— " + description);
  }
}
