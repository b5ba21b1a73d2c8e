package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.mdx;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.text.Html;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MdxTest {
  @Test
  void bracesAndGenericsAreTextInBothFormats() {
    String sentence =
        "Deals {damage} to a List<Enemy> when hp <5. Give <Name> a Set<Card> or <name>.";
    for (Page page : List.of(md(sentence), mdx(sentence))) {
      assertThat(html(page)).isEqualTo("<p>" + Html.escape(sentence) + "</p>");
      assertThat(page.problems()).isEmpty();
    }
  }

  @Test
  void statementsAndCommentsAreDroppedButSentencesStay() {
    Page page =
        mdx(
            """
            import {
              A,
            } from 'a'
            import './b.css';
            export const text = `
            ~~~js

            }`;

            export function f() {

              return <p>it's</p>;
            }

            {/* a

            comment */}
            import the model from Blender's menu.

            export it{" "}again {/* soon */}
            """);
    assertThat(html(page))
        .isEqualTo("<p>import the model from Blender's menu.</p><p>export it again </p>");
  }

  @Test
  void indentedContentIsMarkdown() {
    Page page =
        mdx(
            """
            <Steps>
            1. Pick:
               <Tabs syncKey="os">
               \t<TabItem label="A &amp; B">One *line*</TabItem>
               \t<TabItem
               \t\tlabel={'C'}
               \t\ticon={{ a: '>' }}
               \t>
               \t\t```sh
               \t\tif x
               \t\t\ty
               \t\t```
               \t\t- item
               \t</TabItem>
               </Tabs>
            </Steps>
            After
            """);
    assertThat(html(page))
        .isEqualTo(
            "<div class=\"steps\"><ol><li>Pick:<div class=\"tabs\" data-sync=\"os\">"
                + "<section class=\"tab\"><p class=\"tab-label\">A &amp; B</p><p>One <em>line</em></p></section>"
                + "<section class=\"tab\"><p class=\"tab-label\">C</p><figure class=\"code\"><pre>"
                + "<code class=\"language-sh\">if x\n\ty\n</code></pre></figure><ul><li>item</li></ul></section>"
                + "</div></li></ol></div><p>After</p>");
    assertThat(page.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "<Aside type='tip' title='T'>a⏎b</Aside> => <div class='aside aside-tip' role='note'><p class='aside-title'>T</p><p>a⏎b</p></div>",
        "<CardGrid>⏎<Card title='T' icon='x'>⏎a⏎</Card>⏎</CardGrid> => <div class='card-grid'><div class='card'><p class='card-title'>T</p><p>a</p></div></div>",
        "<LinkCard title='T' href='/a/' description='D' /> => <a class='link-card' href='/a/'><span class='link-card-title'>T</span><span class='link-card-description'>D</span></a>",
        "<LinkButton href='a'>⏎  Go `on`⏎</LinkButton> => <a class='link-button' href='a'>Go <code>on</code></a>",
        "New <Badge text='β' variant='tip' /><Icon name='x' /> => <p>New <span class='badge badge-tip'>β</span></p>",
        "<>⏎a⏎</> => <p>a</p>",
        "<details>⏎<summary>⏎S⏎</summary>⏎a⏎</details> => <details><summary>S</summary><p>a</p></details>",
        "<p className='x'>⏎a⏎</p> => <p class='x'>a</p>",
        "<img src={'a.png'} width={20} /> => <img src='a.png' width='20' alt=''>",
        "export const c = `a<b`;⏎⏎<Code code={c} lang='js' /> => <figure class='code'><pre><code class='language-js'>a&lt;b⏎</code></pre></figure>",
        "<FileTree>⏎- src/ all *code*⏎  - **a b.ts** mine⏎</FileTree> => <div class='file-tree'><ul><li class='folder'>src/<span class='file-comment'>all <em>code</em></span><ul><li class='file'><strong>a b.ts</strong><span class='file-comment'>mine</span></li></ul></li></ul></div>"
      })
  void aComponentIsDrawn(String text, String expected) {
    Page page = mdx(text.replace('⏎', '\n'));
    assertThat(html(page)).isEqualTo(expected.replace('\'', '"').replace('⏎', '\n'));
    assertThat(page.problems()).isEmpty();
  }

  @Test
  void anUnknownComponentShowsItsChildrenAndIsReportedOnce() {
    Page page = mdx("Top\n\n<Asid a={{\n\n b: 1 }}>\nInside\n</Asid>\n\nA <Asid>word</Asid>");
    assertThat(html(page)).isEqualTo("<p>Top</p><p>Inside</p><p>A word</p>");
    assertThat(problems(page))
        .containsExactly(
            "3 unknown-component: <Asid> is not a known component, so only its children are shown");
    assertThat(page.problems().get(0).hint()).contains("Aside");
  }

  @Test
  void aMarkdownFileThatStartsWithAnImportIsMdx() {
    assertThat(html(md("import Tabs from '@theme/Tabs';\n\n<Tabs>\n    a\n</Tabs>")))
        .isEqualTo("<div class=\"tabs\"><p>a</p></div>");
  }
}
