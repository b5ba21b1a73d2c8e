package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A rule that hides, and is not understood, stops the build. */
class HidingRulesTest {
  @TempDir Path folder;

  private Game game() {
    return Game.in(folder)
        .write("registries/cheats.json", "[{name: 'a', hidden: true, meta: {secret: 1}}]")
        .write("wiki/secret_notes/plan.md", "x");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
          kinds: {cheat: {audiance: developers}} → unclear-hiding
          kinds: {cheat: {fields: {audience: developers}}} → unclear-hiding
          kind: {cheat: {omit: [meta]}} → unclear-hiding
          exlude: [wiki/secret_notes] → unclear-hiding
          {exclude: [], exclude: [wiki/secret_notes]} → unclear-hiding
          kinds: {cheats: {audience: developers}} → unclear-hiding
          kinds: {spell: {audience: developers}} → unknown-entry
          kinds: {cheat: {audience: developer}} → invalid-setting
          kinds: {cheat: {audience: }} → invalid-setting
          kinds: {cheat: {where: !hidden }} → invalid-setting
          kinds: {cheat: {where: "{{ not hiden }}"}} → unclear-hiding
          kinds: {cheat: {where: "{{ not meta.secrt }}"}} → unclear-hiding
          kinds: {cheat: {from: {where: "{{ not Hidden }}"}}} → unclear-hiding
          kinds: {cheat: {set: {out: "{{ not hiden }}"}, where: out}} → unclear-hiding
          kinds: {cheat: {where: "{{ not unreleased }}"}} → missing-field
          kinds: {cheat: {omit: [meta.secrets]}} → unclear-hiding
          exclude: [wiki/secret-notes/**] → unclear-hiding
          exclude: [secret_notes/plan] → unclear-hiding
          exclude: ["**/*.MD"] → unclear-hiding
          exclude: [wiki/spoilers/**] → missing-file
          """)
  void aSettingThatHidesNothingIsReported(String settings, String code) {
    assertThat(game().write("wiki.yml", settings).problems())
        .extracting(Problem::code)
        .containsExactly(code);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---\naudience: developer\n---",
        "---\ndraft: soon\n---",
        "---\ndarft: true\n---",
        "---\naudiance: developers\n---",
        "---\npublished: flase\n---",
        "---\ndraft: false\ndraft: true\n---",
        "---\ndraft: true\n",
        "draft: true\n",
        "# A\n\n---\ndraft: true\n---"
      })
  void unclearFrontMatterStopsTheBuild(String head) {
    Game game = Game.in(folder).write("wiki/a.md", head + "\nText");
    assertThat(game.tryBuild().problems())
        .extracting(Problem::code)
        .containsExactly("unclear-hiding");
    assertThat(game.site().resolve("guides")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "craft: true",
        "drift: true",
        "publisher: Acme",
        "published: 2024-01-05",
        "draft: 0"
      })
  void otherFrontMatterHidesNothing(String line) {
    BuildResult result = Game.in(folder).write("wiki/a.md", "---\n" + line + "\n---\nText").build();
    assertThat(result.problems()).isEmpty();
    assertThat(result.pages()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "mkdocs.yml,'draft_docs: |\n  a.md',docs/sub/a.md",
    "mkdocs.yml,'exclude_docs: |\n  *.md\n  !/index.md',docs/a.md",
    "docs/_category_.json,{},docs/_partial.md",
    "docusaurus.config.js,x,docs/_parts/a.mdx",
    "docs/_config.yml,'exclude: [notes]',docs/notes/a.md",
    "docs/_config.yml,title: x,docs/_drafts/a.md"
  })
  void anotherToolsWayToWithholdAPageIsHonoured(String config, String text, String page) {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "pages: docs")
            .write(config, text)
            .write("docs/index.md", "Home")
            .write(page, "x");
    assertThat(game.wiki().pages())
        .extracting(node -> node.path().value())
        .containsExactly("docs/index.md");
  }

  @Test
  void aManualsPageForPlayersIsPublished() {
    Game game =
        Game.in(folder)
            .write("engine/index.md", "# Manual")
            .write("engine/p.md", "---\naudience: players\n---\nControls");
    game.with(request -> request.audience("players")).build();
    assertThat(game.output("engine/p.html")).contains("Controls");
  }
}
