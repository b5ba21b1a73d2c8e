package com.spawnite.wiki.internal.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WikiToolsTest {
  @TempDir Path folder;
  private Game game;
  private WikiTools tools;

  @BeforeEach
  void start() {
    game = Game.meadow(folder);
    tools = new WikiTools(game.request());
  }

  @Test
  void readsAPageByAnyOfItsNames() {
    for (String path :
        List.of(
            "item/potion",
            "item:potion",
            "/item/potion/",
            "item/potion.html",
            "item/potion.md",
            "../item/potion.md",
            "potion.md",
            "Item/Potion")) {
      assertThat(tools.read(path, 1)).as(path).startsWith("# Potion\n");
    }
    assertThat(tools.read("../index.md", 1)).isEqualTo(tools.read("index", 1));
    assertThatThrownBy(() -> tools.read("health.md", 1))
        .as("a trait and a behaviour")
        .hasMessageStartingWith("There is no page");
    assertThat(tools.read("item", 1)).startsWith("# Items\n");
    assertThat(tools.read("index", 1)).contains("Collect three coins", "## Kinds");
    assertThat(tools.read("../engine/engine/behaviours/stats.md", 1)).startsWith("# Stats\n");
    assertThat(tools.read("wiki/behaviour/roll.md", 1)).startsWith("---\ntitle: Roll\n");
  }

  @Test
  void readsOneSection() {
    assertThat(tools.read("engine/behaviours/stats#the-formula", 1))
        .isEqualTo("## The formula\n\nAdd each flat modifier to the base.\n");
    assertThat(tools.read("/engine/world/#systems", 1))
        .contains("### Phases")
        .doesNotContain("Entities");
  }

  @Test
  void saysWhatToReadInstead() {
    assertThatThrownBy(() -> tools.read("item/potoin", 1))
        .hasMessageContaining("Did you mean \"item/potion\"?");
    assertThatThrownBy(() -> tools.read("engine/world#system", 1))
        .hasMessageContaining("#systems, #phases, #entities");
    assertThatThrownBy(() -> tools.read("src/roll.ts", 1))
        .hasMessageStartingWith("There is no page");
    assertThatThrownBy(() -> tools.read("index", 2)).hasMessageContaining("this reply has 1 page");
  }

  @Test
  void everyPathThatIsListedOrFoundCanBeRead() {
    game.write("wiki/a.md", "The file.")
        .write("wiki/a/index.md", "The folder.")
        .write("wiki/剣 #1.md", "## 回復 health\n\nx");
    String replies = tools.list(null, 1) + tools.search("health", null, 1);

    List<String> paths =
        Pattern.compile("\"path\":\"([^\"]*)\"")
            .matcher(replies)
            .results()
            .map(path -> path.group(1))
            .toList();
    assertThat(paths)
        .contains(
            "index", "item/potion", "engine/behaviours/inventory", "guides/a", "guides/a/index");
    assertThat(paths).allSatisfy(path -> assertThat(tools.read(path, 1)).startsWith("#"));
    assertThat(tools.read("guides/a/index", 1)).contains("The folder.");
  }

  @Test
  void scopeKeepsTheGamesOrTheEngines() {
    assertThat(tools.search("formula", "engine", 1))
        .contains("engine/behaviours/stats#the-formula")
        .doesNotContain("item/potion");
    assertThat(tools.search("formula", "game", 1))
        .contains("item/potion")
        .doesNotContain("engine/");
    assertThat(tools.list("engine", 1)).contains("engine/world").doesNotContain("item/potion");
    assertThat(tools.list("game", 1)).contains("item/potion").doesNotContain("engine/world");
  }

  @Test
  void searchNamesTheBestResultMarksGuessesAndComesInPages() {
    game.write("wiki/log.md", "# Potion log\n\n" + "## Day\n\nA heron.\n\n".repeat(11));

    assertThat(tools.search("potion", null, 1))
        .contains("\"best\":\"item/potion\"")
        .doesNotContain("\"guess\"");
    assertThat(tools.search("potoin log", null, 1))
        .contains("\"best\":\"guides/log\"", "\"guess\":true");
    assertThat(tools.search("heron", null, 1))
        .contains("\"sectionCount\":11", "page=2")
        .doesNotContain("#day-10");
    assertThat(tools.search("heron", null, 2)).contains("#day-10").doesNotContain("page=3");
    assertThatThrownBy(() -> tools.search("heron", null, 3)).hasMessageContaining("no page 3");
  }

  @Test
  void repliesReflectTheFilesAsTheyAreNow() throws InterruptedException {
    // Files that are not brand new let the first load be kept, which is the case to test.
    Thread.sleep(50);
    assertThat(tools.search("gleaming", null, 1)).contains("Nothing matches");
    game.write("wiki/item/sword.md", "A gleaming blade.");
    assertThat(tools.search("gleaming", null, 1)).contains("item/sword");

    game.write("registries/items.json", "{ broken");
    assertThatThrownBy(() -> tools.read("index", 1))
        .hasMessageContaining("registries/items.json:1");
    assertThat(tools.check(1)).contains("\"code\":\"syntax-error\"");
    game.write("registries/items.json", "{\"axe\": {}}");
    assertThat(tools.check(1))
        .contains("{\"kind\":\"item\",\"name\":\"axe\"}")
        .doesNotContain("syntax-error");
  }

  @Test
  void aLongTextComesWholeInPages() {
    String text = "A line of text.\n".repeat(2000) + "🔥".repeat(30_001);
    game.write("wiki/long.md", text);

    StringBuilder read = new StringBuilder();
    for (int page = 1; read.length() < text.length(); page++) {
      String reply = tools.read("wiki/long.md", page);
      assertThat(reply.length()).isLessThan(Paging.LENGTH + 100);
      read.append(
          new String(
              reply.substring(0, reply.lastIndexOf("\n[Page " + page)).getBytes(UTF_8), UTF_8));
    }
    assertThat(read.toString()).isEqualTo(text);
  }

  @Test
  void anEntryThatNoPageHoldsIsShortenedAndSaysSo() {
    game.write(
        "registries/terrains.json",
        Json.compact(Map.of("alps", Map.of("heights", Collections.nCopies(30_000, 1)))));

    assertThat(tools.readGameWiki(null, "terrain", 1))
        .contains("\"name\":\"alps\"", "Too long for this reply: properties")
        .hasSizeLessThan(1000);
  }
}
