package com.spawnite.wiki.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTreeTest {
  @TempDir Path temp;

  @Test
  void aFileAddedDuringAListingIsListedOrMakesItStale() {
    for (int round = 0; round < 20; round++) {
      Game game = Game.in(temp.resolve("game" + round));
      for (int i = 0; i < 100; i++) {
        game.write("page" + i + ".md", "");
      }
      FileStamps seen = new FileStamps();
      FolderTree tree = new FolderTree(game.folder(), "", seen);
      CompletableFuture<Game> saved = CompletableFuture.supplyAsync(() -> game.write("new.md", ""));
      int listed = tree.children(SourcePath.ROOT, new Problems()).size();
      saved.join();
      assertThat(listed == 101 || !seen.stillHold()).as("round %d", round).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wiki", "registries", "wiki.yml"})
  void aLinkOutOfTheGameIsReportedAlsoAtItsTop(String name) throws IOException {
    Game game = Game.in(temp.resolve("game")).write("src/models.json", "{rock: {}}");
    Game outside =
        Game.in(temp.resolve("vault"))
            .write("wiki/a.md", "A.")
            .write("registries/items.json", "{}")
            .write("wiki.yml", "title: A");
    Files.createSymbolicLink(game.folder().resolve(name), outside.folder().resolve(name));
    assertThat(game.problems())
        .singleElement()
        .asString()
        .startsWith(name + ": warning: this symbolic link leads out of the game's folder");
  }

  @Test
  void aPageInAnotherCodePageIsAnError() {
    Game game =
        Game.in(temp)
            .write("wiki/ru.md", "Острый меч.".getBytes(Charset.forName("windows-1251")))
            .write("wiki/fr.md", "Épée déjà usée.".getBytes(Charset.forName("windows-1252")))
            .write("wiki/utf8.md", "Острый меч \uFFFD.");
    assertThat(game.problems())
        .singleElement()
        .asString()
        .startsWith("wiki/ru.md:1: error: this is neither UTF-8");
  }
}
