package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhatsNewTest {
  @TempDir Path folder;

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
