package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.init.Init;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each engine's own files, from {@code init} to a player's page. */
class EnginePresetsTest {
  @TempDir Path folder;

  private Game built(Game game, String preset) {
    assertThat(Init.write(folder).preset()).isEqualTo(preset);
    assertThat(game.build().problems()).isEmpty();
    return game;
  }

  private static String words(Game game, String page) {
    return Jsoup.parse(game.output(page + ".html"))
        .select("h1, .lead, .infobox, .article-body > .related")
        .text();
  }

  private static String picture(Game game, String kind, String name) {
    return game.wiki().entry(new EntryId(kind, name)).entry().image();
  }

  @Test
  void godot() throws IOException {
    String head =
        "[gd_resource type=\"Resource\" format=3]\n[ext_resource type=\"Script\" path=\"res://%s.gd\" id=\"1\"]\n";
    Game game =
        Game.in(folder)
            .write(
                "project.godot",
                "[application]\nconfig/name=\"Pebbles\"\n[internationalization]\nlocale/translations=PackedStringArray(\"res://t.en.translation\")")
            .write("t.csv", "keys,en\nACORN,Lucky [b]Acorn[/b]")
            .write(
                "charm.gd",
                "class_name Charm extends Resource\nenum Grade {PLAIN, VERY_FINE = 5} # best\n@export var title: String\n@export var grade: Grade\n@export_range(0, 9)\nvar cost := 2\n@export var luck: int = roll()")
            .write("old.gd", "extends \"res://charm.gd\"\nexport(int, \"Slow\", \"Fast\") var pace")
            .write("s.png", PicturesTest.png(32, 16, (x, y) -> -1))
            .write("s.png.import", "uid=\"uid://sheet\"")
            .write(
                "acorn.tres",
                head.formatted("charm")
                    + "[ext_resource type=\"Texture2D\" uid=\"uid://sheet\" path=\"res://moved.png\" id=\"2\"]\n"
                    + "[sub_resource type=\"AtlasTexture\" id=\"a\"]\natlas = ExtResource(\"2\")\nregion = Rect2(16, 0, 16, 16)\n"
                    + "[resource]\nscript = ExtResource(\"1\")\ntitle = \"ACORN\"\ngrade = 5\nicon = SubResource(\"a\")\ntint = Color(1, 0, 0, 1)")
            .write(
                "oak.tres",
                head.formatted("old")
                    + "[ext_resource path=\"res://acorn.tres\" type=\"Resource\" id=2]\n"
                    + "[resource]\nscript = ExtResource( 1 )\npace = 1\ningredients = Array[Resource]([ExtResource( 2 ), ExtResource( 2 )])");
    built(game, "godot");

    assertThat(words(game, "charm/acorn"))
        .isEqualTo("Lucky Acorn Grade Very Fine Cost 2 Used in Oak ×2");
    assertThat(words(game, "charm/oak"))
        .isEqualTo("Oak Grade Plain Cost 2 Pace Fast Needs Lucky Acorn ×2");
    assertThat(picture(game, "charm", "acorn")).isEqualTo("s.png#xywh=16,0,16,16");
    assertThat(game.wiki().title()).isEqualTo("Pebbles");
  }

