package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GitHubSyntaxTest {
  @Test
  void anEscapedBarStaysInItsCell() {
    assertThat(
            html(md("Text above\n| a | b |\n|-|-:|\n| `fire\\|ice` | [[item/wand\\|the wand]] |")))
        .isEqualTo(
            "<p>Text above</p><div class=\"table-scroll\" tabindex=\"0\"><table><thead><tr><th>a</th>"
                + "<th align=\"right\">b</th></tr></thead><tbody><tr><td><code>fire|ice</code></td>"
                + "<td align=\"right\">«wiki item/wand;;the wand»</td></tr></tbody></table></div>");
    assertThat(html(md("a | b\n- | -\n[[x|y]] | z"))).contains("<td>«wiki x;;y»</td><td>z</td>");
  }

  @Test
  void footnotesAreNumberedByReferenceAndLinkBack() {
    assertThat(html(md("A![^b] B[^B] C[^none]\n\n[^a]: Unused.\n[^b]: One.\n\n    Two.")))
        .isEqualTo(
            "<p>A!<sup class=\"footnote-ref\" id=\"fnref-1\"><a href=\"#fn-1\">1</a></sup> B<sup"
                + " class=\"footnote-ref\" id=\"fnref-1-1\"><a href=\"#fn-1\">1</a></sup> C[^none]</p>"
                + "<section class=\"footnotes\"><ol><li id=\"fn-1\"><p>One.</p><p>Two.</p>"
                + "<a class=\"footnote-back\" href=\"#fnref-1\" title=\"Back to the text\">↩</a>"
                + "<a class=\"footnote-back\" href=\"#fnref-1-1\" title=\"Back to the text\">↩</a></li>"
                + "<li id=\"fn-2\"><p>Unused.</p></li></ol></section>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "ts title=\"a <b>.ts\" {2-3,6} | <figcaption>a &lt;b&gt;.ts</figcaption><pre><code class=\"language-ts\" data-marks=\"2-3,6\">",
        "js{1, 4} | <pre><code class=\"language-js\" data-marks=\"1,4\">",
        "py hl_lines=\"2 3\" title='x' | <figcaption>x</figcaption><pre><code class=\"language-py\" data-marks=\"2,3\">",
        "JS ins={2} del={3} \"{4}\" 'title=\"no\"' | <pre><code class=\"language-js\" data-marks=\"2\" data-removed=\"3\">",
        "title=a.txt | <figcaption>a.txt</figcaption><pre><code>"
      })
  void aFenceTakesATitleAndMarkedLines(String info, String start) {
    assertThat(html(md("```" + info + "\nx\n```")))
        .isEqualTo("<figure class=\"code\">" + start + "x\n</code></pre></figure>");
  }

  @Test
  void aDiagramKeepsItsExactText() {
    assertThat(html(md("```mermaid\nclassDiagram\n  %% a %% <<enumeration>> &amp;\n```")))
        .isEqualTo(
            "<figure class=\"diagram\" data-checked><pre class=\"diagram-source\">classDiagram\n"
                + "  %% a %% &lt;&lt;enumeration&gt;&gt; &amp;amp;\n</pre></figure>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5~10 and 20~30, ~5 or ~6",
        "x==1 and y==2, a == b",
        "wiki@1.2.3 icon@2x.png icon@2x.avif git@example.com:a/b.git",
        "key:value[0] std::map at 10 ^2",
        "!!! Watch out",
        "100%% sure",
        "{player} {{ x }} ${project.name} @gold@"
      })
  void proseThatResemblesASyntaxIsLeftAlone(String prose) {
    Page page = md(prose);
    assertThat(html(page)).isEqualTo("<p>" + prose + "</p>");
    assertThat(page.problems()).isEmpty();
  }

  @Test
  void aBareAddressEndsBeforeTheSentencesPunctuationAndMakesNoLinkInALink() {
    assertThat(
            html(
                md(
                    "(https://example.com/a_b_(c)). [https://example.com](x) 见https://example.com。")))
        .isEqualTo(
            "<p>(<a href=\"https://example.com/a_b_(c)\">https://example.com/a_b_(c)</a>). <a"
                + " href=\"x\">https://example.com</a> 见<a"
                + " href=\"https://example.com\">https://example.com</a>。</p>");
  }
}
