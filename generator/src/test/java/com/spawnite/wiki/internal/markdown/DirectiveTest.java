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
        "::map => «map »"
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
        ":value[item:potion] => :value names no property",
        ":value{} => :value names no property",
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

  @Test
  void anUnknownOptionIsReportedWithTheNearest() {
    Page page = md("::entries[item]{colums=\"a\" sort=\"b\"}");
    assertThat(html(page)).isEqualTo("«entries item;;;b»");
    assertThat(problems(page))
        .containsExactly("1 invalid-directive: ::entries has no option 'colums'");
    assertThat(page.problems().get(0).hint()).contains("columns").doesNotContain("where");
  }
}