  @Test
  void unity() throws IOException {
    String head =
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: {fileID: 11500000, guid: c1, type: 3}\n  m_Name: X\n";
    Game game =
        Game.in(folder)
            .write(
                "Assets/CardData.cs",
                "namespace N { public enum Tag { Fire, Ice = 1 << 4 }\n [CreateAssetMenu(menuName = \"a{b\")] public class CardData : ScriptableObject {\n"
                    + "[SerializeField] private string cardName; // public int no;\n public bool exhausts; public List<Tag> tags; public int cost = 3; int secret = 1;\n public int Id => 7; void F() { int x = 1; } } }")
            .write("Assets/CardData.cs.meta", "guid: c1")
            .write("Assets/s.png", PicturesTest.png(16, 32, (x, y) -> -1))
            .write(
                "Assets/s.png.meta",
                "guid: 5e1\nTextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n    - name: a\n      rect: {x: 0, y: 0, width: 16, height: 8}\n      internalID: -77")
            .write(
                "Assets/Jab.asset",
                head
                    + "  cardName: <b>Quick</b> Jab\n  exhausts: 1\n  tags: 0000000010000000\n  icon: {fileID: -77, guid: 5e1, type: 3}\n  upgrade: {fileID: 11400000, guid: a2, type: 2}")
            .write("Assets/Kick.asset", head)
            .write("Assets/Kick.asset.meta", "guid: a2");
    built(game, "unity");

    assertThat(words(game, "card/jab"))
        .isEqualTo("Quick Jab Exhausts Yes Tags Fire, Ice Cost 3 Upgrade Kick");
    assertThat(picture(game, "card", "Jab")).isEqualTo("Assets/s.png#xywh=0,24,16,8");

    game.write("wiki.yml", "preset: unity\nkinds: {boss: {from: {preset: Boss}}}")
        .write("Assets/Boss.cs", "public class Boss : MonoBehaviour { public bool flies; }")
        .write("Assets/Boss.cs.meta", "guid: b1")
        .write(
            "Assets/Imp.prefab",
            head.replace("c1", "b1").replace("11400000", "5 stripped") + "  flies: 1");
    assertThat(game.wiki().entry(new EntryId("boss", "Imp")).properties())
        .isEqualTo(Map.of("flies", true));
  }

  @Test
  void rpgMaker() throws IOException {
    Game game =
        Game.in(folder)
            .write(
                "www/img/system/IconSet.png",
                PicturesTest.png(512, 64, (x, y) -> x / 32 == 1 && y >= 32 ? 0xffff0000 : 0))
            .write(
                "www/data/System.json",
                "{currencyUnit: 'G', elements: ['', 'Fire'], terms: {params: ['Life']}}")
            .write(
                "www/data/Items.json",
                "[null, {id: 1, name: 'Tea', iconIndex: 17, price: 5, scope: 7, note: 'SECRET', effects: [{code: 11, value1: 0.5, value2: 0}]}, {id: 2, name: ''}, {id: 3, name: '-----Keys'}]")
            .write(
                "www/data/Enemies.json",
                "[null, {id: 1, name: 'Rat', params: [40], traits: [{code: 11, dataId: 1, value: 2}], dropItems: [{kind: 1, dataId: 1, denominator: 4}]}]");
    built(game, "rpgmaker");

    assertThat(words(game, "item/1"))
        .startsWith("Tea Price 5 G Target One ally Effects HP: +50% Dropped by")
        .endsWith("Rat 1 25%");
    assertThat(words(game, "enemy/1")).contains("Life 40", "Fire damage taken: 200%");
    assertThat(game.output("wiki.json")).doesNotContain("SECRET", "Keys");
    Path icon =
        game.site()
            .resolve("item")
            .resolve(Jsoup.parse(game.output("item/1.html")).select(".portrait").attr("src"));
    assertThat(ImageIO.read(icon.toFile()).getRGB(31, 31)).isEqualTo(0xffff0000);
  }

  @Test
  void rimWorld() throws IOException {
    String defs =
        "<Defs><ThingDef Name='Pie' Abstract='True'><thingCategories><li>Food</li></thingCategories><costList><Steel>1</Steel></costList></ThingDef>"
            + "<ThingDef ParentName='Pie'><defName>Fig</defName><label>fig pie</label><thingCategories><li>Sweet</li></thingCategories>"
            + "<costList Inherit='False'><Wood>4</Wood></costList><statBases><MarketValue>%s</MarketValue></statBases></ThingDef></Defs>";
    Game game =
        Game.in(folder)
            .write("1.9/Defs/a.xml", defs.formatted(10))
            .write("1.10/Defs/a.xml", defs.formatted(99))
            .write(
                "Languages/German (Deutsch)/DefInjected/ThingDef/a.xml",
                "<LanguageData><Fig.label>Feigenkuchen</Fig.label></LanguageData>");
    built(game, "rimworld");

    assertThat(words(game, "thing/fig"))
        .isEqualTo("Fig pie Market value 99 Costs Wood ×4 Counts as 2 Food Sweet");
    game.write("wiki.yml", "preset: rimworld\naudience: players\nlanguages: [en, de]").build();
    assertThat(words(game, "de/thing/fig")).startsWith("Feigenkuchen");
  }

