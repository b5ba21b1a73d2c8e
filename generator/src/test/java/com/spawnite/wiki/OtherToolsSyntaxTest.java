package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each tool's own syntax, in a manual that was written for it. */
class OtherToolsSyntaxTest {
  @TempDir Path folder;

  private Game manual(String page) {
    return Game.in(folder)
        .write("wiki.yml", "pages: docs")
        .write("docs/sea/page.md", page)
        .write("docs/other.md", "# Other\n\n## a.b\n\n## What's new");
  }

  private static Element prose(Game game) {
    assertThat(game.build().problems()).isEmpty();
    return Jsoup.parse(game.output("guides/sea/page.html")).selectFirst(".prose");
  }

  @Test
  void jekyll() {
    Game game =
        manual(
            """
        [a]({% link docs/other.md %}) [b]({{ site.baseurl }}/other/) [c]({{ "/other" | relative_url }}) `{{ site.baseurl }}`
        {% comment %}secret{% endcomment %} {% raw %}{{ site.url }}{% endraw %}

        {: .warning }
        Mind the tide.
        """);
    Element page = prose(game);
    assertThat(page.select("a").eachAttr("href"))
        .containsExactly("../other.html", "../other.html", "../other.html");
    assertThat(page.text())
        .isEqualTo("a b c {{ site.baseurl }} {{ site.url }} Warning Mind the tide.");
    Path classes = folder.resolve("classes");
    SpawniteWiki.bundleIntoFolder(game.request(), classes);
    assertThat(classes.resolve("dist/wiki/engine/sea/page.md"))
        .content()
        .contains("[a](/docs/other.md)")
        .doesNotContain("secret");
  }

  @Test
  void justTheDocsOrdersAndNests() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "pages: docs")
            .write("docs/_config.yml", "title: x")
            .write("docs/a.md", "---\ntitle: Anchors\nnav_order: 2\n---")
            .write("docs/s.md", "---\ntitle: Setup\nnav_order: 1\n---")
            .write("docs/k.md", "---\ntitle: Knots\nparent: Setup\n---")
            .write("docs/x.md", "---\ntitle: Extra\nnav_exclude: true\n---");
    game.build();
    assertThat(
            Jsoup.parse(game.output("guides/k.html")).select(".sidebar-heading + ul a").eachText())
        .containsExactly("Setup", "Knots", "Anchors");
  }

  @Test
  void gitBook() {
    Element page =
        prose(
            manual(
                """
        {% tabs %}
        {% tab title="Oars" %}
        {% hint style="success" %}
        Row.
        {% endhint %}
        {% endtab %}

        {% tab title="Sail" %}
        ```
        {% endtab %}
        ```
        {% endtab %}
        {% endtabs %}

        After.
        """));
    assertThat(page.select(".tabs > section").eachText())
        .containsExactly("Oars Tip Row.", "Sail {% endtab %}");
  }

  @Test
  void mdBook() {
    Element page =
        prose(
            manual(
                    "## B { #bb .one .two }\n\n## Set {x=1}\n\n```rust\n{{#include main.rs:2}}\n{{#include main.rs:part}}\n```")
                .write("docs/SUMMARY.md", "- [Page](sea/page.md)")
                .write("docs/sea/main.rs", "one\ntwo\n// ANCHOR: part\nfour\n// ANCHOR_END: part"));
    assertThat(page.select("#bb, #set-x1, pre").eachText())
        .containsExactly("B", "Set {x=1}", "two\nfour");
  }

  @Test
  void mkDocs() {
    Element page =
        prose(
            manual(
                    "-8<- \"w.md\"\n\nHP\n:   Health.\n\n    More.\n:   Or horses.\n\n```\n;--8<-- \"w.md\"\n```")
                .write(
                    "mkdocs.yml",
                    "markdown_extensions:\n  - pymdownx.snippets: {base_path: [snips], auto_append: [abbr.md]}")
                .write("snips/w.md", "Wet.")
                .write("snips/abbr.md", "*[HP]: Hit points"));
    assertThat(page.select("> p, dt > abbr[title], dd, pre").eachText())
        .containsExactly("Wet.", "HP", "Health. More.", "Or horses.", "--8<-- \"w.md\"");
  }

  @Test
  void docsify() {
    Element page =
        prose(
            manual(
                    "## Hello :id=hi\n\n!> Careful.\n\n[o](other.md) [h](#hi) ![p](p.png ':size=50x40')\n\n[i](part.txt ':include')")
                .write("docs/_sidebar.md", "- [Page](sea/page.md)")
                .write("docs/sea/other.md", "# Near")
                .write("docs/sea/part.txt", "Part.")
                .write("docs/sea/p.png", "png"));
    assertThat(page.select("p > a").eachAttr("href")).containsExactly("../other.html", "#hi");
    assertThat(page.select("#hi, pre").eachText()).containsExactly("Hello", "Part.");
    assertThat(page.text()).contains("Warning Careful.");
    assertThat(page.select("img").attr("height")).isEqualTo("40");
  }

  @Test
  void vitePressAndDocusaurus() {
    Game game =
        manual("[a](/other#a-b) [b](../other#what-s-new)\n\n<<< @/x.js#part{1}")
            .write("docs/.vitepress/config.mts", "x")
            .write("docs/x.js", "no\n// #region part\nyes\n// #endregion");
    assertThat(prose(game).select("a").eachAttr("href"))
        .containsExactly("../other.html#ab", "../other.html#whats-new");
    assertThat(prose(game).select("pre").text()).isEqualTo("yes");
    game.write("docusaurus.config.js", "x")
        .write("docs/sea/page.md", "[a](@site/docs/other.md) [b](./boats)")
        .write("docs/sea/01-ships.md", "---\nid: boats\n---");
    assertThat(prose(game).select("a").eachAttr("href"))
        .containsExactly("../other.html", "01-ships.html");
  }
}
