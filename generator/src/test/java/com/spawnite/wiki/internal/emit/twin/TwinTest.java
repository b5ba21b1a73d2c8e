package com.spawnite.wiki.internal.emit.twin;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwinTest {
  @TempDir Path folder;

  @Test
  void anEntrysTwinHoldsItsFactsProseLinksAndMap() {
    Game game = Game.meadow(folder);
    game.build();

    assertThat(game.output("item/potion.md"))
        .startsWith("# Potion\n\nHeals at once.\n\n- Entry: `item:potion`, the game's\n")
        .contains(
            "goes well with a [sword](sword.md).", "[items](index.md", "[overview](../index.md)")
        .contains("  \"maxStack\": 10,\n")
        .contains("- Changes\n  - [Health](../trait/health.md) `trait:health`\n")
        .contains("## Map\n\n```mermaid\nflowchart LR\n")
        .endsWith("```\n");
    assertThat(game.output("item/sword.md"))
        .contains("- Page: `wiki/item/sword.md`, not written yet")
        .contains("## Mentioned in\n\n- [Potion](potion.md)\n");
    assertThat(game.output("machine/round.md")).contains("```mermaid\nstateDiagram-v2\n");
  }

  @Test
  void anEngineEntrysOpeningKeepsTheValuesThatItQuotes() {
    Game engine =
        Game.in(folder)
            .write(
                "registries/traits.yml", "float: { wiki: /engine/float/, fields: { lift: 1.5 } }")
            .write("engine/float.md", "It lifts :value[trait:float]{lift} times its weight.");
    engine.build();
    assertThat(engine.output("trait/float.md")).contains("It lifts 1.5 times its weight.");
  }

  @Test
  void aManualsPageIsItsOwnTwin() throws IOException {
    Game game = Game.meadow(folder);
    game.build();

    assertThat(game.output("engine/world.md"))
        .isEqualTo(Files.readString(folder.resolve("engine/engine/world.md")));
    assertThat(game.site().resolve("engine/behaviours/inventory/index.md")).doesNotExist();
  }

  @Test
  void llmsTextListsEveryTwinAndEveryLinkResolves() {
    Game game =
        Game.meadow(folder)
            .write("wiki/How To/First Steps.md", "See [[item:heartStone]] and [[World]].\n");
    game.build();

    Set<Path> twins = new TreeSet<>();
    Game.snapshot(game.site()).keySet().stream()
        .filter(path -> path.matches(".*\\.mdx?"))
        .forEach(path -> twins.add(game.site().resolve(path)));
    assertThat(twins).hasSizeGreaterThan(60);
    assertThat(links(game.site().resolve("llms.txt"))).containsAll(twins);
    for (Path twin : twins) {
      if (!twin.startsWith(game.site().resolve("engine"))) {
        assertThat(links(twin)).as("the links of %s", twin).isSubsetOf(twins);
      }
    }
  }

  @Test
  void liveValuesBecomePlainMarkdown() {
    Game game =
        Game.meadow(folder)
            .write(
                "wiki/shop.md",
                """
                It stacks to :value[item:potion]{maxStack}. <!-- a secret -->

                > ::entries[item]{where="equip.slot=hand" columns="equip.slot"}

                ::map[item:sword]

                `:value[item:potion]{maxStack}`
                """);
    game.build();

    assertThat(game.output("guides/shop.md"))
        .contains("It stacks to [10](../item/potion.md).")
        .contains(
            "> | Item | equip.slot |\n> | --- | --- |\n> | [Sword](../item/sword.md) | hand |\n")
        .contains("\n```mermaid\nflowchart LR\n", "`:value[item:potion]{maxStack}`")
        .doesNotContain("secret", "::map");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>alert(1)</script>",
        "[a](javascript:b) ![c](d)",
        "*a* _b_ ~~c~~ `d` snake_case",
        "# a #",
        "- a",
        "1. a",
        "12) a",
        "> a",
        "---",
        "a | b \\",
        "&amp; & &#35;",
        "```",
        "+",
        "[[a]]"
      })
  void usersTextStaysText(String text) {
    Page page =
        new PageParser(Widgets.ALL)
            .parse(
                new PageInput(
                    "t",
                    "x\n\n" + MarkdownText.escape(text) + "\n",
                    Set.of(),
                    Limits.DEFAULT,
                    Messages.ENGLISH));

    assertThat(page.holes()).isEmpty();
    assertThat(page.sections())
        .singleElement()
        .satisfies(
            only ->
                assertThat(only.text().replace('\n', ' ').strip())
                    .matches("x +" + Pattern.quote(text)));
  }

  private static List<Path> links(Path file) {
    try {
      return Pattern.compile("\\]\\(([^)#]+)")
          .matcher(Files.readString(file))
          .results()
          .map(link -> file.resolveSibling(Percent.decode(link.group(1))).normalize())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
