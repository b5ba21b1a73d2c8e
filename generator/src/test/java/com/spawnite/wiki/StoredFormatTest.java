package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.spawnite.wiki.api.WikiBundle;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users stored with a released version opens, whole, in this one. */
class StoredFormatTest {
  private static final Path STORED = Repository.path("tests/fixtures/format-1");

  @TempDir static Path folder;
  private static Game game;

  @BeforeAll
  static void build() {
    game =
        Game.copyOf("tests/fixtures/format-1/game", folder.resolve("game"))
            .with(request -> request.engine(STORED.resolve("engine.jar")));
    assertThat(game.build().problems()).isEmpty();
  }

  /** A later version may add keys, but may neither drop nor change one. */
  private static void assertKept(String file, String list) throws IOException {
    ObjectMapper json = new ObjectMapper();
    JsonNode stored = json.readTree(STORED.resolve(file).toFile()).get(list);
    JsonNode built = json.readTree(game.output(file)).get(list);
    assertThat(built).isNotEmpty().hasSameSizeAs(stored);
    for (JsonNode row : stored) {
      assertThat(built)
          .as("%s of %s", row, file)
          .anyMatch(
              other ->
                  row.properties().stream()
                      .allMatch(key -> key.getValue().equals(other.get(key.getKey()))));
    }
  }

  @Test
  void everyKindEntryAndPageIsKeptAtItsAddress() throws IOException {
    assertKept("wiki.json", "kinds");
    assertKept("wiki.json", "entries");
    assertKept("manifest.json", "pages");
  }

  @Test
  void thePagesReadAsTheyDid() throws IOException {
    String manual = Jsoup.parse(game.output("engine/weather.html")).select("main").text();
    assertThat(manual).contains("A gale blows at 1.10 times");
    assertThat(Jsoup.parse(game.output("weather/gale.html")).text()).contains("Slows", "Old Yeti");

    String url =
        game.wiki().pages().stream()
            .filter(page -> page.title().equals("Field guide"))
            .findFirst()
            .orElseThrow()
            .url()
            .value();
    Document guide = Jsoup.parse(game.output(url));
    guide.select("template").remove();
    assertThat(guide.text())
        .contains(
            "The Old Yeti has 80 health, and likes weather.",
            "Look down",
            "It swipes.",
            "It sleeps at noon.",
            "Brown puddles.",
            "Mostly wind.",
            "Made in a meadow.")
        .doesNotContain(
            ":::",
            "::entries",
            "::map",
            "[!warning]",
            "!!!",
            "import",
            "TabItem",
            "[[",
            "private",
            "{#");
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @Test
  void aRunningEngineReadsTheBundle() throws IOException {
    URL[] jar = {STORED.resolve("engine.jar").toUri().toURL()};
    try (URLClassLoader engine = new URLClassLoader(jar, null)) {
      WikiBundle bundle = WikiBundle.all(engine).get(0);
      assertThat(bundle.version()).isEqualTo("1.0");
      assertThat(bundle.section("/engine/behaviours/stats/", "the-formula")).isPresent();
    }
  }

  @Test
  void theStoredDumpReadsBack() throws IOException {
    Game dump =
        Game.in(folder.resolve("dump"))
            .write("registries/wiki.json", Files.readAllBytes(STORED.resolve("wiki.json")));
    assertThat(dump.build().entries()).isEqualTo(game.wiki().entries().size());
  }
}
