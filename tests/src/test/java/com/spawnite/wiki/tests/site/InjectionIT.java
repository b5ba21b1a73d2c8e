package com.spawnite.wiki.tests.site;

import static com.spawnite.wiki.tests.site.HostileGame.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Users' text stays text. The policy is off here, so that it hides no fault. */
class InjectionIT extends Reading {
  private static final String INJECTED = ".injected, [onerror], script:not([src])";

  private Page openHostile(String address) {
    return open(Sites.HOSTILE, address, WIDE, options -> options.setBypassCSP(true));
  }

  @Test
  void everyFieldIsShownAsWrittenAndMakesNoElement() {
    Page page = openHostile("index.html");
    StringBuilder shown = new StringBuilder();
    for (String address : Sites.HOSTILE.pages()) {
      page.navigate(url(Sites.HOSTILE, address));
      awaitDiagrams(page);
      expect(page, INJECTED + ", .diagram-error").hasCount(0);
      assertThat(page.title()).endsWith(text("site"));
      shown.append(page.locator("body").textContent());
    }
    Stream<String> fields =
        Stream.of(
            "site",
            "about",
            "purpose",
            "title",
            "description",
            "phase",
            "property",
            "value",
            "old",
            "element",
            "key",
            "field",
            "held",
            "row",
            "child",
            "guide",
            "lead",
            "tag",
            "label",
            "heading",
            "code",
            "elation",
            "everse");
    assertThat(fields.filter(field -> shown.indexOf(text(field)) < 0))
        .as("fields that are not shown")
        .isEmpty();

    page.navigate(url(Sites.HOSTILE, "machine:lock"));
    expect(page, ".diagram svg").isVisible();
    assertThat(texts(page, ".diagram :is(.nodeLabel, span.edgeLabel)"))
        .contains(text("state"), text("event"), "when " + text("guard"), text("nowhere"));
  }

  @Test
  void searchPreviewsTooltipsAndTheAgentsRequestShowItAsWritten() {
    Page page = openHostile("thing:plain");
    page.locator(".row > .node:not([href$='other.html'])").hover();
    expect(page, "[role=tooltip] :is(b, p)")
        .hasText(new String[] {text("title"), text("description")});

    page.locator(".search input").fill("onerror");
    expect(page, ".results").containsText(text("description"));
    expect(page, ".results").containsText(text("guide"));
    expect(page, INJECTED).hasCount(0);
    page.locator(".search input").fill("<zzq></zzq>");
    expect(page, ".results-status").containsText("<zzq></zzq>");

    page.locator(".search input").fill("title");
    page.locator(".result:has-text('description')").first().click();
    arriveAt(page, text("title"));
    assertThat(copyWith(page, ".heading .copy")).isEqualTo(text("name"));
    page.locator(".missing-page").click();
    assertThat(page.locator("dialog textarea").inputValue()).contains(text("name"));
    expect(page, INJECTED).hasCount(0);
  }

  @Test
  void everyPageCarriesAPolicyThatStopsAScriptOnDisk() throws IOException {
    for (String address : Sites.MEADOW.pages()) {
      assertThat(Files.readString(Sites.MEADOW.folder().resolve(address)))
          .as(address)
          .containsPattern(
              "<head>\\s*<meta charset=\"utf-8\">\\s*<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';");
    }
    tabs.expectError("Content Security Policy");
    Page page = open("item:sword");

    Object stopped =
        page.evaluate(
            """
            () => new Promise(resolve => {
              window.ran = () => resolve('nothing');
              addEventListener('securitypolicyviolation', event => resolve(event.effectiveDirective));
              document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="ran()">');
            })""");

    assertThat(stopped).isEqualTo("script-src-attr");
  }
}
