package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The preset minecraft, in the players' edition. */
class MinecraftTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;

  @TempDir Path folder;
  private Game mod;

  @BeforeEach
  void writeMod() {
    mod = Game.in(folder.resolve("mod")).write("wiki.yml", "preset: minecraft\naudience: players");
    json(
        "assets/m/lang/en_us",
        "{'item.m.ruby': '§cRuby', 'item.m.ruby.tooltip': 'Red', 'block.m.ore': 'Ruby Ore', 'block.m.press_table': 'Press'}");
  }

  private void json(String path, String text) {
    mod.write(path + ".json", text.replace('\'', '"'));
  }

  private Document page(String path) {
    return Jsoup.parse(mod.output(path + ".html"));
  }

  private BufferedImage picture(String page) throws IOException {
    return ImageIO.read(
        mod.site()
            .resolve("item")
            .resolve(page("item/" + page).select(".portrait").attr("src"))
            .toFile());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'type': 'crafting_shaped', 'pattern': ['aa', 'b '], 'key': {'a': {'item': 'm:ruby', 'count': 5}, 'b': ['coal', '#logs']}, 'result': {'id': 'm:ore', 'count': 2} | Needs Ruby ×2, Coal or any Logs Makes Ruby Ore ×2 Made at Crafting Table
      'type': 'stonecutting', 'ingredient': {'fabric:type': 'fabric:any', 'ingredients': ['m:ore', 'dirt']}, 'result': 'm:ruby', 'count': 4 | Needs Ruby Ore or Dirt Makes Ruby ×4 Made at Stonecutter
      'type': 'm:press', 'energy': 40, 'item_inputs': [{'item': 'm:ore', 'amount': 4}, {'item': 'flint', 'probability': 0}], 'fluid_inputs': {'fluid': 'water', 'amount': 500}, 'outputs': [{'id': 'm:ruby', 'chance': 0.25}] | Needs Ruby Ore ×4, Water ×500 mB Uses Flint May make Ruby (25%) Made at Press Energy 40
      'type': 'm:x', 'fuel': {'item': 'coal'}, 'input': 'm:ore', 'result': 'm:ruby', 'conditions': [{'type': 'forge:mod_loaded', 'modid': 'create'}] | Needs Ruby Ore Involves Fuel: Coal Makes Ruby Condition: the mod Create
      'type': 'm:x' | The rest of this recipe is decided by the mod’s code.
      """)
  void aRecipeShowsAllThatItsFileSays(String recipe, String shown) {
    json("src/main/generated/data/m/recipe/a", "{" + recipe + "}");
    json(
        "data/m/recipes/off",
        "{'neoforge:conditions': [{'type': 'neoforge:not', 'value': {'type': 'neoforge:true'}}], 'result': 'm:ruby'}");

    assertThat(mod.build().problems()).isEmpty();
    assertThat(page("recipe/m-a").select(".prose > p").text()).isEqualTo(shown);
    assertThat(mod.site().resolve("recipe/m-off.html")).doesNotExist();
  }

  @Test
  void tagsMergeAndAnItemListsOnlyTheFirstOfItsTagsRecipes() {
    json("a/src/main/resources/data/c/tags/items/gems", "{'values': ['m:ruby', 'm:ore']}");
    json(
        "b/src/main/resources/data/c/tags/item/gems",
        "{'values': ['emerald'], 'remove': ['m:ore']}");
    json("data/c/tags/item/all", "{'values': [{'id': '#c:gems', 'required': false}, '#c:all']}");
    IntStream.range(0, 30)
        .forEach(n -> json("data/m/recipe/r" + n, "{'ingredient': '#c:all', 'result': 'dirt'}"));
    mod.build();

    assertThat(page("tag/c-gems").select(".related:has(h2:contains(Includes)) .chip").eachText())
        .containsExactly("Ruby", "Emerald");
    assertThat(page("item/m-ruby").select("[id^=sw:as:] .chip")).hasSize(12);
    assertThat(page("item/m-ruby").select("[id^=sw:as:] .onward").attr("href"))
        .isEqualTo("../tag/c-all.html");
  }

  @Test
  void aBlockIsDrawnFromItsParentAndAnAnimationShowsItsFirstFrame() throws IOException {
    json("assets/m/models/item/ore", "{'parent': 'm:block/ore'}");
    json(
        "assets/m/models/block/ore",
        "{'parent': 'block/orientable', 'textures': {'top': 'm:r', 'front': 'm:g', 'side': 'm:b'}}");
    json(
        "assets/m/models/item/ruby",
        "{'parent': 'item/generated', 'textures': {'layer0': 'm:strip'}}");
    json("assets/m/models/item/press_table", "{'parent': 'm:item/press_table'}");
    mod.write("assets/m/models/block/unused.json", "{")
        .write("data/m/recipe/broken.json", "{")
        .write("assets/m/textures/strip.png.mcmeta", "{}");
    mod.write(
        "assets/m/textures/strip.png", PicturesTest.png(16, 32, (x, y) -> y < 16 ? RED : BLUE));
    for (Map.Entry<String, Integer> texture : Map.of("r", RED, "g", GREEN, "b", BLUE).entrySet()) {
      mod.write(
          "assets/m/textures/" + texture.getKey() + ".png",
          PicturesTest.png(16, 16, (x, y) -> texture.getValue()));
    }

    assertThat(mod.build().problems())
        .extracting(Problem::code)
        .containsExactlyInAnyOrder("parent-cycle", "skipped-file");
    BufferedImage ore = picture("m-ore");
    assertThat(
            List.of(ore.getRGB(48, 20), ore.getRGB(25, 60), ore.getRGB(70, 60), ore.getRGB(2, 2)))
        .containsExactly(RED, 0xff0000cc, 0xff009900, 0);
    assertThat(List.of(picture("m-ruby").getHeight(), picture("m-ruby").getRGB(8, 15)))
        .containsExactly(16, RED);
  }

  @Test
  void lootHasCountsChancesAndConditions() {
    json(
        "data/m/loot_table/blocks/ore",
        "{'pools': [{'rolls': 1, 'entries': [{'type': 'alternatives', 'children': ["
            + "{'type': 'item', 'name': 'm:ore', 'conditions': [{'condition': 'match_tool', 'predicate': {'enchantments': [{'enchantment': 'silk_touch', 'levels': {'min': 1}}]}}]},"
            + "{'type': 'item', 'name': 'm:ruby', 'functions': [{'function': 'set_count', 'count': {'min': 2, 'max': 5}}]}]}]}]}");
    json(
        "data/m/loot_table/entities/imp",
        "{'pools': [{'rolls': 1, 'entries': [{'type': 'item', 'name': 'm:ruby'}, {'type': 'loot_table', 'value': 'm:entities/imp', 'weight': 3}]}]}");
    mod.build();

    assertThat(page("item/m-ore").select(".related:has(h2:contains(Drops)) tbody tr").eachText())
        .containsExactly("Ruby Ore 1 100% Silk Touch", "Ruby 2–5 100% not Silk Touch");
    assertThat(page("item/m-ruby").select("tbody tr").eachText()).contains("Imp 1 25%");
  }

  @Test
  void aBaseNamesAndPicturesStubsInEachLanguageAndPublishesNothingElse() throws IOException {
    try (ZipOutputStream jar =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("client.jar")))) {
      jar.putNextEntry(new ZipEntry("assets/minecraft/lang/en_us.json"));
      jar.write(
          "{\"item.minecraft.carrot\": \"Crunchy Carrot\", \"item.minecraft.egg\": \"Egg\"}"
              .getBytes(StandardCharsets.UTF_8));
      for (String name : List.of("carrot", "egg")) {
        jar.putNextEntry(new ZipEntry("assets/minecraft/textures/item/" + name + ".png"));
        jar.write(PicturesTest.png(16, 16, (x, y) -> RED));
      }
    }
    String hash = "ab".repeat(20);
    json(
        "../assets/indexes/1",
        "{'objects': {'minecraft/lang/de_de.json': {'hash': '" + hash + "'}}}");
    mod.write("../assets/objects/ab/" + hash, "{\"item.minecraft.carrot\": \"Karotte\"}");
    mod.write(
        "wiki.yml",
        "preset: minecraft\naudience: players\nlanguages: [en, de]\nbase: [../client.jar, ../assets/indexes/1.json]");
    json("data/m/recipe/a", "{'ingredient': 'carrot', 'result': 'm:ruby'}");
    mod.build();

    assertThat(page("item/minecraft-carrot").select("h1").text()).isEqualTo("Crunchy Carrot");
    assertThat(page("de/item/minecraft-carrot").select("h1").text()).isEqualTo("Karotte");
    assertThat(picture("minecraft-carrot").getRGB(0, 0)).isEqualTo(RED);
    assertThat(Game.snapshot(mod.site()).keySet()).noneMatch(path -> path.contains("egg"));
  }

  @Test
  void aModsJarIsReadAndOneRuleCanBeReplaced() throws IOException {
    json("data/m/recipe/a", "{'type': 'm:x', 'ingredient': 'm:ore', 'result': 'm:ruby'}");
    mod.write("fabric.mod.json", "{\n  \"name\": \"Rubies\",\n  \"id\": \"m\"}");
    Game packed =
        Game.in(folder.resolve("packed"))
            .write(
                "wiki.yml",
                "preset: minecraft\naudience: players\nkinds: {recipe: {links: {needs: {relation: uses}}}}");
    try (ZipOutputStream jar =
        new ZipOutputStream(Files.newOutputStream(packed.folder().resolve("m.jar")))) {
      for (Map.Entry<String, byte[]> file : Game.snapshot(mod.folder()).entrySet()) {
        jar.putNextEntry(new ZipEntry(file.getKey()));
        jar.write(file.getValue());
      }
    }
    mod = packed;

    assertThat(mod.build().problems()).isEmpty();
    assertThat(page("recipe/m-a").select(".brand, .prose > p").eachText())
        .containsExactly("Rubies", "Uses Ruby Ore", "Makes Ruby");
  }

  @Test
  void booksAreGuidesInEachLanguageAndSpeakOnTheirItemsPages() {
    mod.write("wiki.yml", "preset: minecraft\naudience: players\nlanguages: [en, de]");
    json("data/m/recipe/a", "{'ingredient': 'm:ore', 'result': 'm:ruby'}");
    json(
        "data/m/patchouli_books/tome/book",
        "{'name': 'Tome', 'landing_text': 'See $(l:gems)gems$(/l).'}");
    json(
        "assets/m/patchouli_books/tome/en_us/entries/gems",
        "{'name': 'Gems', 'category': 'm:basics', 'pages': [{'type': 'crafting', 'recipe': 'm:a', 'text': 'A $(item)red *one*$().'}]}");
    json(
        "assets/m/patchouli_books/tome/de_de/entries/gems",
        "{'name': 'Steine', 'category': 'm:basics', 'pages': ['Rot.']}");
    mod.write(
            "guidebook/ore.md",
            "---\nnavigation: {title: Ores}\nitem_ids: [ore]\n---\nDig it for <ItemLink id=\"ruby\" /> stones.\n\n<RecipeFor id=\"ruby\" />")
        .write("guidebook/_de_de/ore.md", "# Erze\n\nGrabe tief hinab.");

    assertThat(mod.build().problems()).isEmpty();
    assertThat(page("guides/tome/index").select(".prose a").attr("href"))
        .isEqualTo("basics/gems.html");
    assertThat(page("guides/tome/basics/gems").select(".prose > p > b, .inline-card h3").eachText())
        .containsExactly("red *one*", "Ruby (Crafting)");
    assertThat(page("guides/ore").select(".inline-card")).hasSize(1);
    assertThat(page("de/guides/tome/basics/gems").select("h1").text()).isEqualTo("Steine");
    assertThat(page("item/m-ruby").text()).contains("A red *one*. → Gems");
    assertThat(page("de/item/m-ore").text()).contains("Grabe tief hinab.");
  }
}
