package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.mdx;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsideTest {
  private static String aside(String kind, String title, String content) {
    return "<div class=\"aside aside-%s\" role=\"note\"><p class=\"aside-title\">%s</p>%s</div>"
        .formatted(kind, title, content);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":::warning[Mind *it*]\nText\n:::",
        ":::caution[Mind *it*]{icon=\"x\"}\n\nText\n\n:::",
        "::: warning Mind *it*\nText\n:::",
        ":::warning[Mind *it*]\nText",
        "> [!WARNING] Mind *it*\n> Text",
        "!!! warning \"Mind *it*\"\n\n    Text",
        "!!! warning inline end \"Mind *it*\"\n\tText"
      })
  void everyToolsAsideGivesTheSameBox(String text) {
    String expected = aside("caution", "Mind <em>it</em>", "<p>Text</p>");
    assertThat(html(md(text))).isEqualTo(expected);
    assertThat(html(mdx(text))).isEqualTo(expected);
  }

  @Test
  void theTypeStandsInForATitle() {
    assertThat(html(md("> [!NOTE]\n> Text"))).isEqualTo(aside("note", "Note", "<p>Text</p>"));
    assertThat(html(md("> [!my-own]"))).isEqualTo(aside("note", "My own", ""));
    assertThat(html(md("!!! tip \"\"\n    Text"))).doesNotContain("aside-title");
  }

  @ParameterizedTest
  @CsvSource({
    "> [!tip]-,> ,''",
    "> [!tip]+,> ,' open'",
    "??? tip,'    ',''",
    "???+ tip,'    ',' open'"
  })
  void anAsideFolds(String first, String prefix, String open) {
    assertThat(html(md(first + "\n" + prefix + "Text")))
        .isEqualTo(
            "<details class=\"aside aside-tip\""
                + open
                + "><summary class=\"aside-title\">Tip</summary><p>Text</p></details>");
  }

  @Test
  void asidesNestAndColonsInCodeCloseNothing() {
    String code = "<figure class=\"code\"><pre><code>:::\n</code></pre></figure>";
    assertThat(html(md("::::note\n:::tip\n```\n:::\n```\n:::\n- a\n  :::\nafter\n\n:::")))
        .isEqualTo(
            aside("note", "Note", aside("tip", "Tip", code) + "<ul><li>a</li></ul>")
                + "<p>after</p><p>:::</p>");
  }

  @Test
  void contentTabsThatFollowOneAnotherAreOneGroup() {
    assertThat(html(md("=== \"A\"\n\n    a\n\n=== \"B\"\n    b\n\nEnd")))
        .isEqualTo(
            "<div class=\"tabs\"><section class=\"tab\"><p class=\"tab-label\">A</p><p>a</p></section>"
                + "<section class=\"tab\"><p class=\"tab-label\">B</p><p>b</p></section></div><p>End</p>");
  }
}