  @Test
  void mindustry() {
    Game game =
        Game.in(folder)
            .write("mod.hjson", "name: Big Mod")
            .write("bundles/bundle.properties", "block.big-mod-kiln.name = [accent]Hot[] Kiln")
            .write("content/items/brick.json", "{}")
            .write(
                "content/blocks/a/kiln.hjson",
                "requirements: [copper/10, lead/5]\nresearch: duo\ncraftTime: 30\nconsumes: {\n liquid: { liquid: water, amount: 0.1 }\n power: 2\n}\noutputItem: big-mod-brick/2");
    built(game, "mindustry");

    assertThat(words(game, "block/kiln"))
        .startsWith("Hot Kiln Power use 120 /s Researched after Duo Costs 2 Copper ×10 Lead ×5");
    assertThat(words(game, "item/brick"))
        .contains("Made by Hot Kiln Needs Water ×3 Made at Hot Kiln Makes Brick ×2");
  }

  @Test
  void initSaysWhatItCouldNotReadAndGroupsRecordsByTheirType() {
    Game game = Game.in(folder).write("a.lua", "return {}").write("b.lua", "return {}");
    for (int file = 0; file < 3; file++) {
      game.write(
          "protos/f" + file + ".yml",
          "- {type: herb, id: h%1$s, name: herb-%1$s, price: 2, heals: 1}\n- {type: tech, id: t%1$s, era: 1, points: 3, aiWeight: 2, prerequisites: [t0]}"
              .formatted(file));
    }
    game.write(
        "Locale/en-US/a.ftl",
        "herb-0 = sage\n  .desc = Calms.\nherb-1 = rue\n  .desc = Stings.\nherb-2 = dill\n  .desc = Cheers.");

    assertThat(Init.write(folder).summary())
        .contains("could not be read: 2 .lua", "6 entries in 2 kinds: herb 3, tech 3.", "Next: ");
    game.build();
    assertThat(words(game, "herb/h1")).startsWith("rue Stings.");
    assertThat(game.output("wiki.json")).doesNotContain("aiWeight");
  }

  @Test
  void aRecordMayMergeListsAddNumbersHaveSeveralParentsOrPatchAnEarlierOne() {
    Game game =
        Game.in(folder)
            .write(
                "wiki.yml",
                "base: old\nkinds: {thing: {from: things.yml, inherit: {at: parent, mergeBy: {parts: type}, add: relative}, omit: [parent]}}")
            .write("old/things.yml", "- {id: glowing, light: 3, weight: 1}")
            .write(
                "things.yml",
                "- {id: club, weight: 500, parts: [{type: a, x: 1}, {type: b, x: 2, y: 2}]}\n- {id: club, parent: club, weight: 600}\n"
                    + "- {id: red, parent: [club, glowing], relative: {weight: 100}, parts: [{type: b, x: 9}]}");

    assertThat(game.problems()).isEmpty();
    assertThat(game.wiki().entries()).hasSize(2);
    assertThat(
            Json.compact(
                new TreeMap<>(game.wiki().entry(new EntryId("thing", "red")).properties())))
        .isEqualTo(
            "{'light':3,'parts':[{'type':'a','x':1},{'type':'b','x':9,'y':2}],'weight':700}"
                .replace('\'', '"'));
  }
}
