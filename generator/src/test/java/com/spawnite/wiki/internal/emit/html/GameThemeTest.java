package com.spawnite.wiki.internal.emit.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.internal.view.theme.Colour;
import com.spawnite.wiki.internal.view.theme.Tokens;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameThemeTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"#000000", "#ffffff", "#ffff00", "#0000ff", "#777777", "#f5a524", "#e8590c"})
  void anyAccentIsReadableInEveryScheme(String accent) {
    Tokens tokens =
        new Tokens(
            Game.in(folder)
                .write("wiki.yml", "accent: '" + accent + "'")
                .write("wiki/index.md", "Hi")
                .wiki()
                .settings());

    for (String scheme : Tokens.SCHEMES) {
      Map<String, String> values = tokens.in(scheme);
      for (String ground : List.of("background", "surface", "surface-raised", "accent-soft")) {
        for (String ink : List.of("accent-text", "text", "text-muted")) {
          assertThat(contrast(values, ink, ground))
              .as("%s on %s, %s", ink, ground, scheme)
              .isGreaterThanOrEqualTo(4.5);
        }
      }
      assertThat(contrast(values, "on-accent", "accent-fill")).isGreaterThanOrEqualTo(4.5);
      assertThat(contrast(values, "accent", "background")).isGreaterThanOrEqualTo(3);
    }
  }

  @Test
  void aTokenMustExistAndBeOneValue() {
    Game game =
        Game.in(folder)
            .write("wiki/index.md", "Hi")
            .write(
                "wiki.yml",
                "theme:\n  tokens:\n    bg: red\n    dark: { radius: '0} body { display: none' }");

    assertThat(game.problems())
        .extracting(problem -> problem.place().line() + " " + problem.message())
        .containsExactly(
            "3 the theme has no token \"bg\"", "4 the token \"radius\" is not one CSS value");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{% if %}", "{{ page.titel }}", "{{ entry.name }}", "{% include 'wiki.yml' %}"})
  void aFaultySlotIsReportedByFileAndNothingIsWritten(String template) {
    Game game =
        Game.in(folder)
            .write("wiki/index.md", "Hi")
            .write("wiki.yml", "theme: { slots: { footer: foot.peb } }")
            .write("foot.peb", "<p>\n" + template);

    BuildResult result = game.tryBuild();

    assertThat(result.succeeded()).isFalse();
    assertThat(result.problems())
        .singleElement()
        .asString()
        .contains("foot.peb", "the slot footer");
    assertThat(game.site().resolve("index.html")).doesNotExist();
  }

  @Test
  void aSlotComputesWithFractions() {
    Game game =
        Game.in(folder)
            .write("registries/items.json", "{rope: {weight: 1.50, drops: [{chance: 0.25}]}}")
            .write("wiki.yml", "theme: { slots: { afterEntry: note.peb } }")
            .write(
                "note.peb",
                "{% set own = entry.properties %}[{{ own.weight }} {{ own.weight * 3 }} {{ own.drops[0].chance > 0 }}]");
    game.build();
    assertThat(game.output("item/rope.html")).contains("[1.50 4.5 true]");
  }

  private static double contrast(Map<String, String> values, String ink, String ground) {
    return Colour.parse(values.get(ink)).contrast(Colour.parse(values.get(ground)));
  }
}
