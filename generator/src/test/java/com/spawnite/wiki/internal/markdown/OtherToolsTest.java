package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.mdx;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The syntax that manuals bring from MkDocs, VitePress, Docusaurus, Jekyll and GitHub. */
class OtherToolsTest {
  private static final String DISPLAY = "<p><span class=\"formula formula-display\">";

  @Test
  void formulasKeepEveryCharacter() {
    Page page =
        md(
            "Does $a*b*c$, $`\\$<b>`$.\n\n$$ (b)_{min} + \\{c\\}_{max} \\; 5\\% $$\n\n```math\nx^2\n```");
    assertThat(html(page))
        .isEqualTo(
            "<p>Does <span class=\"formula\">a*b*c</span>, "
                + "<span class=\"formula\">\\$&lt;b&gt;</span>.</p>"
                + DISPLAY
                + "(b)_{min} + \\{c\\}_{max} \\; 5\\%</span></p>"
                + DISPLAY
                + "x^2</span></p>");
    assertThat(page.hasFormula()).isTrue();
    assertThat(md("$5 or `$x$`").hasFormula()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It costs $5 or $10.",
        "$5-$10",
        "5$ or 6$",
        "$HOME/$USER",
        "${a}${b}",
        "$$ or $$$",
        "mod:fire:big a::bug::b 10:100:1 :nonesuch:",
        "{player} {hp=3} {{ x }} {:?} {:.2} is {#fff}",
        "^[a-z]+$ or x^[i]",
        "== Melee"
      })
  void whatOnlyLooksLikeSyntaxStaysText(String text) {
    assertThat(html(md(text))).isEqualTo("<p>" + text + "</p>");
    assertThat(md(text).problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$a$ $$b$$",
        "a :warning: b",
        "a {: .b}",
        "a {.b}",
        "a^[b c]",
        "*[a]: b",
        "{% if a %}",
        "{{#include a}}",
        "{{% a %}}",
        "{!a.md!}",
        "::include[a]",
        "--8<-- 'a'",
        "<<< @/a",
        "{width=2}"
      })
  void escapedTextIsNeverSyntax(String text) {
    Page page = md(MarkdownText.escape(text) + "\n\n*a*" + MarkdownText.escape("{width=2}"));
    assertThat(html(page)).isEqualTo("<p>" + Html.escape(text) + "</p><p><em>a</em>{width=2}</p>");
    assertThat(page.problems()).isEmpty();
  }

  @Test
  void attributeListsAreApplied() {
    Page page =
        md(
            "Save.\n{: .notice #s}\n\n![map](m.png){ width=\"20\" onload=a() }\n\n[Go](a.md){ .md-button }\n\n## B {: #c .d }");
    assertThat(html(page))
        .isEqualTo(
            "<p id=\"s\" class=\"notice\">Save.</p><p><img src=\"m.png\" alt=\"map\" width=\"20\"></p>"
                + "<p><a class=\"link-button\" href=\"a.md\">Go</a></p><h2 id=\"c\">B</h2>");
    assertThat(problems(page)).containsExactly("4 dropped-html: dropped the attribute onload");
  }

  @Test
  void abbreviationsGetTooltips() {
    assertThat(html(md("DPS, DPS cap, DPSes, `DPS`\n\n*[DPS]: Damage <1 s\n*[DPS cap]: Most")))
        .isEqualTo(
            "<p><abbr title=\"Damage &lt;1 s\">DPS</abbr>, <abbr title=\"Most\">DPS cap</abbr>,"
                + " DPSes, <code>DPS</code></p>");
  }

  @Test
  void emojiCodesAreDrawnAndKeepGitHubsAnchors() {
    assertThat(html(md("## :warning: Lava\n\n:+1::thumbsup:")))
        .isEqualTo("<h2 id=\"warning-lava\">⚠️ Lava</h2><p>👍👍</p>");
  }

  @Test
  void anElementCanAskForMarkdown() {
    assertThat(html(md("<div markdown=\"1\">\n| Tier |\n| --- |\n| 1 |\n</div>\n\nAfter")))
        .startsWith("<div><div class=\"table-scroll\"")
        .endsWith("</table></div></div><p>After</p>");
  }

  @Test
  void codeGroupsAndTabsKeepTheirLabels() {
    String group =
        "::: code-group\n\n```sh:no-line-numbers [Windows]\na\n```\n\n```sh [Linux]\nb\n```\n\n:::\n\n";
    assertThat(html(md(group + "::: tabs\n== Melee\nSwing.\n== Ranged\n\nShoot.\n:::\n\nAfter")))
        .startsWith(
            "<div class=\"tabs\">" + Components.TAB + "Windows</p><figure class=\"code\"><pre>")
        .contains(Components.TAB + "Linux</p>")
        .endsWith(
            "</div><div class=\"tabs\">"
                + Components.TAB
                + "Melee</p><p>Swing.</p></section>"
                + Components.TAB
                + "Ranged</p><p>Shoot.</p></section></div><p>After</p>");
  }

