package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargePageIT {
  private static final int LIMIT = 10 << 20;
  private static final String CHAPTER =
      """
      ## Chapter {n}

      The *wolf* guards the `gate`, and [runs](#chapter-{n}) when the bell rings at dusk over the hill.
      Nobody has seen it eat, though the miller swears that it once carried off a sack of flour.

      - one thing
      - another

      """;

  @TempDir Path folder;

  private Cli.Run build() {
    return Cli.run(
        new ProcessBuilder(Cli.command(List.of("-Xmx512m"), "build")).directory(folder.toFile()));
  }

  @Test
  void aPageAtTheLimitBuildsInASmallHeapAndOneByteMoreIsNamed() {
    StringBuilder page = new StringBuilder();
    for (int i = 0; page.length() < LIMIT - 2 * CHAPTER.length(); i++) {
      page.append(CHAPTER.replace("{n}", String.valueOf(i)));
    }
    page.append("The end").append(".".repeat(LIMIT - page.length()));
    Game game = Game.in(folder).write("wiki/saga.md", page.toString());
    Cli.Run atTheLimit = build();
    assertThat(atTheLimit.status()).as(atTheLimit.err()).isZero();
    assertThat(game.output("guides/saga.html").contains("<p>The end.")).isTrue();

    game.write("wiki/saga.md", page + ".");
    Cli.Run past = build();
    assertThat(past.status()).isEqualTo(1);
    assertThat(past.err())
        .contains("wiki/saga.md: error: the page is larger than 10 MB", "limits.pageMegabytes");
  }
}
