package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.serve.LiveServer;
import com.spawnite.wiki.testing.Game;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {
  private static final String VERSIONS =
      """
      versions:
        "1.10": ../1.10.jar
        "1.9": ../1.9.jar
      """;

  @TempDir Path folder;

  /**
   * Writes a release of a game, or of an engine, with a picture that never changes and one that
   * does.
   */
  private Game release(String version, String pages, String units, String members) {
    return Game.in(folder.resolve(version))
        .with(request -> request.version(version))
        .write("wiki.yml", "api: true\nkinds: {unit: {from: units.csv}}\n")
        .write("units.csv", "name,damage,note\n" + units)
        .write("src/main/java/a/Door.java", "package a; public class Door { " + members + " }")
        .write(pages + "/index.md", "# Tide")
        .write(pages + "/map.png", "the same")
        .write(pages + "/chart.png", "chart of " + version)
        .write(
            pages + "/sea/sailing.md",
            "# Sailing\n\n## Wind\n\nAs in "
                + version
                + ": [[unit:axe]] ![](../map.png) ![](../chart.png)");
  }

  private Game threeVersions(String pages) {
    for (Game old :
        List.of(
            release("1.9", pages, "axe,10,a\nclub,1,b", "")
                .write(pages + "/sea/rowing.md", "# Rowing\n\nBy hand."),
            release("1.10", pages, "axe,12,a\nbow,3,c", "public void open() {}"))) {
      assertThat(
              SpawniteWiki.bundleIntoJar(
                      old.request(), folder.resolve(old.request().version() + ".jar"))
                  .problems())
          .isEmpty();
    }
    return release("2.0", pages, "axe,12,a\nbow,4,c", "public void open() {} public void shut() {}")
        .write("wiki.yml", "api: true\nkinds: {unit: {from: units.csv}}\n" + VERSIONS);
  }

  private static Document page(Game game, String path) {
    return Jsoup.parse(game.output(path), game.site().resolve(path).toUri().toString());
  }

  private static List<String> targets(Game game, String path, String selector, String attribute) {
    return page(game, path).select(selector).stream()
        .map(
            link ->
                game.site()
                    .relativize(Path.of(URI.create(link.absUrl(attribute)).getPath()))
                    .toString())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"wiki, guides", "engine, engine"})
  void eachJarGivesASiteWithTheSameAddresses(String pages, String top) {
    Game game = threeVersions(pages);
    assertThat(game.build().problems()).isEmpty();
    String sailing = top + "/sea/sailing.html";
    assertThat(targets(game, "v/1.9/" + sailing, "[id=sw:versions] a", "href"))
        .containsExactly(sailing, "v/1.10/" + sailing, "v/1.9/" + sailing);
    assertThat(targets(game, "v/1.9/" + top + "/sea/rowing.html", ".old-version a", "href"))
        .containsExactly(top + "/sea/index.html");
    assertThat(targets(game, "v/1.9/" + sailing, ".prose a", "href"))
        .containsExactly("v/1.9/unit/axe.html");
    assertThat(targets(game, "v/1.9/" + sailing, ".prose img", "src"))
        .map(game::output)
        .containsExactly("the same", "chart of 1.9");
    assertThat(page(game, "v/1.9/" + sailing).select("meta[name=robots]").attr("content"))
        .isEqualTo("noindex");
    assertThat(page(game, sailing).select("meta[name=robots], .old-version")).isEmpty();
    assertThat(game.output("v/1.9/search/entries.js")).contains("club").doesNotContain("bow");
    assertThat(Game.snapshot(game.site()).keySet())
        .filteredOn(path -> path.matches(".*(map.*png|site.css)"))
        .hasSize(2);
  }

  @Test
  void entriesAndMembersTellTheirHistory() {
    Game game = threeVersions("engine");
    game.build();
    assertThat(page(game, "unit/axe.html").select("[id=sw:history] li").eachText())
        .containsExactly("1.10: damage: 10 → 12");
    assertThat(page(game, "unit/bow.html").select("[id=sw:history] li").eachText())
        .containsExactly("2.0: damage: 3 → 4", "1.10: added");
    assertThat(page(game, "v/1.10/unit/bow.html").select("[id=sw:history] li").eachText())
        .containsExactly("1.10: added");
    assertThat(page(game, "api/a/Door.html").select(".member .tagged").eachText())
        .containsExactly("Since 1.10", "Since 2.0");
    assertThat(page(game, "whats-new.html").select(".prose h2").eachText())
        .containsExactly("2.0", "1.10");
  }

  @Test
  void aVersionMayBeASiteItsEntriesAFolderOrOnlyPages() {
    Game built = release("1.0", "wiki", "axe,1,a", "");
    built.build();
    release("1.1", "wiki", "axe,2,a", "");
    Game game =
        release("2.0", "wiki", "axe,3,a", "")
            .write("old/sea/sailing.md", "# Sailing\n\nLong ago.")
            .write("wiki/de/index.md", "# Flut")
            .write(
                "wiki.yml",
                """
            languages: [en, de]
            kinds: {unit: {from: units.csv}}
            versions:
              "1.x": {pages: old}
              "1.1": ../1.1
              "1.0": %1$s
              "0.9": %1$s/wiki.json
              "0.8": {from: %1$s/wiki.json, site: false}
            """
                    .formatted(built.site()));
    game.build();
    assertThat(game.output("v/1.x/de/guides/sea/sailing.html"))
        .contains("Long ago.", "alten Version 1.x");
    assertThat(game.site().resolve("v/1.x/unit")).doesNotExist();
    assertThat(game.site().resolve("v/0.8")).doesNotExist();
    assertThat(Stream.of("1.1", "1.0", "0.9"))
        .allSatisfy(
            version ->
                assertThat(game.site().resolve("v/" + version + "/de/unit/axe.html")).exists());
    assertThat(targets(game, "de/unit/axe.html", "[id=sw:versions] a", "href"))
        .startsWith("de/unit/axe.html", "v/1.x/de/index.html", "v/1.1/de/unit/axe.html");
    assertThat(
            targets(
                game,
                "v/1.1/de/unit/axe.html",
                "link[rel=stylesheet], [id=sw:languages] a",
                "href"))
        .containsExactly("theme/site.css", "v/1.1/unit/axe.html", "v/1.1/de/unit/axe.html");
    assertThat(page(game, "unit/axe.html").select("[id=sw:history] li").eachText())
        .containsExactly("2.0: damage: 2 → 3", "1.1: damage: 1 → 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../none.jar", "units.csv", "src", "no.such:release:1.0", "{pages: none}"})
  void aVersionThatCannotBeReadIsNamedAndTheSiteStays(String from) {
    Game game = release("2.0", "wiki", "axe,3,a", "");
    game.build();
    Map<String, String> before = Game.digests(game.site());
    game.write("wiki.yml", "versions:\n  \"1.4\": " + from);
    assertThat(game.tryBuild().problems())
        .filteredOn(problem -> problem.severity() == Severity.ERROR)
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).startsWith("the version 1.4 cannot be read");
              assertThat(problem.place().line()).isEqualTo(2);
            });
    assertThat(Game.digests(game.site())).isEqualTo(before);
    assertThat(game.check().succeeded()).isFalse();
  }

  @Test
  void aChangedJarIsReadAgainAndABundleHoldsOnlyItsOwnVersion() {
    Game game = threeVersions("engine");
    game.build();
    SpawniteWiki.bundleIntoJar(
        release("1.9", "engine", "axe,7,a", "").request(), folder.resolve("1.9.jar"));
    game.build();
    assertThat(game.output("unit/axe.html")).contains("7 → 12");
    SpawniteWiki.bundleIntoFolder(game.request(), folder.resolve("classes"));
    assertThat(folder.resolve("classes/dist/wiki/v")).doesNotExist();
  }

  @Test
  void theDevServerHasEveryVersion() throws Exception {
    try (LiveServer server =
        LiveServer.builder(threeVersions("engine").request()).port(0).start()) {
      for (String path : List.of("v/1.9/unit/club.html", "v/1.9/search/entries.js")) {
        assertThat(
                new String(server.uri().resolve(path).toURL().openStream().readAllBytes(), UTF_8))
            .contains("club");
      }
    }
  }
}
