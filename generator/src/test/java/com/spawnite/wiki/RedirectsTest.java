package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedirectsTest {
  @TempDir Path folder;

  private static String leadsTo(Game game, String from) {
    String href = Jsoup.parse(game.output(from)).select("link[rel=canonical]").attr("href");
    return URI.create("/" + from).resolve(href).toString();
  }

  private Game game(String settings) {
    return Game.in(folder)
        .write("wiki.yml", settings)
        .write("registries/units.csv", "name\naxe")
        .write("wiki/sea/sailing.md", "# Sailing\n\n## Wind & waves");
  }

  @Test
  void settingsAndFrontMatterForward() {
    Game game =
        game("redirects: {old/axe/: 'unit:axe', a.html: sea/sailing.md#wind--waves, /b: Sailing, c: 'https://example.com/?a=\"b'}")
            .write(
                "wiki/boats.md",
                "---\naliases: [/x/y, ships]\nredirect_from: /z.html\nslug: /sail\n---\nBoats.");
    assertThat(game.build().problems()).isEmpty();
    assertThat(
            Stream.of(
                "old/axe/index.html",
                "a.html",
                "b/index.html",
                "x/y/index.html",
                "z.html",
                "sail/index.html"))
        .map(from -> leadsTo(game, from))
        .containsExactly(
            "/unit/axe.html",
            "/guides/sea/sailing.html#wind--waves",
            "/guides/sea/sailing.html",
            "/guides/boats.html",
            "/guides/boats.html",
            "/guides/boats.html");
    assertThat(game.output("b/index.html")).contains("wind-waves");
    assertThat(game.output("c/index.html"))
        .contains("https://example.com/?a=")
        .doesNotContain("\"b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a/: nowhere.md",
        "a/: sea/sailing.md#calm",
        "unit/axe.html: Sailing",
        "UNIT/: Sailing",
        "unit/axe.html/x: Sailing",
        "../up: Sailing",
        "a/: 'javascript:alert(1)'",
        "a/: Sailing, a/index.html: 'unit:axe'"
      })
  void oneThatHidesAPageOrLeadsNowhereIsAnError(String line) {
    assertThat(game("redirects: {" + line + "}").tryBuild().problems())
        .extracting(Problem::code)
        .containsExactly("invalid-redirect");
  }

  @Test
  void playersAreNotToldOfAHiddenPagesAddress() {
    Game game =
        game("audience: players\nredirects: {cheats/: dev.md}")
            .write("wiki/dev.md", "---\naudience: developers\nredirect_from: /codes\n---\nx");
    game.build();
    assertThat(Game.snapshot(game.site()).keySet())
        .noneMatch(path -> path.matches("(cheats|codes).*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mkdocs.yml                  | site_name: x                       | sea/sailing.md       |                   | sea/sailing/index.html
      mkdocs.yml                  | use_directory_urls: false          | sea/sailing.md       |                   | sea/sailing.html
      mkdocs.yml                  | plugins: [{redirects: {redirect_maps: {a.md: b.md}}}] | b.md |               | a/index.html
      docusaurus.config.js        | x                                  | 01-sea/02-sailing.md |                   | docs/sea/sailing/index.html
      docusaurus.config.js        | {routeBasePath: '/'}               | sea/sailing.md       | id: boats         | sea/boats/index.html
      docusaurus.config.js        | x                                  | sea/sea.md           |                   | docs/sea/index.html
      docs/_config.yml            | title: x                           | sea/sailing.md       |                   | sea/sailing.html
      docs/_config.yml            | title: x                           | sailing.md           | permalink: /a/b/  | a/b/index.html
      docs/.vitepress/config.mts  | x                                  | sea/sailing.md       |                   | sea/sailing.html
      astro.config.mjs            | x                                  | Sea/v1.2.md          |                   | sea/v12/index.html
      """)
  void everyAddressOfTheFormerToolForwards(
      String config, String text, String page, String front, String address) {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "pages: docs\noldAddresses: true")
            .write(config, text)
            .write(
                "docs/" + page,
                "---\ntitle: Sailing\n" + Objects.toString(front, "") + "\n---\nBy wind.");
    assertThat(game.build().problems()).isEmpty();
    assertThat(game.output(leadsTo(game, address).substring(1))).contains("By wind.");
  }

  @Test
  void initKeepsDocusaurussVersionsAndTheirAddresses() {
    Game game =
        Game.in(folder)
            .write("docusaurus.config.js", "x")
            .write("versions.json", "[\"1.x\"]")
            .write("docs/intro.md", "New.")
            .write("versioned_docs/version-1.x/intro.md", "Old.");
    SpawniteWiki.init(folder);
    game.build();
    assertThat(Stream.of("docs/next/intro/index.html", "docs/1.x/intro/index.html"))
        .map(from -> leadsTo(game, from))
        .containsExactly("/guides/intro.html", "/v/1.x/guides/intro.html");
  }
}
