package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IncludesTest {
  @TempDir Path folder;
  private final PageParser parser = new PageParser(Widgets.ALL);
  private Game game;

  @BeforeEach
  void writeFiles() {
    game =
        Game.in(folder.resolve("game"))
            .write(
                "src/Door.java",
                """
                \uFEFFclass Door {
                  // #region open
                  void open() {
                    // region inner
                    creak();
                    // endregion
                  }
                  // #endregion open
                  // #region endless
                }
                """
                    .replace("\n", "\r\n"))
            .write("parts/note.md", "---\ntitle: No\n---\n## Step\n\n::include[./deep.md]\n")
            .write("parts/deep.md", "Mind *it*. {% if a %}\n")
            .write("parts/loop.md", "::include[parts/loop.md]\n")
            .write(".env", "secret");
  }

  private Page parse(String text) {
    return parser.parse(
        new PageInput("wiki/a.md", text, Set.of(), Limits.DEFAULT, Messages.ENGLISH),
        new FolderTree(game.folder()),
        new SourcePath("wiki/page.md"),
        file -> false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "::include[src/Door.java]{region=open}",
        "::include[../src/Door.java]{lines=\"3,5,7\"}",
        "- > ::include[src/Door.java]{region=open}",
        "--8<-- \"src/Door.java:open\"",
        "```java\n--8<-- \"src/Door.java:open\"\n```",
        "--8<--\nsrc/Door.java:3:3,5:5,7:7\n--8<--"
      })
  void aPartOfAFileIsShownAsCode(String text) {
    Page page = parse(text);
    assertThat(html(page))
        .contains("class=\"language-java\">void open() {\n  creak();\n}\n</code>");
    assertThat(Pages.source(page.markdown())).contains("creak();");
    assertThat(page.problems()).isEmpty();
    assertThat(page.includes())
        .extracting(Page.Included::path)
        .containsExactly(new SourcePath("src/Door.java"));
  }

  @Test
  void markdownBecomesPartOfThePageAndLinesStayTrue() {
    Page page = parse("A\n\n::include[parts/note.md]\n\n::include[src/Door.java]\n\n{:toc}");
    assertThat(html(page)).startsWith("<p>A</p><h2 id=\"step\">Step</h2><p>Mind <em>it</em>.");
    assertThat(page.problems()).extracting(it -> it.place().line()).containsExactly(3, 7);
  }

  @Test
  void aChangedFileIsShownByTheNextBuild() {
    game.write("wiki/a.md", "::include[parts/late.md]");
    assertThat(game.build().problems()).extracting(it -> it.code()).contains("invalid-directive");
    for (String text : new String[] {"First words.", "Second thoughts."}) {
      game.write("parts/late.md", text).build();
      assertThat(game.output("guides/a.html")).contains("<p>" + text + "</p>");
    }
    assertThat(Game.snapshot(game.site()).keySet())
        .noneMatch(it -> it.endsWith(".md.txt") || it.contains("katex"));
  }

  @Test
  void aParserThatKeptAFileReadsItAgainOnceItChanges() {
    for (String code : new String[] {"first();", "andThen();"}) {
      game.write("a.js", "// #region r\n" + code + "\n// #endregion");
      assertThat(html(parse("::include[a.js]{region=r}"))).contains(code);
    }
  }

  @Test
  void theLimitCountsThePartsThatAPageTakes() {
    game.write("big.txt", "small\n" + "x".repeat(3 << 20));
    assertThat(parse("::include[big.txt]{lines=1}\n\n".repeat(5)).problems()).isEmpty();
    assertThat(problems(parse("::include[big.txt]{lines=2}\n\n".repeat(4))))
        .singleElement()
        .asString()
        .startsWith("7 limit-exceeded");
  }

  @Test
  void aBundleCarriesWhatItsManualIncludes() {
    game.write("wiki.yml", "name: doors")
        .write(
            "engine/index.md",
            "# Doors\n\n::include[src/Door.java]{region=open}\n\n::include[parts/note.md]");
    Path jar = folder.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(game.request(), jar).succeeded()).isTrue();
    Game user =
        Game.in(folder.resolve("user"))
            .write("wiki/index.md", "# Hi")
            .with(request -> request.engine(jar));
    user.build();
    assertThat(user.output("engine/index.html"))
        .contains("creak();", "Mind <em>it</em>.")
        .doesNotContain("::include");
  }

  @Test
  void aCellShowsTheWordsOfAnEmbeddedParagraph() {
    game.write("wiki/patch.1.4.md", "Ogres are *slower*. ^ogre\n\nSecond.")
        .write("wiki/a.md", "| Change |\n|---|\n| ![[patch.1.4#^ogre]] |")
        .build();
    assertThat(game.output("guides/a.html")).contains("<td>Ogres are <em>slower</em>.</td>");
  }

  @Test
  void codeAndCommentsIncludeNothing() {
    Page page =
        parse("```md\n::include[src/Door.java]\n```\n\n<!--\n--8<-- \"src/Door.java\"\n-->");
    assertThat(page.includes()).isEmpty();
    assertThat(html(page)).contains("::include[src/Door.java]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "[src/Gate.java]|there is no file", "[../../outside.txt]|there is no file",
            "[.env]|there is no file",
        "[link.txt]|there is no file", "[src/Door.java]{region=shut}|has no region",
            "[src/Door.java]{region=endless}|never ends",
        "[src/Door.java]{lines=9-11}|has no lines 9-11", "[parts/loop.md]|includes itself",
            "[]|cannot read"
      })
  void aFaultIsReportedAtItsLine(String rest, String message) throws IOException {
    Path outside = Files.writeString(folder.resolve("outside.txt"), "secret");
    Files.createSymbolicLink(game.folder().resolve("link.txt"), outside);
    Page page = parse("A\n\n::include" + rest);
    assertThat(problems(page))
        .singleElement()
        .asString()
        .startsWith("3 invalid-directive")
        .contains(message);
    assertThat(html(page)).contains("::include[").doesNotContain("secret");
  }
}
