package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Problem;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontMatterTest {
  private static Page withFrontMatter(String yaml) {
    return md("---\n" + yaml + "\n---\nBody.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.10", "No", "2031-03-01", "007", "1e3", "true", "0x1F", "12:30", "C#"})
  void aTitleIsShownAsTyped(String title) {
    for (String others : List.of("", "\ntags: [a]")) {
      Page page = withFrontMatter("title: " + title + others);
      assertThat(page.title()).isEqualTo(title);
      assertThat(page.problems()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Quest: The Lost Bell", "[WIP] Sword", "[WIP]", "`use` key", "@gold", "*Star*"})
  void aTitleThatNeedsQuotesIsKeptWithAWarning(String title) {
    Page page = withFrontMatter("draft: true\ntitle: " + title + "\ntags:\n  - quest");
    assertThat(page.title()).isEqualTo(title);
    assertThat(page.frontMatter().draft()).isTrue();
    assertThat(page.frontMatter().tags()).containsExactly("quest");
    assertThat(html(page)).isEqualTo("<p>Body.</p>");
    assertThat(problems(page))
        .containsExactly(
            "3 invalid-front-matter: the value of title needs quotes to be valid YAML");
    assertThat(page.problems().get(0).hint()).isEqualTo("write title: \"" + title + "\"");
  }

  @Test
  void yamlAndTomlGiveTheSameKeys() {
    FrontMatter expected =
        new FrontMatter(
            "Bell",
            "It rings.",
            true,
            List.of("chime"),
            List.of("a", "b"),
            2.5,
            "B",
            true,
            null,
            null,
            List.of(),
            Map.of());
    assertThat(
            withFrontMatter(
                    """
                    title: 'Bell'
                    description: >
                      It
                      rings.
                    draft: yes
                    aliases: chime
                    tags: [a, "#b"]
                    other: {x: 1}
                    sidebar:
                      order: 2.5
                      label: B
                      hidden: true""")
                .frontMatter())
        .isEqualTo(expected);
    assertThat(
            md("""
                +++
                title = "Bell"
                description = "It rings."
                draft = true
                aliases = ["chime"]
                tags = ["a", "b"]
                [sidebar]
                order = 2.5
                label = "B"
                hidden = true
                +++
                """)
                .frontMatter())
        .isEqualTo(expected);
  }

  @Test
  void aValueOfTheWrongTypeIsReportedAtItsLine() {
    assertThat(problems(withFrontMatter("title: A\ndraft: maybe\nsidebar:\n  order: first")))
        .containsExactly(
            "3 unclear-hiding: draft is neither true nor false: maybe",
            "5 invalid-front-matter: sidebar.order is not a number: first");
  }

  @Test
  void brokenFrontMatterIsNeverShownAndADraftStaysOne() {
    Page page = withFrontMatter("title: A\ndraft: true # for now\nbad: [1,\n\tworse");
    assertThat(page.title()).isEqualTo("A");
    assertThat(page.frontMatter().draft()).isTrue();
    assertThat(html(page)).isEqualTo("<p>Body.</p>");
    assertThat(page.problems()).extracting(Problem::code).containsExactly("invalid-front-matter");
  }

  @Test
  void proseBetweenTwoRulesIsNoFrontMatter() {
    assertThat(html(md("---\n\nOnce upon a time\n\n---\nEnd")))
        .isEqualTo("<hr><p>Once upon a time</p><hr><p>End</p>");
    assertThat(html(md("---\n---\nEnd"))).isEqualTo("<p>End</p>");
    assertThat(md("\n--- \ntitle: A\n---").title()).isEqualTo("A");
  }

  @Property(seed = "5", tries = 400)
  void aTitleOfAnyFormLeavesTheBodyAndTheDraftFlagIntact(
      @ForAll
          @StringLength(min = 1, max = 8)
          @net.jqwik.api.constraints.Chars({
            'a', '1', ' ', ':', '#', '"', '\'', '-', '.', ',', '[', ']', '~', '\\', 'é'
          })
          String value) {
    Page page = withFrontMatter("draft: true\ntitle: " + value);
    assertThat(page.frontMatter().draft()).isTrue();
    assertThat(html(page)).isEqualTo("<p>Body.</p>");
  }

  @Test
  void aRepeatedKeyKeepsTheFirstWithAWarning() {
    Page page = withFrontMatter("title: Sword\ntitle: Axe");
    assertThat(page.title()).isEqualTo("Sword");
    assertThat(problems(page))
        .containsExactly("3 duplicate-key: \"title\" is written twice here, and the first is kept");
  }
}
