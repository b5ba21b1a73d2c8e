package com.spawnite.wiki.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WikiBundleTest {
  private static final String ROUTE = "/engine/c++ stats/";

  @TempDir Path temp;

  private WikiBundle bundle(String name, Map<String, byte[]> files) throws IOException {
    return Bundles.on(Bundles.write(temp.resolve("My Games #2").resolve(name), files)).get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine.jar", "classes"})
  void readsPagesAndSectionsInPlace(String name) throws IOException {
    WikiBundle bundle = bundle(name, Bundles.files("forge", ""));

    assertThat(bundle).hasToString("forge 2.0");
    assertThat(bundle.title()).isEqualTo("A \"big\" <one>");
    assertThat(bundle.wikiJson()).isEqualTo("{\"of\":\"forge\"}");
    assertThat(bundle.manifestJson()).contains("\"later\"");
    assertThat(bundle.pages()).extracting(WikiBundle.Page::title).containsExactly("Stats");
    assertThat(bundle.markdown(ROUTE)).contains(Bundles.STATS);
    assertThat(bundle.markdown("engine/c++%20stats#rounding")).contains(Bundles.STATS);
    assertThat(bundle.markdown("/engine/other/")).isEmpty();
    assertThat(bundle.section(ROUTE, "the-formula"))
        .contains("## The formula\n\n```sh\n# not a heading\n```\n\n### Rounding\n\nDown.\n");
    assertThat(bundle.section(ROUTE, "rounding")).contains("### Rounding\n\nDown.\n");
    assertThat(bundle.section(ROUTE, "%E5%9B%9E%E5%BE%A9%E9%87%8F")).contains("## 回復量\n\nLast.\n");
    assertThat(bundle.section(ROUTE, "nothing")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine.jar", "classes"})
  void foldersAndPathsThatLeadOutAreNoFiles(String name) throws IOException {
    WikiBundle bundle = bundle(name, Bundles.files("forge", ""));

    assertThat(bundle.file("item/index.html")).isPresent();
    for (String path :
        List.of("", "item", "item/", "../secret.txt", "..\\secret.txt", "%2e%2e/secret.txt")) {
      assertThat(bundle.file(path)).as(path).isEmpty();
    }
  }

  @Test
  void symbolicLinkOutOfAClassFolderIsNoFile() throws IOException {
    Path classes = Bundles.write(temp.resolve("classes"), Bundles.files("forge", ""));
    Files.createSymbolicLink(
        classes.resolve("dist/wiki/a.txt"), classes.resolve("dist/secret.txt"));

    assertThat(Bundles.on(classes).get(0).file("a.txt")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void byteOrderMarksAndCrlfGiveTheSameSection(String charset) throws IOException {
    Map<String, byte[]> files = Bundles.files("forge", "");
    String text = "\uFEFF" + Bundles.STATS.replace("\n", "\r\n");
    files.put("engine/c++ stats.md", text.getBytes(Charset.forName(charset)));
    WikiBundle bundle = bundle("engine.jar", files);

    assertThat(bundle.section(ROUTE, "回復量")).contains("## 回復量\n\nLast.\n");
    assertThat(bundle.markdown(ROUTE).orElseThrow()).startsWith("---");
  }

  @Test
  void severalBundlesKeepTheirOwnFilesAndComeAfterTheirDependencies() throws IOException {
    List<WikiBundle> bundles =
        Bundles.on(
            Bundles.write(temp.resolve("addon.jar"), Bundles.files("addon", "\"forge\", \"gone\"")),
            Bundles.write(temp.resolve("forge"), Bundles.files("forge", "")));

    assertThat(bundles).extracting(WikiBundle::name).containsExactly("forge", "addon");
    assertThat(bundles.get(0).wikiJson()).contains("forge");
    assertThat(bundles.get(1).wikiJson()).contains("addon");
  }

  @Test
  void newerFormatNamesTheVersionToUpgradeTo() {
    byte[] manifest = "{\"formatVersion\": 2, \"generator\": \"3.1.0\"}".getBytes(UTF_8);

    assertThatThrownBy(() -> bundle("engine.jar", Map.of("manifest.json", manifest)))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("engine.jar", "version 2", "upgrade spawnite-wiki-api to 3.1.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "[]", "{\"formatVersion\": 1", "{\"a\": \"\\x\"}", "{} {}", "{\"a\":}"})
  void damagedManifestIsNamed(String manifest) {
    assertThatThrownBy(
            () -> bundle("engine.jar", Map.of("manifest.json", manifest.getBytes(UTF_8))))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("engine.jar!/dist/wiki/manifest.json");
  }

  @Test
  void missingBundleSaysWhatToDo() {
    assertThatThrownBy(() -> WikiBundle.of(Test.class)).hasMessageContaining("spawnite:bundle");
    assertThatThrownBy(() -> WikiBundle.of(WikiBundle.class))
        .hasMessageContaining("spawnite:bundle");
    assertThatThrownBy(() -> WikiBundle.named("nope"))
        .hasMessageStartingWith("no wiki bundle is named nope");
  }
}
