package com.spawnite.wiki.internal.emit.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderPageTest {
  @TempDir Path folder;

  @Test
  void aFolderWithoutAnIndexLeadsOnToItsFirstPage() {
    Game game =
        Game.in(folder).write("wiki/lore/ages.md", "Old.").write("wiki/lore/war.md", "Long.");
    game.build();

    String page = game.output("guides/lore/index.html");
    assertThat(page).contains("<nav class=\"turn\"");
    assertThat(page.substring(page.indexOf("<nav class=\"turn\"")))
        .contains("Next", "ages.html")
        .doesNotContain("war.html");
  }
}
