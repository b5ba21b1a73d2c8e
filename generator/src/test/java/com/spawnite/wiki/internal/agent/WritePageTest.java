package com.spawnite.wiki.internal.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WritePageTest {
  @TempDir Path folder;
  private Game game;
  private WikiTools tools;

  @BeforeEach
  void start() {
    game = Game.meadow(folder);
    tools = new WikiTools(game.request());
  }

  @Test
  void repliesWithThePathAndOnlyThatPagesProblems() {
    game.write("wiki/other.md", "[gone](gone.md)");

    assertThat(tools.writePage("item", "sword", "Sharp.\n\nSee [it](potoin.md).\n"))
        .startsWith("{\"path\":\"wiki/item/sword.md\",\"problems\":[{\"code\":\"broken-link\"")
        .contains("\"line\":3")
        .doesNotContain("gone");
    assertThat(game.folder().resolve("wiki/item/sword.md"))
        .hasContent("Sharp.\n\nSee [it](potoin.md).\n");
  }

  @Test
  void keepsEveryEarlierText() {
    game.write("wiki/index.md", "first");

    assertThat(tools.writePage(null, null, "second"))
        .contains("\"earlierText\":\".spawnite/history/index.1.md\"");
    tools.writePage(null, null, "third");
    assertThat(tools.writePage(null, null, "third")).doesNotContain("earlierText");

    assertThat(game.folder().resolve(".spawnite/history/index.1.md")).hasContent("first");
    assertThat(game.folder().resolve(".spawnite/history/index.2.md")).hasContent("second");
    assertThat(game.folder().resolve("wiki/index.md")).hasContent("third");
    assertThat(Game.snapshot(game.folder().resolve("wiki")).keySet())
        .noneMatch(path -> path.contains(".tmp"));
  }

  @Test
  void leavesThePageWhereItsEarlierTextCannotBeKept() {
    game.write("wiki/index.md", "first").write(".spawnite", "a file in the way");

    assertThatThrownBy(() -> tools.writePage(null, null, "second"))
        .hasMessageContaining("cannot be written");
    assertThat(game.folder().resolve("wiki/index.md")).hasContent("first");
  }

  @Test
  void writesToTheFileThatAlreadyIsThePageThoughItIsADraft() {
    game.write("wiki/items/heart-stone.mdx", "---\ndraft: true\n---\nSoon.");

    assertThat(tools.writePage("item", "heartStone", "Warm."))
        .contains("\"path\":\"wiki/items/heart-stone.mdx\"");
    assertThat(game.folder().resolve("wiki/item/heartStone.md")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../escape", "..", "a/b", "con", "index", "剣", ".hidden", "a#b"})
  void anyNameGetsAPageUnderWikiThatIsFoundAgain(String name) {
    game.write("registries/quests.json", Json.compact(Map.of(name, Map.of())));

    assertThat(tools.writePage("quest", name, "A long road."))
        .startsWith("{\"path\":\"wiki/quest/");
    assertThat(Game.snapshot(game.folder().resolve("wiki/quest"))).hasSize(1);
    assertThat(tools.read("quest:" + name, 1)).contains("A long road.");
  }

  @Test
  void refusesWhatIsNotAGamesEntry() {
    Map<String, String> before = Game.digests(folder);

    assertThatThrownBy(() -> tools.writePage("item", "swrod", "x"))
        .isInstanceOfSatisfying(
            ProblemException.class,
            e -> assertThat(e.problem().hint()).isEqualTo("did you mean \"item:sword\"?"));
    assertThatThrownBy(() -> tools.writePage("..", "x", "x")).hasMessage("there is no such kind");
    assertThatThrownBy(() -> tools.writePage("behaviour", "stats", "x"))
        .hasMessageContaining("is the engine's");
    assertThatThrownBy(() -> tools.writePage("item", null, "x"))
        .hasMessageStartingWith("A kind needs a name.");
    assertThatThrownBy(() -> tools.writePage(null, "sword", "x"))
        .hasMessageStartingWith("A name needs its kind.");
    assertThatThrownBy(() -> tools.writePage("item", "potion", " "))
        .hasMessageStartingWith("markdown is empty");
    assertThat(Game.digests(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "wiki/scene,elsewhere",
    "wiki/scene,game/src",
    "wiki/scene/lobby.md,game/src/roll.ts",
    "wiki/scene/lobby.md,elsewhere/new.md",
    ".spawnite,elsewhere"
  })
  void refusesASymbolicLinkThatLeadsOut(String link, String target) throws IOException {
    Files.createDirectories(folder.resolve("elsewhere"));
    if (link.equals(".spawnite")) {
      game.write("wiki/scene/lobby.md", "earlier");
    }
    Path file = game.folder().resolve(link);
    Files.createDirectories(file.getParent());
    Files.createSymbolicLink(file, folder.resolve(target));
    Map<String, String> before = Game.digests(folder);

    assertThatThrownBy(() -> tools.writePage("scene", "lobby", "x"))
        .hasMessageStartingWith("this would land outside");
    assertThat(Game.digests(folder)).isEqualTo(before);
  }
}
