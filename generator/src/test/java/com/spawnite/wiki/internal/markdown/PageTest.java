package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.compact;
import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.mdx;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static com.spawnite.wiki.internal.markdown.Pages.source;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a page knows of itself: its title, anchors, opening, sections and Markdown. */
class PageTest {
  @Test
  void aLeadingHeadingIsTheTitleAndIsNotShownTwice() {
    Page page = md("<!-- draft -->\n# The *Lost* `Bell`\n\nIt rings.");
    assertThat(page.title()).isEqualTo("The Lost Bell");
    assertThat(page.titleAnchor()).isEqualTo("the-lost-bell");
    assertThat(html(page)).isEqualTo("<p>It rings.</p>");
    assertThat(source(page.markdown())).isEqualTo("It rings.");
    assertThat(compact(page.section("the-lost-bell"))).isEqualTo("<p>It rings.</p>");
    assertThat(md("Bell\n====\nIt rings.").title()).isEqualTo("Bell");
    assertThat(md("Words.\n# Later").title()).isNull();
  }

  @Test
  void aHeadingStaysUnlessItRepeatsTheFrontMattersTitle() {
    assertThat(html(md("---\ntitle: Bell\n---\n# Bell"))).isEmpty();
    assertThat(html(md("---\ntitle: Bell\n---\n# Lore"))).isEqualTo("<h1 id=\"lore\">Lore</h1>");
  }

  @Test
  void anchorsAreGitHubs() {
    Page page =
        md(
            """
            ## 回復量
            ## The `use.effects[]` list
            ## Drops
            ## Drops
            ## 🔥 Burn
            ## ???
            ## Properties
            ## Drops 1
            ## [Ünï](x.md) & snake_case
            """);
    assertThat(page.anchors())
        .containsExactly(
            "回復量",
            "the-useeffects-list",
            "drops",
            "drops-1",
            "-burn",
            "section",
            "properties",
            "drops-1-1",
            "ünï--snake_case");
    assertThat(page.sections().stream().skip(1).map(Page.Section::anchor))
        .containsExactlyElementsOf(page.anchors());
  }

  @Test
  void aChosenIdWinsOverAMadeUpOneAndIsNeverTheSites() {
    Page page = md("## Drops\n## Loot {#drops}\n## Again {#drops}\n## Map {: #sw:map }\n## {x}");
    assertThat(page.anchors()).containsExactly("drops-1", "drops", "again", "map", "x");
    assertThat(page.sections().get(2).heading()).isEqualTo("Loot");
    assertThat(problems(page))
        .containsExactly(
            "3 duplicate-id: the id 'drops' is already used on this page",
            "4 duplicate-id: the id 'sw:map' starts with 'sw:', as only the site's own may");
  }

  @Test
  void theOpeningIsTheFirstParagraphOfProse() {
    Page page =
        md(
            "[![ci](ci.svg)](ci)\n\n> quoted\n\n:::note\nAside\n:::\n\nA [**bell**](b.md)\n& `x`.\n\nMore.");
    assertThat(compact(page.opening()))
        .isEqualTo("<p>A <a href=\"b.md\"><strong>bell</strong></a>&amp; <code>x</code>.</p>");
    assertThat(PlainText.of(page.opening())).isEqualTo("A bell & x.");
    assertThat(md("- only a list").opening().isEmpty()).isTrue();
    assertThat(PlainText.of(md("Heals :value{heal} points.").opening(), value -> "25"))
        .isEqualTo("Heals 25 points.");
  }

  @Test
  void aSectionRunsToTheNextHeadingOfItsLevelOrHigher() {
    Page page = md("Top\n## A\n[a](a.md)\n### B\nb\n\n> ## In\n> quote\n\nafter\n## C\nc\n");
    assertThat(compact(page.section("a")))
        .startsWith("<h2 id=\"a\">A</h2><p><a href=\"a.md\">a</a></p><h3 id=\"b\">")
        .endsWith("</blockquote><p>after</p>");
    assertThat(compact(page.section("in"))).isEqualTo("<h2 id=\"in\">In</h2><p>quote</p>");
    assertThat(source(page.markdownSection("a")))
        .isEqualTo("## A\n[a](«a.md»)\n### B\nb\n\n> ## In\n> quote\n\nafter\n");
    assertThat(source(page.markdownSection("c"))).isEqualTo("## C\nc\n");
    assertThat(page.section("none")).isNull();
  }

  @Test
  void sectionsHoldWordsAndCodeButNoDiagram() {
    Page page =
        md(
            """
            Top[^1] <b>1 &lt; 2</b><br>next
            ## A
            | x | [[wand|y]] |
            |-|-|
            ```js
            a < b
            ```
            ```mermaid
            graph TD
            ```
            [^1]: Note.
            """);
    assertThat(page.sections().stream().map(Page.Section::text))
        .containsExactly("Top 1 < 2 next", "x y a < b Note.");
  }

  @Test
  void theMarkdownHasHolesForDestinationsAndNoComments() {
    Page page =
        mdx(
            """
            ---
            title: T
            ---
            import X from './x';

            > [a](<my page.md> "T") {/* c */}![b][pic] `[c](d)`
            > <img src="e.png"/> [[F]] :value{g}

            <!-- secret

            more -->

            ::map

            [pic]: b.png
            """);
    assertThat(source(page.markdown()))
        .isEqualTo(
            """
            > [a](«my page.md» "T") ![b][pic] `[c](d)`
            > <img src="«e.png»"/> «wiki F;;» «value ;g»

            «map »

            [pic]: «b.png»
            """);
  }

  @Test
  void aHoleKnowsItsIndexLineAndColumn() {
    Page page = md("---\ntitle: T\n---\n- one\n  > two [a](a.md)\n  > `b`\n\n| \\| [c](c) |\n|-|");
    assertThat(page.holes().stream().map(hole -> hole.index() + " " + hole.place()))
        .containsExactly("0 page.md:5:9", "1 page.md:6:5", "2 page.md:8:6");
  }
}
