package com.spawnite.wiki.internal.view.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongTablesTest {
  private Game game;

  @BeforeEach
  void build(@TempDir Path folder) {
    String rows =
        IntStream.range(0, 250).mapToObj(i -> "i" + i + "," + i + "\n").collect(joining());
    game =
        Game.in(folder)
            .write("registries/gems.csv", "name,price\n" + rows)
            .write("wiki/a.md", "::entries[gem]{sort=-price}")
            .write("wiki/deep/b.md", "::entries[gem]{where=\"price>=0\" sort=-price}")
            .write("wiki/c.md", "::entries[gem]{sort=-price columns=name}")
            .write("wiki/d.md", "::entries[gem]");
    game.build();
  }

  @Test
  void tablesWithTheSameRowsAndColumnsShareTheirFiles() {
    assertThat(filesWithRows())
        .containsExactly(
            "gem/index.all-2.html",
            "gem/index.all.js",
            "guides/a.table0-2.html",
            "guides/a.table0.js",
            "guides/c.table0-2.html",
            "guides/c.table0.js");
    assertThat(game.output("guides/deep/b.html"))
        .contains("gem/i249.html", "gem/i50.html", "guides/a.table0.js", "guides/a.table0-2.html")
        .doesNotContain("gem/i49.html");
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @Test
  void oneTwinHasEveryRowAndTheOthersLinkToIt() {
    assertThat(game.output("guides/a.md")).contains("gem/i0.md");
    assertThat(game.output("guides/deep/b.md"))
        .contains("gem/i50.md", "\n\n[All 250 entries](../a.md)")
        .doesNotContain("gem/i49.md");
  }

  private List<String> filesWithRows() {
    return Game.snapshot(game.site().resolve("lists/tables")).entrySet().stream()
        .filter(file -> new String(file.getValue(), UTF_8).matches("(?s).*gem/i\\d+\\.html.*"))
        .map(Map.Entry::getKey)
        .toList();
  }
}
