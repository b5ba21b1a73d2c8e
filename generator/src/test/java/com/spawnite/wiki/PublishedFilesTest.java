package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.WikiBundle;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file is published because something uses it, or because {@code copy} names it. */
class PublishedFilesTest {
  @TempDir Path folder;

  private static List<String> assets(Game game) {
    return Game.snapshot(game.site()).keySet().stream()
        .filter(path -> path.startsWith("assets/"))
        .toList();
  }

  @Test
  void pagesBesideTheSourcesPublishNeitherThemNorAnEarlierSite() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "pages: .")
            .write("README.md", "![](logo.png)")
            .write("logo.png", "x");
    game.write("keystore.properties", "x")
        .write("src/Main.java", "x")
        .write("dev.md", "---\naudience: developers\n---\nxyzzy");
    assertThat(SpawniteWiki.build(game.request(), folder.resolve("preview")).succeeded()).isTrue();

    assertThat(game.with(request -> request.audience("players")).build().pages()).isEqualTo(1);
    assertThat(assets(game)).containsExactly("assets/logo.png");
    assertThat(game.check().problems())
        .extracting(problem -> problem.code() + " " + problem.place())
        .containsExactly("unused-file keystore.properties", "unused-file src/Main.java");
  }

  @Test
  void theThemeUsesWhatItsSheetsAndSlotsName() {
    Game game = Game.in(folder).write("wiki.yml", "theme: {css: [a.css], slots: {head: head.peb}}");
    game.write("a.css", "a{background:url(../assets/bg%20a.png)} /* url(../assets/old.png) */");
    game.write("head.peb", "<link rel=stylesheet href=\"{{ root }}assets/css/b.css\">")
        .write("wiki/css/b.css", "@font-face{src:url('../f.woff2?v=1')}");
    Stream.of("bg a.png", "old.png", "f.woff2").forEach(name -> game.write("wiki/" + name, "x"));
    game.build();

    assertThat(assets(game))
        .containsExactly("assets/bg a.png", "assets/css/b.css", "assets/f.woff2");
  }

  @Test
  void copyKeepsFilesUntouchedAndLinksToThemAreChecked() {
    Game game =
        Game.in(folder)
            .write(
                "wiki.yml",
                "copy: {wiki/downloads: assets/downloads, static/apidocs: apidocs, robots.txt: .}\nexclude: ['**/*.psd']");
    game.write("wiki/downloads/notes.md", "# Raw")
        .write("wiki/downloads/a.psd", "x")
        .write("static/apidocs/index.html", "<p>api")
        .write("robots.txt", "x");
    game.write(
        "wiki/index.md",
        "[a](downloads/notes.md) [b](/apidocs/) [c](../static/apidocs/index.html#top) [d](/apidocs/gone.html)");

    assertThat(game.build().problems())
        .extracting(Problem::message)
        .containsExactly("no page has the route /apidocs/gone.html");
    assertThat(assets(game)).containsExactly("assets/downloads/notes.md");
    assertThat(game.output("apidocs/index.html") + game.output("robots.txt")).isEqualTo("<p>apix");
    assertThat(game.output("index.html"))
        .contains(
            "\"assets/downloads/notes.md\"",
            "\"apidocs/index.html\"",
            "\"apidocs/index.html#top\"");
  }

  @Test
  void aCopyCannotReplaceAFileOfTheSite() {
    Game game =
        Game.in(folder).write("wiki.yml", "copy: {static: .}").write("static/index.html", "x");
    assertThat(game.tryBuild().problems())
        .extracting(Problem::code)
        .containsExactly("invalid-setting");
  }

  @ParameterizedTest
  @CsvSource({
    "demo/play.html,wiki/demo/play.html,wiki/demo: assets/demo",
    "/api/,static/api/index.html,static/api: api"
  })
  void aLinkToAWebPageAsksForCopy(String link, String file, String line) {
    Game game = Game.in(folder).write("wiki/index.md", "[a](" + link + ")").write(file, "x");
    assertThat(game.problems())
        .singleElement()
        .extracting(Problem::hint)
        .asString()
        .contains("copy: { " + line + " }");
    assertThat(game.write("wiki.yml", "copy: { " + line + " }").problems()).isEmpty();
  }

  @Test
  void aPointerOfGitLfsIsNoPicture() {
    Game game = Game.in(folder).write("wiki/index.md", "![](a.png)");
    game.write(
        "wiki/a.png",
        "version https://git-lfs.github.com/spec/v1\noid sha256:" + "0".repeat(64) + "\nsize 1\n");

    assertThat(game.build().problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("Git LFS");
    assertThat(assets(game)).isEmpty();
  }

  @Test
  void anEnginesCopiesAndIncludesReachAGameThroughItsBundle() throws IOException {
    Game engine =
        Game.in(folder.resolve("engine"))
            .write("wiki.yml", "copy: {javadoc: api}")
            .write("javadoc/index.html", "api");
    engine
        .write(
            "engine/index.md",
            "[API](/api/)\n\n::include[src/A.java]{lines=2}\n\n## After\n\nText.")
        .write("src/A.java", "xyzzy\nplugh");
    Path jar = folder.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).problems()).isEmpty();
    Game game =
        Game.in(folder.resolve("game"))
            .write("wiki/index.md", "Hi")
            .with(request -> request.engine(jar));
    game.build();

    assertThat(game.output("engine/index.html")).contains("plugh", "../api/index.html");
    assertThat(game.output("api/index.html")).isEqualTo("api");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      assertThat(WikiBundle.all(loader).get(0).section("/engine/", "after"))
          .contains("## After\n\nText.\n");
    }
  }

  @Test
  void aFileThatAnOlderBundleHeldForAnIncludeStaysOutOfAGame() {
    Game classes = Game.in(folder.resolve("classes"));
    classes
        .write("dist/wiki/wiki.json", "{}")
        .write("dist/wiki/engine/index.md", "::include[engine/part.md]{lines=1}");
    classes.write("dist/wiki/media/part~x0123456789abcd.md.txt", "plugh\n\nxyzzy");
    classes.write(
        "dist/wiki/manifest.json",
        "{formatVersion: 1, bundle: true, files: {'engine/part.md': 'media/part~x0123456789abcd.md.txt'}, pages: [{source: 'engine/index.md'}]}");
    Game game =
        Game.in(folder.resolve("game"))
            .write("wiki/index.md", "Hi")
            .with(request -> request.engine(classes.folder()));
    game.build();

    assertThat(game.output("engine/index.html")).contains("plugh");
    assertThat(Game.snapshot(game.site()).values())
        .noneMatch(bytes -> new String(bytes, UTF_8).contains("xyzzy"));
  }

  @Test
  void aFaultInAFurtherLanguageLeavesTheWholeSite() {
    Game game =
        Game.in(folder).write("wiki.yml", "languages: [en, de, fr, es]").write("wiki/a.md", "One");
    game.build();
    Map<String, String> before = Game.digests(game.site());

    assertThat(
            game.write("wiki/a.md", "Two")
                .write("wiki/a.fr.md", ">".repeat(500))
                .tryBuild()
                .succeeded())
        .isFalse();
    assertThat(Game.digests(game.site())).isEqualTo(before);
  }
}
