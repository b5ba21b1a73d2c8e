package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetsTest {
  @TempDir Path folder;

  private Game engine() {
    return Game.in(folder.resolve("engine"))
        .write("engine/index.md", "# Caves")
        .write("presets/caves/foot.peb", "<p>Dug with Caves</p>")
        .write(
            "presets/caves/wiki.yml",
            """
            title: A cave game
            theme: { slots: { footer: presets/caves/foot.peb } }
            kinds:
              mob: { from: data/mobs.csv, plural: Beasts, omit: [seed, unused] }
              trap: { from: data/traps.csv }
              ore: { from: data/ores.csv }
            """);
  }

  private Game game(String name, Path engine, String settings) {
    return Game.in(folder.resolve(name))
        .with(request -> request.engine(engine))
        .write("wiki.yml", settings)
        .write("data/mobs.csv", "name,health,seed\nbat,3,17")
        .write("data/ores.csv", "name\ntin");
  }

  @Test
  void laysTheGamesFileOverThePresetOfAFolderOrABundle() {
    Path jar = folder.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine().request(), jar).problems()).isEmpty();
    for (Path engine : List.of(engine().folder(), jar)) {
      Game game =
          game(
              "on-" + engine.getFileName(),
              engine,
              "preset: caves\ntitle: Deep\nkinds: { mob: { title: Beast }, ore: null }");
      assertThat(game.build().problems()).isEmpty();
      Wiki wiki = game.wiki();
      assertThat(wiki.title()).isEqualTo("Deep");
      assertThat(wiki.kinds()).extracting(KindNode::title).containsExactly("Beasts");
      assertThat(wiki.entry(new EntryId("mob", "bat")).properties()).containsOnlyKeys("health");
      assertThat(game.output("index.html")).contains("<p>Dug with Caves</p>");
    }
  }

  @Test
  void reportsEachFaultInTheFileThatHasIt() {
    Path engine = engine().folder();
    assertThat(game("a", engine, "preset: caves\nkinds:\n  mob:\n    omit: [sead]").problems())
        .singleElement()
        .extracting(problem -> problem.place().file() + ":" + problem.place().line())
        .isEqualTo("wiki.yml:4");
    assertThat(game("b", engine, "preset: cave").problems())
        .singleElement()
        .extracting(Problem::hint)
        .asString()
        .contains("caves");
    assertThat(
            game("c", engine, "preset: caves")
                .delete("data/mobs.csv")
                .delete("data/ores.csv")
                .problems())
        .isNotEmpty()
        .allMatch(
            problem ->
                problem.code().equals("missing-file")
                    && problem.place().file().endsWith("presets/caves/wiki.yml"));
    engine().write("presets/caves/wiki.yml", "editor: vim");
    assertThat(game("d", engine, "preset: caves").problems())
        .singleElement()
        .extracting(Problem::message)
        .isEqualTo("a preset cannot set \"editor\"");
  }

  @Test
  void readsAMinecraftModOfAnyVersion() throws IOException {
    String assets = "common/src/main/resources/assets/orchard/";
    String data = "forge/src/generated/resources/data/orchard/";
    Game mod =
        Game.in(folder)
            .write("wiki.yml", "preset: minecraft")
            .write(
                assets + "lang/en_us.json",
                """
            {"item.orchard.pear": "§aRipe Pear", "item.orchard.pear.tooltip": "Juicy", "block.orchard.pear": "Pear Plant",
             "block.orchard.press": "Cider Press", "goal.first": "First Fruit"}""")
            .write(
                assets + "textures/item/fruit/pear.png",
                PicturesTest.png(16, 16, (x, y) -> 0xff88aa33))
            .write(
                data + "recipes/press.json",
                """
            {"pattern": ["# #", "#i#", " o "], "result": {"item": "orchard:press"},
             "key": {"#": {"tag": "minecraft:planks"}, "i": {"item": "minecraft:iron"}, "o": [{"item": "a:b"}, {"tag": "a:c"}]}}""")
            .write(
                data + "recipe/pear.json",
                """
            {"ingredients": ["#orchard:fruit", "minecraft:sugar", "minecraft:sugar", ["a:b", "a:d"]],
             "result": {"id": "orchard:pear", "count": 3}}""")
            .write(
                data + "recipe/cut/pear.json",
                """
            {"ingredient": {"item": "orchard:press"}, "result": "orchard:pear", "count": 2}""")
            .write(
                data + "tags/item/fruit.json",
                """
            {"values": ["orchard:pear", {"id": "#c:apples", "required": false}]}""")
            .write(
                data + "advancement/recipes/pear.json", "{\"parent\": \"minecraft:recipes/root\"}")
            .write(
                data + "advancement/first.json",
                """
            {"parent": "minecraft:husbandry/root", "display": {"title": {"translate": "goal.first"}}}""");
    assertThat(mod.problems()).isEmpty();
    assertThat(
            mod.wiki().entries().stream()
                .filter(entry -> !entry.isStub())
                .map(PresetsTest::describe))
        .containsExactlyInAnyOrder(
            "item:orchard:pear, Ripe Pear, pictured",
            "item:orchard:press, Cider Press",
            "recipe:orchard:press, Press, needs item:minecraft:iron 1, needs tag:minecraft:planks 4, "
                + "needs one of item:a:b 1, needs one of tag:a:c 1, makes item:orchard:press 1",
            "recipe:orchard:pear, Pear, pictured, needs item:minecraft:sugar 2, "
                + "needs tag:orchard:fruit 1, needs one of item:a:b 1, needs one of item:a:d 1, "
                + "accepts item:orchard:pear, makes item:orchard:pear 3",
            "recipe:orchard:cut/pear, Pear (cut), pictured, needs item:orchard:press 1, "
                + "makes item:orchard:pear 2",
            "tag:orchard:fruit, Fruit, pictured, includes item:orchard:pear, includes tag:c:apples",
            "advancement:orchard:first, First Fruit, under minecraft:husbandry/root");
  }

  @Test
  void showsPlayersAMinecraftRecipeOnThePagesOfItsItems() {
    Game mod =
        Game.in(folder)
            .write("wiki.yml", "preset: minecraft\naudience: players")
            .write(
                "assets/orchard/lang/en_us.json",
                """
                {"item.orchard.pear": "Ripe Pear", "block.orchard.press": "Cider Press"}""")
            .write(
                "data/orchard/recipe/press.json",
                """
                {"type": "minecraft:crafting_shaped", "group": "raw_group", "pattern": ["# i", " o#"],
                 "key": {"#": "#c:fruit", "i": {"item": "minecraft:iron_ingot"}, "o": [{"tag": "c:logs"}, {"item": "a:b"}]},
                 "result": {"id": "orchard:press", "count": 2}}""")
            .write(
                "data/orchard/recipe/juice.json",
                """
                {"type": "minecraft:campfire_cooking", "cookingtime": 600,
                 "ingredient": "orchard:pear", "result": "minecraft:sugar"}""")
            .write(
                "data/c/tags/item/fruit.json",
                """
                {"values": ["minecraft:apple", {"id": "#c:pears", "required": false}]}""")
            .write("data/c/tags/item/pears.json", "{\"values\": [\"orchard:pear\"]}");
    assertThat(mod.build().problems()).isEmpty();

    // The pear is in the press's recipe only through a tag inside a tag.
    String pear = mod.output("item/orchard-pear.html");
    String grid = pear.substring(pear.indexOf("--columns"));
    grid = grid.substring(0, grid.indexOf("</ul>"));
    assertThat(grid).matches("(?s)--columns: ?3.*");
    assertThat(Stream.of(grid.split("<li[^>]*>")).skip(1).map(PresetsTest::words))
        .containsExactly("Fruit", "", "Iron Ingot", "", "Logs", "Fruit");
    assertThat(words(pear.substring(pear.indexOf("<main"), pear.indexOf("</main>"))))
        .contains("Makes Cider Press × 2", "Method Campfire cooking", "Time 30 s")
        .doesNotContain("raw_group", "cookingtime", "minecraft:", "orchard:");
  }

  private static String words(String html) {
    return html.replaceAll("(<[^>]*>|&nbsp;|\\h|\\s)+", " ").strip();
  }

  private static String describe(EntryNode entry) {
    StringBuilder text = new StringBuilder(entry.id().toString());
    text.append(entry.entry().title() == null ? "" : ", " + entry.title());
    text.append(entry.image() == null ? "" : ", pictured");
    text.append(entry.parent() == null ? "" : ", under " + entry.parent().name());
    for (Link link : entry.entry().links()) {
      text.append(", " + link.relation() + " " + link.target());
      link.values().values().forEach(value -> text.append(" " + value));
    }
    return text.toString();
  }
}
