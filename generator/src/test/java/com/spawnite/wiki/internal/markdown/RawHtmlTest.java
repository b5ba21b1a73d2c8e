package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RawHtmlTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "Press <KBD>E</KBD>, H<SUB>2</SUB>O<br/> => <p>Press <kbd>E</kbd>, H<sub>2</sub>O<br></p>",
        "<details open><summary>S</summary>⏎⏎*a*⏎⏎</details> => <details open=''><summary>S</summary><p><em>a</em></p></details>",
        "<video src=a.mp4 poster='b&amp;.png' controls></video> => <p><video src='a.mp4' poster='b&amp;.png' controls=''></video></p>",
        "<a name='top'></a><a href='a.md' target='_blank'>`b`</a> => <p><span id='top'></span><a href='a.md'><code>b</code></a></p>",
        "<table><td>a<td>b<tr><th>c</table> => <table><tr><td>a</td><td>b</td></tr><tr><th>c</th></tr></table>",
        "<div>a < b &copy <name></div> => <div>a &lt; b © &lt;name&gt;</div>",
        "<name>⏎*a* Map<K, V> List<Object> Set<B> => <p>&lt;name&gt;⏎<em>a</em> Map&lt;K, V&gt; List&lt;Object&gt; Set&lt;B&gt;</p>",
        "</div></main>a => a",
        "> <div><b>a⏎⏎b => <blockquote><div><b>a</b></div></blockquote><p>b</p>",
        "<details>⏎⏎a</details>⏎⏎b => <details><p>a</p></details><p>b</p>"
      })
  void allowedHtmlIsKeptAndBalanced(String text, String expected) {
    Page page = md(text.replace('⏎', '\n'));
    assertThat(html(page)).isEqualTo(expected.replace('\'', '"').replace("⏎", ""));
    assertThat(page.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "<script>⏎⏎run()⏎</script>a => a => dropped <script> and its content",
        "a<svg><path d='m'/></svg> => <p>a</p> => dropped <svg> and its content",
        "<script>⏎⏎a => <p>a</p> => dropped <script>",
        "<iframe src='x'></iframe>a => a => dropped <iframe>",
        "<b onclick='run()'>a</b> => <p><b>a</b></p> => dropped the attribute onclick of <b>",
        "[a](JaVa&#9;script:run()) => <p>a</p> => dropped a javascript: address",
        "<a href=' &#106avascript:run()'>a</a> => <p>a</p> => dropped a javascript: address",
        "![a](data:text/html,x) => <p><img alt='a'></p> => dropped a data: address"
      })
  void whatIsDroppedIsReported(String text, String expected, String message) {
    Page page = md("Top\n\n" + text.replace('⏎', '\n'));
    assertThat(html(page)).isEqualTo("<p>Top</p>" + expected.replace('\'', '"'));
    assertThat(problems(page)).containsExactly("3 dropped-html: " + message);
  }

  @Test
  void unsafeHtmlKeepsEveryTagAndStillResolvesAddresses() {
    String html =
        "<iframe id=\"f\" src=\"a.html\" onload=\"go()\"></iframe><script>a < b</script>"
            + "<a href=\"b.md\">b</a>";
    Page page = Pages.parse(html + "\n\nList<Item>", false, true);
    assertThat(html(page)).isEqualTo(html + "<p>List&lt;Item&gt;</p>");
    assertThat(page.holes())
        .hasExactlyElementsOfTypes(Hole.Id.class, Hole.Media.class, Hole.Link.class);
    assertThat(page.problems()).isEmpty();
  }
}
