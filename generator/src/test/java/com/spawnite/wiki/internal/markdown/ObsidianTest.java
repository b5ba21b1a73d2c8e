package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.compact;
import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.source;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObsidianTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      value = {
        "[[My Page]] => <p>«wiki My Page;;»</p>",
        "[[ Page#A heading | a `label` ]] => <p>«wiki Page;A heading;a label»</p>",
        "[[#^block]] [[item:potion]] => <p>«wiki ;^block;» «wiki item:potion;;»</p>",
        "![[map.png|300x200]] => «block map.png;;300x200»",
        "See ![[a.png|A map|300]] => <p>See «embed a.png;;A map|300»</p>",
        "`[[code]]` \\[[no]] [[]] => <p><code>[[code]]</code> [[no]] [[]]</p>",
        "==a *b*== 这是==重点==内容 => <p><mark>a <em>b</em></mark> 这是<mark>重点</mark>内容</p>"
      })
  void inlines(String text, String expected) {
    assertThat(html(md(text))).isEqualTo(expected);
  }

  @Test
  void aLinkWhoseLabelIsInBracketsIsNoWikilink() {
    assertThat(html(md("[[1]](a.md)"))).isEqualTo("<p><a href=\"a.md\">[1]</a></p>");
  }

  @Test
  void doubledPercentSignsInOneSentenceAreNotAlwaysAComment() {
    assertThat(html(md("50%% faster, 20%% weaker"))).isEqualTo("<p>50%% faster, 20%% weaker</p>");
    assertThat(html(md("Write %% as `%%`"))).isEqualTo("<p>Write %% as <code>%%</code></p>");
    assertThat(html(md("Deals 5%%was `6`%% damage"))).isEqualTo("<p>Deals 5 damage</p>");
  }

  @Test
  void aFormulaKeepsItsExactText() {
    assertThat(html(md("$$\na_1 *b* \\\\ c\n$$\n\n$$\n\nCosts $$ too")))
        .isEqualTo(
            "<p><span class=\"formula formula-display\">a_1 *b* \\\\ c</span></p><p>$$</p><p>Costs $$ too</p>");
  }

  @Test
  void anImageTakesASize() {
    assertThat(html(md("![A map|300x20](m.png)")))
        .isEqualTo("<p><img src=\"m.png\" alt=\"A map\" width=\"300\" height=\"20\"></p>");
  }

  @Test
  void aCommentInsideAParagraphLeavesItWhole() {
    assertThat(html(md("a %% x\n- y\n%% b\n\nc\n\n%% z %%"))).isEqualTo("<p>a  b</p><p>c</p>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Type %% to start.\n\nKept\n\n```mermaid\n%% note\n```",
        "Type `%%` or `<!--`.\n\nKept %% x %% <!-- y -->",
        "| a |\n|-|\n| %% |\n\nKept\n\nA comment starts with %%.",
        "Type %% to start.\n\nKept\n\nOr `%%` it.",
        "Type %% to start.\n\nKept\n\n~~~mermaid\n%% note\n~~~",
        "Type <!-- to start.\n\nKept\n\n<!-- y -->"
      })
  void aMentionOfACommentsOpenerHidesNothing(String text) {
    assertThat(html(md(text))).contains("<p>Kept");
  }

  @Test
  void aBlockIdNamesItsParagraphOrTheBlockAbove() {
    Page page = md("One. ^first\n\n- a\n- b ^item\n\n^list\n\nEnd");
    assertThat(compact(page.section("^first"))).isEqualTo("<p id=\"^first\">One.</p>");
    assertThat(compact(page.section("^item"))).isEqualTo("<span id=\"^item\">b</span>");
    assertThat(compact(page.section("^list"))).startsWith("<ul><li>a</li>").doesNotContain("End");
    assertThat(source(page.markdownSection("^first")).strip()).isEqualTo("One. ^first");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a %% secret %% b",
        "a <!-- secret -- too --> b",
        "a\n\n%%\nsecret\n\n# secret\n```\n%%\n\nb",
        "- a\n  %% secret\n\nsecret %% b",
        "a\n<!--\nsecret\n\nsecret\n-->\nb",
        "<div>a <!-- secret\n\nsecret --> b</div>",
        "a ![<!-- secret -->](x.png) b",
        "| a |\n|-|\n| b | %% secret %% |",
        "a %% secret\n\n- secret\n\nsecret %% b",
        "a <!-- secret\n\n# secret\n\nsecret --> b",
        "a\n\nb\n\n<!-- secret"
      })
  void aCommentReachesNeitherHtmlNorTextNorMarkdown(String text) {
    for (Page page : List.of(md(text), Pages.mdx(text), Pages.parse(text, false, true))) {
      assertThat(html(page)).doesNotContain("secret");
      assertThat(source(page.markdown())).doesNotContain("secret").contains("a", "b");
      assertThat(page.sections()).extracting(Page.Section::text).containsExactly("a b");
    }
  }
}