  @Test
  void docusaurusTabsHaveLabelsAndADefault() {
    String open = "<section class=\"tab\" data-open><p class=\"tab-label\">";
    assertThat(
            html(
                mdx(
                    """
        <Tabs defaultValue="b" values={[{label:'Apple', value:'a'},{label:'Banana', value:'b'}]}>
        <TabItem value="a">one</TabItem>
        <TabItem value="b">two</TabItem>
        </Tabs>

        <Tabs>
        <TabItem value="x" label="X">three</TabItem>
        <TabItem value="y" label="Y" default>four</TabItem>
        </Tabs>
        """)))
        .contains(Components.TAB + "Apple<", open + "Banana<", Components.TAB + "X<", open + "Y<");
  }

  @Test
  void markerCommentsMarkLinesAndAreHidden() {
    assertThat(
            html(
                md(
                    """
        ```java del={7}
        // highlight-next-line
        a
        b // [!code highlight]
        c
          //highlight-start
        d
        e
          //highlight-end
        f // [!code --]
        g
        ```
        """)))
        .contains("data-marks=\"1,2,4,5\" data-removed=\"7,6\">a\nb\nc\nd\ne\nf\ng\n<");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rust,no_run", "rust:no-line-numbers", "rust:line-numbers=2", "{ .rust }"})
  void optionsAreNoPartOfALanguage(String info) {
    assertThat(html(md("```" + info + "\na\n```"))).contains("class=\"language-rust\"");
  }

  @Test
  void boldWorksBesideCjkPunctuation() {
    assertThat(html(md("**警告：**竜。これは**「炎の剣」**です。**화염검(Flame)**을")))
        .isEqualTo(
            "<p><strong>警告：</strong>竜。これは<strong>「炎の剣」</strong>です。"
                + "<strong>화염검(Flame)</strong>을</p>");
  }

  @Test
  void aLinkStandsWhereAFrameWas() {
    assertThat(html(md("<iframe src=\"https://video.example/1\" title=\"Boss fight\"></iframe>")))
        .isEqualTo("<a class=\"link-button\" href=\"https://video.example/1\">Boss fight</a>");
    assertThat(html(md("<iframe src=\"javascript:a()\"></iframe>"))).isEmpty();
  }

  @Test
  void componentsWorkOutsideMdx() {
    Page page =
        md("A <Badge type=\"tip\">new</Badge> <Item>\n\n<Clip src=\"a.webm\">A glide</Clip>");
    assertThat(html(page))
        .isEqualTo(
            "<p>A <span class=\"badge badge-tip\">new</span> &lt;Item&gt;</p><p>A glide</p>");
    assertThat(problems(page)).singleElement().asString().startsWith("3 unknown-component");
  }

  @Test
  void aFootnoteCanBeWrittenInPlace() {
    assertThat(html(md("It floods.^[Cross *in* [summer](a.md).]")))
        .startsWith("<p>It floods.<sup class=\"footnote-ref\"")
        .contains("<li id=\"fn-1\"><p>Cross <em>in</em> <a href=\"a.md\">summer</a>.</p>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<<< @/code/Door.java#open",
        "```java\n{{#include ../Door.java}}\n```",
        "{% include note.md %}",
        "{% if a %}b{% endif %}",
        "{{< youtube a >}}",
        "<!--@include: ./a.md-->",
        "{!a.md!}",
        "{:toc}"
      })
  void whatIsNotReadIsReported(String text) {
    assertThat(problems(md("A\n\n" + text)))
        .singleElement()
        .asString()
        .startsWith("3 unsupported-syntax");
    assertThat(md("`" + text.replace("```", "").replace("\n", " ") + "`").problems()).isEmpty();
  }

  @Test
  void aGitHubWikiPutsTheLabelFirst() {
    String text = "[[how to fish|Fishing#Bait]] [[images/rod.png|alt=A rod, width=2]] [[Home]]";
    assertThat(
            html(
                new PageParser(Widgets.ALL)
                    .parse(
                        new PageInput(
                            "a.md",
                            text,
                            Set.of(PageInput.Quirk.LABEL_FIRST),
                            Limits.DEFAULT,
                            Messages.ENGLISH))))
        .isEqualTo(
            "<p>«wiki Fishing;Bait;how to fish» «embed images/rod.png;;A rod» «wiki Home;;»</p>");
  }
}
