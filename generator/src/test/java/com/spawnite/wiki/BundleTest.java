package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleTest {
  @TempDir Path folder;

  private Game engine() {
    return Game.copyOf("tests/fixtures/meadow/engine", folder.resolve("engine"));
  }

  private Path bundle(Game engine, String name) {
    Path jar = folder.resolve(name + ".jar");
    BuildResult result = SpawniteWiki.bundleIntoJar(engine.request(), jar);
    assertThat(result.succeeded()).as("%s", result.problems()).isTrue();
    return jar;
  }

  private Game gameOn(String name, Path... engines) {
    return Game.copyOf("tests/fixtures/meadow/game", folder.resolve(name))
        .with(request -> Arrays.stream(engines).forEach(request::engine));
  }

  private static Map<String, byte[]> unzip(Path jar) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    return files;
  }

  private Path zip(Map<String, String> files) throws IOException {
    Path jar = Files.createTempFile(folder, "made", ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue().getBytes(UTF_8));
      }
    }
    return jar;
  }

  @Test
  void aJarAClassFolderAndNodeModulesGiveTheSiteThatTheSourceFolderGives() {
    Game engine =
        engine()
            .write(
                "wiki.yml",
                "sourceUrl: https://example.com/{path}\nkinds:\n  biome: { from: data/biomes.yml, fields: { image: icon, body: lore } }\nrelations: { feeds: fed by }")
            .write("data/biomes.yml", "swamp: { icon: art/swamp.png, lore: Wet., depth: 1.10 }")
            .write("art/swamp.png", "png")
            .write("engine/pic.webp", new byte[] {0, -1, 2})
            .write("src/World.java", "")
            .write(
                "engine/art.md",
                "![a](pic.webp) ![b](../art/swamp.png) [c](../src/World.java) `src/World.java` `swamp`");
    Game fromFolder = gameOn("a", engine.folder());
    assertThat(fromFolder.build().problems()).isEmpty();
    SpawniteWiki.bundleIntoFolder(engine.request(), folder.resolve("classes"));
    SpawniteWiki.bundleIntoFolder(
        engine.request(), folder.resolve("d/node_modules/@spawnite/engine"));
    Path jar = bundle(engine, "engine");
    for (Game game :
        List.of(
            gameOn("b", jar),
            gameOn("c", folder.resolve("classes")),
            gameOn("d"),
            gameOn("e").with(request -> request.classpath(List.of(jar))))) {
      game.build();
      assertThat(Game.digests(game.site()))
          .as(game.folder().toString())
          .isEqualTo(Game.digests(fromFolder.site()));
    }
  }

  @Test
  void aBuiltSiteServesAsAnEngine() {
    Game engine = engine();
    engine.build();
    Wiki wiki = gameOn("game", engine.site()).wiki();
    assertThat(wiki.entry(new EntryId("behaviour", "stats")).reference().page().title())
        .isEqualTo("Stats");
  }

  @Test
  void eachVersionOfAnEngineBringsItsOwnManual() {
    Game engine = engine();
    Path one = bundle(engine.write("engine/limits.md", "At most ten players."), "one");
    Path two = bundle(engine.write("engine/limits.md", "At most fifty players."), "two");
    Game old = gameOn("old", one);
    Game current = gameOn("current", two);
    old.build();
    current.build();
    assertThat(old.output("engine/limits.html")).contains("ten players").doesNotContain("fifty");
    assertThat(current.output("engine/limits.html")).contains("fifty players");
  }

  @Test
  void anAddOnCarriesItsOwnPartAndComesBetweenItsEngineAndTheGame() throws IOException {
    Path engine = bundle(engine().write("engine/index.md", "# Engine front"), "engine");
    Game addOn =
        Game.in(folder.resolve("add-on"))
            .with(request -> request.name("add-on").engine(engine).strict(true))
            .write(
                "registries/behaviours.yml",
                "health: { description: The add-on's., trait: health }\nloot: { description: The add-on's. }")
            .write("engine/index.md", "# Add-on front")
            .write("engine/pets.md", "Pets have [stats](/engine/behaviours/stats/).");
    Path addOnJar = bundle(addOn, "add-on");
    assertThat(unzip(addOnJar).keySet())
        .contains("dist/wiki/engine/pets.md")
        .doesNotContain("dist/wiki/engine/world.md", "dist/wiki/trait/health.html");

    Game game = gameOn("game", addOnJar, engine);
    assertThat(game.build().problems()).isEmpty();
    Wiki wiki = game.wiki();
    assertThat(wiki.entry(new EntryId("behaviour", "health")).description())
        .isEqualTo("The add-on's.");
    assertThat(wiki.entry(new EntryId("behaviour", "loot")).description())
        .isEqualTo("Loot, as this game drops it.");
    assertThat(wiki.manual().index().title()).isEqualTo("Engine front");
    assertThat(wiki.manual().items())
        .extracting(Folder.Item::label)
        .contains("Add-on front", "Pets", "The world");
    assertThat(game.output("engine/pets.html")).contains("behaviours/stats.html");
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @Test
  void bundlingKeepsTheJarsOtherFilesDropsStaleOnesAndUnzipsToASite() throws IOException {
    Path jar = zip(Map.of("engine/Main.class", "code", "dist/wiki/engine/old.md", "stale"));
    assertThat(SpawniteWiki.bundleIntoJar(engine().request(), jar).succeeded()).isTrue();
    Map<String, byte[]> files = unzip(jar);
    assertThat(files.keySet())
        .contains("engine/Main.class", "dist/wiki/index.html")
        .doesNotContain("dist/wiki/engine/old.md");
    Game unzipped = Game.in(folder.resolve("unzipped"));
    files.entrySet().stream()
        .filter(file -> !file.getKey().endsWith("/"))
        .forEach(file -> unzipped.write(file.getKey(), file.getValue()));
    assertThat(SiteLinks.faults(unzipped.folder().resolve("dist/wiki"))).isEmpty();
  }

  @Test
  void twoEnginesWithoutNamesKeepTheirOwnPictures() {
    Game game = Game.in(folder.resolve("game")).write("wiki/index.md", "Hi");
    for (String name : List.of("first", "second")) {
      Game engine =
          Game.in(folder.resolve(name))
              .write("art/icon.svg", "<svg id='" + name + "'/>")
              .write("engine/" + name + ".md", "![](../art/icon.svg)");
      game.with(request -> request.engine(engine.folder()));
    }
    game.build();
    assertThat(Game.snapshot(game.site().resolve("media")).values())
        .map(bytes -> new String(bytes, UTF_8))
        .containsExactlyInAnyOrder("<svg id='first'/>", "<svg id='second'/>");
  }

  @Test
  void aFileThatIsNoJarIsLeftAsItWas() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.jar"), "my notes");
    assertThat(SpawniteWiki.bundleIntoJar(engine().request(), notes).problems())
        .singleElement()
        .asString()
        .contains("is not a jar", "[write-failed]");
    assertThat(notes).hasContent("my notes");
  }

  @Test
  void aNewerFormatNamesTheVersionToUpgradeTo() throws IOException {
    Path jar =
        zip(Map.of("dist/wiki/manifest.json", "{\"formatVersion\": 2, \"generator\": \"3.4.0\"}"));
    assertThat(gameOn("game", jar).problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.code()).isEqualTo("newer-bundle");
              assertThat(problem.hint()).contains("3.4.0");
            });
  }

  @Test
  void aBundleMayNeitherLeaveItsFolderNorPassItsLimit() throws IOException {
    String manifest = "{\"formatVersion\": 1}";
    Path escaping =
        zip(Map.of("dist/wiki/manifest.json", manifest, "dist/wiki/engine/../../../x.md", ""));
    assertThat(gameOn("a", escaping).problems())
        .extracting(Problem::code)
        .containsExactly("invalid-bundle");
    Path large =
        zip(Map.of("dist/wiki/manifest.json", manifest, "dist/wiki/big.bin", "x".repeat(1 << 20)));
    assertThat(gameOn("b", large).write("wiki.yml", "limits: { bundleMegabytes: 1 }").problems())
        .extracting(Problem::code)
        .containsExactly("limit-exceeded");
  }
}
