package com.spawnite.wiki.internal.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import com.spawnite.wiki.problem.Problem;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Input on which a quadratic or recursive parser would never finish. The timeout only guards
 * against a hang: each case needs a few seconds at most.
 */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PathologicalTest {
  private static final int TIMES = 60_000;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[a](",
        "[a](<",
        "[a](b \"",
        "[ (](",
        "[a]",
        "[[a",
        "[^a",
        "![[a]]",
        "*a ",
        "a* ",
        "*a_ ",
        "a**b c* ",
        "~~a ~",
        "``a`",
        "<a ",
        "<a b='<a c=\"' d=\"' ",
        "<A b={",
        "<A b={`",
        "<!--",
        "<?",
        "{/*",
        "{'",
        "%% a %%",
        "%% `",
        "1%% ",
        "$$\n",
        "$$\na $$\n",
        "$a ",
        "$`",
        "^[a ",
        "{: ",
        "{% a",
        ":a",
        "*[a]: b\na\n",
        "--8<--\na\n",
        "::include[a]\n",
        "<div markdown ",
        "[![a](b)](c)",
        "&a",
        "www._",
        "a@",
        "http://a_b.c_d/",
        "http://a.b/)",
        ":value[",
        ":value{",
        "* ",
        "-",
        "# a\n",
        "a\n=\n",
        "a\n|-|-|\n",
        "a|b\n-|-\n\n",
        "- a\n",
        "[a]: b\n",
        "[^a]: b[^a]\n",
        "<A b={\n",
        "import {\n\n",
        "<script>\n",
        "<b>a</b>\n",
        "<div>\n<!-- a -->\n",
        ":::a\n:::\n",
        "a <!--\n\n",
        "<svg></svg",
        "\\",
        "`a` ",
        "a\n"
      })
  void repeatedSyntaxYieldsAPage(String unit) {
    String text = "[x]: y\n\n" + unit.repeat(TIMES) + "\n\n-->\n\nThe end.";
    for (Page page : List.of(Pages.md(text), Pages.mdx(text))) {
      assertThat(Pages.source(page.markdown())).endsWith("The end.");
    }
  }

  static Stream<Named<IntFunction<String>>> nestings() {
    return Stream.of(
        Named.of("quotes", depth -> ">".repeat(depth) + " core"),
        Named.of("lists", depth -> "- ".repeat(depth) + "core"),
        Named.of("lists in quotes", depth -> "> ".repeat(depth - 50) + "1. ".repeat(50) + "core"),
        Named.of("asides", depth -> ":::note\n".repeat(depth) + "core"),
        Named.of("tags", depth -> "<div>".repeat(depth) + "core"),
        Named.of("brackets", depth -> "[a ".repeat(depth) + "core" + "]".repeat(depth)),
        Named.of("emphasis", depth -> "*a ".repeat(depth) + "core" + " a*".repeat(depth)));
  }

  @ParameterizedTest
  @MethodSource("nestings")
  void nestingPastTheLimitIsReportedOnceAndLosesNoText(IntFunction<String> nested) {
    assertThat(Pages.md(nested.apply(100)).problems()).isEmpty();
    for (int depth : new int[] {101, 20_000}) {
      Page page = Pages.md(nested.apply(depth));
      assertThat(page.problems()).extracting(Problem::code).containsExactly("limit-exceeded");
      assertThat(page.problems().get(0).message()).endsWith("nested more than 100 deep");
      assertThat(page.sections().get(0).text()).contains("core");
    }
  }

  @Test
  void theLimitCanBeRaised() {
    Limits raised = new Limits(10, 300, 1, 1, 1, 1, 1);
    Page page =
        new PageParser(Widgets.ALL)
            .parse(
                new PageInput(
                    "page.md", ">".repeat(300) + " a", Set.of(), raised, Messages.ENGLISH));
    assertThat(page.problems()).isEmpty();
    assertThat(Pages.html(page)).startsWith("<blockquote>".repeat(300) + "<p>a</p>");
  }

  @Test
  void aMailboxWithVeryManyLabelsIsStillALink() {
    assertThat(Pages.html(Pages.md("<a@b" + ".c".repeat(TIMES) + ">")))
        .startsWith("<p><a href=\"mailto:a@b.c");
  }

  @Test
  void aLongTitleIsStillALinks() {
    String title = "t\\\"".repeat(TIMES);
    assertThat(Pages.html(Pages.md("[a](b \"" + title + "\")")))
        .startsWith("<p><a href=\"b\" title=");
  }

  @Test
  void aWideHeaderOverShortRowsMakesNoPageOfQuadraticSize() {
    String text = "|a".repeat(2000) + "\n" + "|-".repeat(2000) + "\n" + "b\n".repeat(2000);
    assertThat(Pages.fill(Pages.md(text).body()).length()).isLessThan(100 * text.length());
  }
}
