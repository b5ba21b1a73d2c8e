package com.spawnite.wiki.internal.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What holds for every page, whatever its text, as an HTML parser sees it. */
final class PageInvariants {
  private PageInvariants() {}

  static void check(String text, boolean mdx) {
    Page page = Pages.parse(text, mdx, false);
    Element body = contained(page.body());
    for (Element element : body.getAllElements()) {
      checkHasNoScript(element);
    }
    List<String> ids = body.children().select("[id]").eachAttr("id");
    List<String> idHoles = new ArrayList<>();
    for (int i = 0; i < page.holes().size(); i++) {
      assertThat(page.holes().get(i).index()).isEqualTo(i);
      if (page.holes().get(i) instanceof Hole.Id id) {
        idHoles.add(id.id());
      }
    }
    assertThat(idHoles)
        .doesNotHaveDuplicates()
        .noneMatch(id -> id.isEmpty() || id.startsWith("sw:"));
    assertThat(idHoles).containsAll(ids);
    assertThat(page.anchors()).containsAll(idHoles);
    contained(page.opening());
    for (String anchor : page.extents().keySet()) {
      contained(page.section(anchor));
      assertThat(page.markdownSection(anchor)).isNotNull();
    }
    page.sections().forEach(section -> assertThat(section.text()).doesNotContain("\n"));
    assertThat(Pages.parse(text, mdx, true).title())
        .satisfiesAnyOf(
            title -> assertThat(title).isNull(), title -> assertThat(title).isNotBlank());
  }

  /**
   * Puts the HTML inside elements of the sorts that the site has, and checks that it stays there.
   */
  private static Element contained(Fragment html) {
    Document document =
        Jsoup.parse(
            "<!doctype html><main><article><details><section><div>"
                + Pages.fill(html)
                + "</div><hr></section></details></article></main>");
    Element section = document.selectFirst("section");
    assertThat(section.childNodes())
        .extracting(node -> node.nodeName())
        .containsExactly("div", "hr");
    return section.child(0);
  }

  private static void checkHasNoScript(Element element) {
    assertThat(element.normalName())
        .isNotIn(
            "script", "style", "iframe", "object", "embed", "svg", "math", "form", "base", "meta",
            "link");
    for (Attribute attribute : element.attributes()) {
      assertThat(attribute.getKey()).doesNotStartWith("on").isNotIn("style", "srcdoc");
      if (Set.of("href", "src", "poster", "srcset").contains(attribute.getKey())) {
        assertThat(attribute.getValue().replaceAll("[\\x00-\\x20]", "").toLowerCase(Locale.ROOT))
            .doesNotStartWith("javascript:")
            .doesNotStartWith("data:text");
      }
    }
  }
}
