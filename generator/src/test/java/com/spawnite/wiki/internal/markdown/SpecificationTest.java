package com.spawnite.wiki.internal.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.markdown.scan.Dialect;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.testutil.TestResources;
import org.commonmark.testutil.example.Example;
import org.commonmark.testutil.example.ExampleReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples of CommonMark 0.31.2 and of GitHub's extensions, through parser and renderer. */
class SpecificationTest {
  private static final List<Example> COMMONMARK =
      ExampleReader.readExamples(TestResources.getSpec());
  private static final Pattern ADDRESS = Pattern.compile("(href|src)=\"([^\"]*)\"");
  private static final String BLOCK_TAG =
      "(</?(?:p|li|ul|ol|blockquote|h[1-6]|hr|table|thead|tbody|tr|td|th)\\b[^>]*>)";

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void everyExamplePassesWithoutExtensions(String lineEnd) {
    assertThat(COMMONMARK).hasSize(652);
    assertThat(failures(COMMONMARK, Dialect.COMMONMARK, lineEnd)).isEmpty();
  }

  @Test
  void theReferenceParsersRegressionsPass() {
    List<Example> examples =
        TestResources.getRegressions().stream()
            .flatMap(file -> ExampleReader.readExamples(file).stream())
            .toList();
    assertThat(examples).hasSizeGreaterThan(20);
    assertThat(failures(examples, Dialect.COMMONMARK, "\n")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void extensionsChangeJustTheExamplesThatTheManualLists(String lineEnd) throws IOException {
    String manual = Files.readString(Repository.path("docs/markdown.md"));
    List<Integer> listed =
        Pattern.compile("(?m)^\\| ([0-9, ]+) \\|")
            .matcher(manual)
            .results()
            .flatMap(row -> Arrays.stream(row.group(1).split(", ")))
            .map(Integer::valueOf)
            .toList();
    assertThat(failures(COMMONMARK, Dialect.MARKDOWN, lineEnd)).containsOnlyKeys(listed);
  }

  @ParameterizedTest
  @CsvSource({"table, 8", "disabled, 2", "strikethrough, 2", "autolink, 11"})
  void everyExampleOfGitHubsExtensionsPasses(String extension, int atLeast) {
    List<Example> examples = ExampleReader.readExamples(TestResources.getGfmSpec(), extension);
    assertThat(examples).hasSizeGreaterThanOrEqualTo(atLeast);
    assertThat(failures(examples, Dialect.MARKDOWN, "\n")).isEmpty();
    assertThat(failures(examples, Dialect.MARKDOWN, "\r\n")).isEmpty();
  }

  /** Returns what went wrong with each example that fails, by its number. */
  private static Map<Integer, String> failures(
      List<Example> examples, Dialect dialect, String lineEnd) {
    PageParser parser = new PageParser(dialect, Widgets.ALL);
    Map<Integer, String> failures = new TreeMap<>();
    for (int i = 0; i < examples.size(); i++) {
      Example example = examples.get(i);
      // With a title of its own, the page keeps an example's first heading in its body.
      String source = TextDecoder.decode(example.getSource().getBytes(UTF_8), "");
      String text = ("---\ntitle: Example\n---\n" + source).replace("\n", lineEnd);
      Page page =
          parser.parse(
              new PageInput(
                  "example.md",
                  text,
                  Set.of(PageInput.Quirk.UNSAFE_HTML),
                  Limits.DEFAULT,
                  Messages.ENGLISH));
      String html = Pages.fill(page.body());
      if (!comparable(withoutOurMarkup(html))
          .equals(comparable(example.getHtml().replace('→', '\t')))) {
        failures.put(
            i + 1, "\n" + example.getSource() + "gave\n" + html + "not\n" + example.getHtml());
      }
    }
    return failures;
  }

  private static String withoutOurMarkup(String html) {
    return html.replace("<figure class=\"code\">", "")
        .replace("</pre></figure>", "</pre>")
        .replace("<div class=\"table-scroll\" tabindex=\"0\">", "")
        .replace("</table></div>", "</table>")
        .replaceAll("(<h[1-6]) id=\"[^\"]*\"", "$1")
        .replace("<li class=\"task\">", "<li>")
        .replace(
            "<input type=\"checkbox\" disabled aria-label=\"To do\">",
            "<input disabled=\"\" type=\"checkbox\">")
        .replace(
            "<input type=\"checkbox\" disabled checked aria-label=\"Done\">",
            "<input checked=\"\" disabled=\"\" type=\"checkbox\">");
  }

  /** Leaves out what a browser does not see: line ends at blocks, and how an address is encoded. */
  private static String comparable(String html) {
    return ADDRESS
        .matcher(html.replace(" />", ">").replaceAll("\n*" + BLOCK_TAG + "\n*", "$1").strip())
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1)
                        + "="
                        + Percent.decode(Escapes.decodeHtml(found.group(2), true))));
  }
}
