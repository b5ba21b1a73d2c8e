package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  @TempDir Path folder;

  private static List<String> lines(List<Problem> problems) {
    return problems.stream().map(problem -> problem.place() + " " + problem.code()).toList();
  }

  @Test
  void oneRunReportsEverySortOfFaultWithItsPlaceAndAHint() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "titel: Meadow")
            .write("registries/items.yml", "rope: {}")
            .write("wiki/item/dagger.md", "Gone.")
            .write(
                "wiki/index.mdx",
                "[a](b.md)\n\n[c](#d)\n\n![e](f.png)\n\n<script>g</script>\n\n<Chart />");
    assertThat(lines(game.problems()))
        .containsExactly(
            "wiki.yml:1:1 unknown-setting",
            "wiki/index.mdx:1:1 broken-link",
            "wiki/index.mdx:3:1 broken-anchor",
            "wiki/index.mdx:5:1 missing-image",
            "wiki/index.mdx:7:1 dropped-html",
            "wiki/index.mdx:9:1 unknown-component",
            "wiki/item/dagger.md orphan-page");
    assertThat(game.check().problems()).noneMatch(problem -> problem.hint().isBlank());
  }

  @Test
  void aLeftoverPageDoesNotCountAsCoverage() {
    Game game =
        Game.in(folder)
            .write("registries/items.yml", "rope: {description: Ties.}\nlamp: {}\nmap: {}")
            .write("wiki/item/lamp.md", "---\ndescription: Shines.\n---")
            .write("wiki/item/dagger.md", "Gone.");
    assertThat(game.check().coverage()).containsExactly(new CheckResult.Coverage("item", 3, 1, 2));
  }

  @Test
  void aStrictCheckFailsOnTheWarningsThatAreNotSilenced() {
    Game game =
        Game.in(folder)
            .write("registries/items.yml", "rope: {}")
            .write("wiki/index.md", "[a](b.md) ![c](d.png)")
            .write("wiki.yml", "silence: [broken-link]");
    assertThat(game.check().succeeded()).isTrue();
    assertThat(game.with(request -> request.strict(true)).check().succeeded()).isFalse();
    assertThat(game.problems()).extracting(Problem::code).containsExactly("missing-image");
    assertThat(game.write("wiki.yml", "silence: [broken-link, missing-image]").check().succeeded())
        .isTrue();
  }

  @Test
  void eachOfThousandsOfBrokenLinksGetsItsOwnNearestName() {
    int count = 3000;
    StringBuilder items = new StringBuilder();
    StringBuilder page = new StringBuilder();
    for (int i = 0; i < count; i++) {
      items.append("lantern").append(i).append(": {}\n");
      page.append("[[lantren").append(i).append("]]\n");
    }
    List<Problem> problems =
        Game.in(folder)
            .write("registries/items.yml", items.toString())
            .write("wiki/index.md", page.toString())
            .problems();
    assertThat(problems)
        .hasSize(count)
        .allMatch(
            problem ->
                problem
                    .hint()
                    .equals("did you mean [[lantern" + (problem.place().line() - 1) + "]]?"));
  }

  @Test
  void aPageOneBytePastTheLimitIsNamedAndTheLimitCanBeRaised() {
    String atTheLimit = "words\n".repeat(1 << 18).substring(0, 1 << 20);
    Game game =
        Game.in(folder)
            .write("wiki.yml", "limits: {pageMegabytes: 1}")
            .write("wiki/big.md", atTheLimit);
    assertThat(game.problems()).isEmpty();
    assertThat(game.write("wiki/big.md", atTheLimit + "!").problems())
        .map(problem -> problem.place() + ": " + problem.message() + "; " + problem.hint())
        .containsExactly(
            "wiki/big.md: the page is larger than 1 MB; make it smaller, or raise limits.pageMegabytes in wiki.yml");
    assertThat(game.write("wiki.yml", "limits: {pageMegabytes: 2}").problems()).isEmpty();
  }

  @Test
  void nestingPastTheLimitFailsWithItsLine() {
    Game game = Game.in(folder).write("wiki/deep.md", "Top\n\n" + ">".repeat(100) + " core");
    game.build();
    CheckResult result = game.write("wiki/deep.md", "Top\n\n" + ">".repeat(101) + " core").check();
    assertThat(result.succeeded()).isFalse();
    assertThat(lines(result.problems())).containsExactly("wiki/deep.md:3:101 limit-exceeded");
  }
}
