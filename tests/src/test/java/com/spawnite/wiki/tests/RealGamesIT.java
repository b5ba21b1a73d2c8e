package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Sets up and builds other people's games and manuals, which are not ours to commit. Each number is
 * read from the game's own file by another parser, and looked for on the players' page.
 */
class RealGamesIT {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  @TempDir Path folder;
  private Game game;

  private Game copy(String path) {
    String shared = System.getenv("SPAWNITE_SHARED");
    assumeTrue(shared != null, "SPAWNITE_SHARED names no folder of real games and manuals");
    return Game.copyOf(Repository.path("").resolve(shared).resolve(path).toString(), folder);
  }

  private void initAndBuild(String name) throws IOException {
    game = copy("games/" + name);
    Files.deleteIfExists(folder.resolve("wiki.yml"));
    assertThat(SpawniteWiki.init(folder).succeeded()).isTrue();
    for (String audience : List.of("developers", "players")) {
      game.with(request -> request.audience(audience)).build();
      assertThat(SiteLinks.faults(game.site())).isEmpty();
    }
  }

  private JsonNode json(String path) throws IOException {
    return JSON.readTree(folder.resolve(path).toFile());
  }

  private List<Path> files(String under, String pattern) throws IOException {
    try (Stream<Path> all = Files.walk(folder.resolve(under))) {
      return all.filter(file -> file.getFileName().toString().matches(pattern)).sorted().toList();
    }
  }

  private Document page(String id) throws IOException {
    for (JsonNode entry : JSON.readTree(game.output("wiki.json")).get("entries")) {
      if (id.equals(entry.get("kind").asText() + ":" + entry.get("name").asText())) {
        return Jsoup.parse(game.output(entry.get("url").asText()));
      }
    }
    throw new AssertionError("there is no " + id);
  }

  /** Checks ten of the numbers, by entry, against the row of this label in each entry's infobox. */
  private void assertShown(String kind, String label, Map<String, String> numbers)
      throws IOException {
    List<String> names = new ArrayList<>(numbers.keySet());
    Collections.shuffle(names, new Random(24));
    for (String name : names.subList(0, 10)) {
      Element row =
          page(kind + ":" + name).expectFirst(".infobox dt:matchesOwn((?i)^" + label + "$) + dd");
      assertThat(new BigDecimal(row.ownText().replaceAll("[^\\d.-]", "")))
          .as(name)
          .isEqualByComparingTo(numbers.get(name));
    }
  }

  @Test
  void unciv() throws IOException {
    initAndBuild("unciv");
    Map<String, String> costs = new TreeMap<>();
    for (JsonNode column : json("android/assets/jsons/Civ V - Gods & Kings/Techs.json")) {
      column
          .get("techs")
          .forEach(
              tech ->
                  costs.put(
                      tech.get("name").asText(),
                      tech.path("cost").asText(column.get("techCost").asText())));
    }
    assertShown("tech", "Cost", costs);
    assertThat(page("tech:Compass").select(".infobox").text())
        .contains("375")
        .doesNotContain("485");
  }

  @Test
  void freeCol() throws IOException {
    initAndBuild("freecol");
    Document rules =
        Jsoup.parse(
            folder.resolve("data/rules/classic/specification.xml"),
            "UTF-8",
            "",
            Parser.xmlParser());
    Map<String, String> costs = new TreeMap<>();
    rules
        .select("tile-type[basic-move-cost]")
        .forEach(tile -> costs.put(tile.id(), tile.attr("basic-move-cost")));
    assertShown("tile", "Basic move cost", costs);
    assertThat(page("tile:model.tile.plains").select("main").text())
        .contains("×5", "×3")
        .doesNotContain("×8");
  }

  @Test
  void pokeApi() throws IOException {
    initAndBuild("pokeapi");
    Map<String, String> powers = new TreeMap<>();
    Files.readAllLines(folder.resolve("data/moves.csv")).stream()
        .map(line -> line.split(",", -1))
        .filter(cells -> cells[4].matches("\\d+"))
        .forEach(cells -> powers.put(cells[1], cells[4]));
    assertShown("move", "Power", powers);
  }

  @Test
  void destinationSol() throws IOException {
    initAndBuild("destination-sol");
    Map<String, String> lives = new TreeMap<>();
    for (Path file : files("modules/core/assets/ships", ".*\\.json")) {
      JsonNode life = JSON.readTree(file.toFile()).get("maxLife");
      if (life != null) {
        lives.put(file.getFileName().toString().replace(".json", ""), life.asText());
      }
    }
    assertShown("ship", "Max life", lives);
  }

  @Test
  void farmersDelight() throws IOException {
    initAndBuild("farmers-delight");
    Map<String, String> experience = new TreeMap<>();
    for (Path file :
        files("src/generated/resources/data/farmersdelight/recipes/cooking", ".*\\.json")) {
      JsonNode value = JSON.readTree(file.toFile()).get("experience");
      if (value != null) {
        experience.put(
            "farmersdelight:cooking/" + file.getFileName().toString().replace(".json", ""),
            value.asText());
      }
    }
    assertShown("recipe", "Experience", experience);

    Map<String, JsonNode> recipes = new TreeMap<>();
    JSON.readTree(game.output("wiki.json"))
        .get("entries")
        .forEach(
            entry ->
                recipes.put(
                    entry.get("kind").asText() + ":" + entry.get("name").asText(),
                    entry.get("links")));
    List<Path> all = files("src/generated/resources/data/farmersdelight/recipes", ".*\\.json");
    assertThat(all).hasSizeGreaterThan(200);
    for (Path file : all) {
      JsonNode written = JSON.readTree(file.toFile());
      JsonNode links =
          recipes.get(
              "recipe:farmersdelight:" + file.toString().replaceAll(".*/recipes/|\\.json$", ""));
      assertThat(links.findValuesAsText("name"))
          .as("%s", file)
          .containsAll(written.findValuesAsText("item"))
          .containsAll(written.findValuesAsText("tag"));
      assertThat(links.findValuesAsText("amount"))
          .as("%s", file)
          .containsAll(written.findValuesAsText("count"));
    }
  }

  @Test
  void shatteredPixelDungeon() throws IOException {
    initAndBuild("shattered-pd");
    assertThat(Game.snapshot(game.site()).keySet())
        .contains("index.html")
        .noneMatch(path -> path.endsWith(".java"));
  }

  @ParameterizedTest
  @CsvSource({
    "forge, concepts/events.md",
    "neoforge, concepts/events.md",
    "terasology, Modules.md",
    "unciv, Modders/Mods.md"
  })
  void aManualHasEachOfItsPagesAndHeadings(String name, String sample) throws IOException {
    game = copy("manuals/" + name);
    game.build();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    Map<String, String> urls = new TreeMap<>();
    JSON.readTree(game.output("manifest.json"))
        .get("pages")
        .forEach(
            page ->
                urls.put(
                    page.get("source").asText().replaceFirst("^\\w+/", ""),
                    page.get("url").asText()));
    assertThat(urls.keySet())
        .containsAll(
            files("docs", "[^_].*\\.mdx?").stream()
                .map(file -> folder.resolve("docs").relativize(file).toString())
                .toList());
    List<String> headings =
        Files.readAllLines(folder.resolve("docs/" + sample)).stream()
            .filter(line -> line.matches("###? [\\w ]+"))
            .map(line -> line.replace("#", "").strip())
            .toList();
    assertThat(Jsoup.parse(game.output(urls.get(sample))).select("main :is(h2, h3, h4)").text())
        .contains(headings);
  }
}
