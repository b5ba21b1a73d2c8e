package com.spawnite.wiki.internal.markdown;

import static com.spawnite.wiki.internal.markdown.Pages.html;
import static com.spawnite.wiki.internal.markdown.Pages.md;
import static com.spawnite.wiki.internal.markdown.Pages.mdx;
import static com.spawnite.wiki.internal.markdown.Pages.problems;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DirectiveTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      value = {
        "Heals :value[item:potion]{effects.0.amount}. => <p>Heals «value item:potion;effects.0.amount».</p>",
        "**:value{a_b_c}**x:value{d} => <p><strong>«value ;a_b_c»</strong>x«value ;d»</p>",
        "`:value{a}` \\:value{a} => <p><code>:value{a}</code> :value{a}</p>",
        "::entries[item]{where=\"equip.slot=hand\" columns='a, b' sort=-damage} => «entries item;equip.slot=hand;a, b;-damage»",
        "::entries[item] => «entries item;;;»",
        "::map[item:potion] => «map item:potion»",
        "::map => «map »",
        "**:entry[item:rope]{amount=2}**s, :entry[rope] => <p><strong>«entry item:rope;2»</strong>s, «entry rope;»</p>",
        ":entry[item\\:a\\_b \\[c\\]]{amount=1\\.5\\}} => <p>«entry item:a_b [c];1.5}»</p>",
        ":entry[item:oil]{amount=\"250 mB\"} :entry[a]{amount=} => <p>«entry item:oil;250 mB» «entry a;»</p>",
        "map:entry[0] => <p>map:entry[0]</p>",
        "::tree[tech]{relation=requires groupBy=era from=\"tech\\:The Wheel\"} => «tree tech;requires;era;tech:The Wheel»"
      })
  void aDirectiveBecomesAHole(String text, String expected) {
    for (Page page : List.of(md(text), mdx(text))) {
      assertThat(html(page)).isEqualTo(expected);
      assertThat(page.problems()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        ":value[item:potion] => cannot read this :value",
        ":value{} => cannot read this :value",
        ":entry[] => cannot read this :entry",
        ":entry[a]{amount=2 => cannot read this :entry",
        "::tree => cannot read this ::tree line",
        "See ::tree[tech] here => ::tree is not alone on its line",
        "::entries => cannot read this ::entries line",
        "::entries[item]{sort=a => cannot read this ::entries line",
        "::map[item:potion] and more => cannot read this ::map line",
        "See ::map[item:potion] here => ::map is not alone on its line"
      })
  void oneThatCannotBeReadStaysVisibleAndIsReported(String text, String message) {
    Page page = md("Top\n\n" + text);
    assertThat(html(page)).isEqualTo("<p>Top</p><p>" + text + "</p>");
    assertThat(problems(page)).containsExactly("3 invalid-directive: " + message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-\n- :entry[a]\n-\n- \n- b\n-\n",
        "\n- \n\n- :entry[a]\n\n-\n\n-\n\n- b\n\n- \n\n"
      })
  void aGridKeepsItsEmptySlots(String list) {
    String text = ":::grid{columns=3}\n" + list + ":::\nAfter";
    for (Page page : List.of(md(text), mdx(text))) {
      assertThat(html(page).replace("<li aria-label=\"Empty\"></li>", "_"))
          .isEqualTo(
              "<div class=\"slots\" style=\"--columns:3\"><ul>_<li>«entry a;»</li>__<li>b</li>_</ul></div><p>After</p>");
      assertThat(page.problems()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        ":::grid{columns=0}/- a/::: => a grid cannot have '0' columns",
        ":::grid{colums=2}/- a/::: => :::grid has no option 'colums'",
        ":::grid 3/- a/::: => cannot read this :::grid line",
        ":::grid/a/::: => :::grid holds no list",
        ":::grid/- a => no ::: closes this :::grid after its list"
      })
  void aFaultyGridIsReported(String lines, String message) {
    assertThat(problems(md("Top\n\n" + lines.replace('/', '\n'))))
        .containsExactly("3 invalid-directive: " + message);
  }

  @Test
  void aPageNamesItsAudience() {
    assertThat(md("---\naudience: Developers\n---\n").frontMatter().audience())
        .isEqualTo("developers");
    Page page = md("---\ntitle: A\naudience: devs\n---\n");
    assertThat(page.frontMatter().audience()).isNull();
    assertThat(problems(page))
        .containsExactly("3 unclear-hiding: audience is neither players nor developers: devs");
  }

  @Test
  void anUnknownOptionIsReportedWithTheNearest() {
    Page page = md("::entries[item]{colums=\"a\" sort=\"b\"}");
    assertThat(html(page)).isEqualTo("«entries item;;;b»");
    assertThat(problems(page))
        .containsExactly("1 invalid-directive: ::entries has no option 'colums'");
    assertThat(page.problems().get(0).hint()).contains("columns").doesNotContain("where");
  }
}
