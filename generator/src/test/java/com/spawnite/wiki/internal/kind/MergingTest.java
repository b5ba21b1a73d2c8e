package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.WikiKinds;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergingTest {
  @TempDir Path temp;

  private static WikiKind kind(String name, Function<World, List<Entry>> entries) {
    return new WikiKind() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public List<Entry> list(World world) {
        return entries.apply(world);
      }
    };
  }

  private static WikiKind kind(String name, String entry) {
    return kind(name, world -> List.of(Entry.builder(name, entry).build()));
  }

  @Test
  void eachFaultGivesOneMessageAndTheRestStillShows() {
    Path folder =
        Catalogs.write(
            temp,
            "registries/behaviours.json",
            "{\n\"roll\": {\"handles\": {\"a\": 1}, \"description\": \"Rolls.\"}}",
            "registries/wiki.json",
            """
            {"entries": [
              {"kind": "a", "name": "one", "parent": "a:two", "links": ["a:tree", "a:fore", "a:three", "a:three"]},
              {"kind": "a", "name": "two", "parent": {"kind": "a", "name": "one"}},
              {"kind": "a", "name": "one"},
              {"kind": "a", "name": "three", "parent": "b:none", "file": "a.ts", "unknown": 1}
            ]}
            """);
    WikiKind throwing =
        kind(
            "quest",
            world -> {
              throw new NoClassDefFoundError("Gone");
            });
    Catalogs game = Catalogs.of(folder, List.of(throwing, kind("spell", "fire")));
    assertThat(game.messages().get(0))
        .matches(
            ".*/MergingTest.java:\\d+ kind-failed: the kind \"quest\" threw NoClassDefFoundError: Gone, so it lists nothing");
    assertThat(game.messages().subList(1, game.messages().size()))
        .containsExactly(
            "registries/behaviours.json:2:10 wrong-type: \"roll.handles\" must be a list, but is an object",
            "registries/wiki.json:2:3 dangling-link: a:one links to a:tree, which is no entry; 2 links like this are dropped",
            "registries/wiki.json:3:3 parent-cycle: the parent a:one would make a:two a part of itself, so it is dropped",
            "registries/wiki.json:4:3 duplicate-entry: a:one is listed twice, and the one at registries/wiki.json:2:3 is kept",
            "registries/wiki.json:5:3 dangling-parent: a:three has as its parent b:none, which is no entry; the parent is dropped");
    assertThat(game.problems())
        .filteredOn(problem -> problem.severity() != Severity.WARNING)
        .extracting(problem -> problem.code())
        .containsExactly("kind-failed");
    assertThat(game.ids())
        .containsExactly("behaviour:roll", "spell:fire", "a:one", "a:two", "a:three");
    assertThat(game.links("a:one")).containsExactly("null a:three");
    assertThat(game.entry("a:one").parent()).hasToString("a:two");
    assertThat(game.entry("a:three").source()).isEqualTo("a.ts");
  }

  @Test
  void reportsEveryBrokenFileInOneRun() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/items.json",
            "{",
            "registries/quests.yml",
            "a: b: c",
            "registries/scenes/a.json",
            "{}");
    assertThat(game.problems())
        .extracting(problem -> problem.place().file())
        .containsExactly("registries/items.json", "registries/quests.yml");
  }

  @Test
  void theGameWinsOverAnAddOnAndADumpOverFiles() {
    Source engine =
        Catalogs.engine(
            Catalogs.write(temp.resolve("e"), "registries/scenes.yml", "{a: , b: , c: , d: }"));
    Source addOn =
        Catalogs.engine(
            Catalogs.write(
                temp.resolve("a"),
                "registries/scenes/b.json",
                "{}",
                "registries/scenes/c.yml",
                "{}"));
    Path folder =
        Catalogs.write(
            temp.resolve("g"),
            "registries/scenes.json",
            "{c: {}, e: {description: 'file'}}",
            "registries/wiki.json",
            "{entries: [{kind: 'scene', name: 'e', description: 'dump'}, {kind: 'scene', name: 'd', engine: true}]}");
    Catalogs game = Catalogs.of(folder, List.of(), engine, addOn);
    assertThat(game.messages()).isEmpty();
    assertThat(game.catalog().entries())
        .filteredOn(listed -> listed.origin().isEngine())
        .extracting(listed -> listed.entry().id().name())
        .containsExactlyInAnyOrder("a", "b", "d");
    assertThat(game.ids()).hasSize(5);
    assertThat(game.listed("scene:b").origin().source()).isSameAs(addOn);
    assertThat(game.listed("scene:d").origin().source()).isSameAs(engine);
    assertThat(game.entry("scene:e").description()).isEqualTo("dump");
  }

  @Test
  void aBundleGivesWhatItsFolderGives() {
    Source engine =
        Catalogs.engine(
            Catalogs.write(
                temp.resolve("e"),
                "wiki.yml",
                """
                kinds:
                  ore:
                    from: ores.csv
                    fields: { body: lore }
                    bodyFormat: bbcode
                    omit: [cheat]
                    columns: [yields]
                    links: [{ at: yields, kind: item, relation: yields, show: [code] }]
                """,
                "ores.csv",
                "name,code,cheat,yields,lore\niron,7,x,nail,Makes a [nail].",
                "registries/listed.json",
                "{a: {}}",
                "registries/wiki.json",
                "{kinds: [{name: 'tip', page: '/engine/tips/'}], entries: [{kind: 'tip', name: 'a', usedBy: ['1']}]}",
                "src/models.json",
                "{rock: {url: 'rock.glb'}}",
                "src/maps/hill.json",
                "{scatter: {rock: 1}}"));
    List<WikiKind> code = List.of(kind("sound", "ping"));
    Path folder =
        Catalogs.write(
            temp.resolve("g"),
            "registries/items.json",
            "{nail: {}}",
            "registries/mines.csv",
            "name,ore\ndeep,7",
            "wiki.yml",
            "kinds: {mine: {links: [{at: ore, kind: ore, by: code}, {at: \"{{ 'x' }}\", kind: ore, by: cheat, relation: cheats, missing: ignore}]}}");
    Source own = Catalogs.source(Source.Role.GAME, folder, new Problems());
    Catalogs fromFolder =
        Catalogs.read(
            new CatalogReader.Input(
                List.of(engine, own), Map.of(engine, code), Map.of(), null, null),
            new Problems());
    Catalogs fromBundle =
        Catalogs.of(folder, List.of(), Catalogs.bundle(engine, code, temp.resolve("b")));
    assertThat(fromBundle.dump()).isEqualTo(fromFolder.dump());
    assertThat(fromBundle.catalog().kinds()).isEqualTo(fromFolder.catalog().kinds());
    assertThat(fromBundle.ids())
        .containsExactly(
            "model:rock",
            "map:hill",
            "ore:iron",
            "listed:a",
            "sound:ping",
            "tip:a",
            "item:nail",
            "mine:deep");
    assertThat(fromBundle.links("mine:deep")).containsExactly("null ore:iron");
    assertThat(fromBundle.links("ore:iron")).containsExactly("yields item:nail {code=7}");
    assertThat(fromBundle.listed("ore:iron").body())
        .isEqualTo(
            new Catalog.Body("Makes a [[item:nail|nail]].", new SourcePath("ores.csv"), null));
    assertThat(fromBundle.listed("ore:iron").valueLinks()).hasToString("{yields=[item:nail]}");
    assertThat(fromBundle.entry("tip:a").usedBy()).isEmpty();
  }

  @Test
  void aBundlesWarningsAreNotTheGamesToRead() {
    Source engine =
        Catalogs.engine(
            Catalogs.write(
                temp.resolve("e"), "registries/behaviours.json", "{a: {handles: ['gone']}}"));
    Path folder = Catalogs.write(temp.resolve("g"));
    assertThat(Catalogs.of(folder, List.of(), engine).problems()).hasSize(1);
    assertThat(
            Catalogs.of(folder, List.of(), Catalogs.bundle(engine, List.of(), temp.resolve("b")))
                .problems())
        .isEmpty();
  }

  @Test
  void aKindInCodeReplacesTheEnginesUntilItsHandleIsClosed() {
    Source engine =
        Catalogs.engine(
            Catalogs.write(
                temp.resolve("e"),
                "registries/items.json",
                "{coin: {}}",
                "registries/quests.csv",
                "name\nbell"));
    Path folder = Catalogs.write(temp.resolve("g"));
    WikiKinds kinds = new WikiKinds();
    WikiKinds.Registration items = kinds.registerWikiKind(kind("item", "gem"));
    kinds.registerWikiKind(kind("quest", "mill"));
    assertThat(Catalogs.of(folder, kinds.kinds(), engine).ids())
        .containsExactly("item:gem", "quest:mill");
    items.close();
    assertThat(Catalogs.of(folder, kinds.kinds(), engine).ids())
        .containsExactly("item:coin", "quest:mill");
  }

  @Test
  void kindsGetTheLiveWorldItselfAndTheCatalogItsPlainForm() {
    record Health(int current) {}
    World live =
        new World() {
          @Override
          public Map<String, Map<String, Object>> entities() {
            return Map.of(
                "10", Map.of("health", new Health(1)), "9", Map.of("health", new Health(2)));
          }
        };
    Source source = Catalogs.source(Source.Role.GAME, temp, new Problems());
    List<World> seen = new ArrayList<>();
    WikiKind kind =
        kind(
            "a",
            world -> {
              seen.add(world);
              return List.of();
            });
    Catalogs game =
        Catalogs.read(
            new CatalogReader.Input(
                List.of(source), Map.of(source, List.of(kind)), Map.of(), live, null),
            new Problems());
    assertThat(seen).containsExactly(live);
    assertThat(game.entry("trait:health").usedBy()).containsExactly("9", "10");
    assertThat(Json.compact(game.catalog().world().entities().get("9")))
        .isEqualTo("{\"health\":{\"current\":2}}");
  }

  @Test
  void aBuiltWikiJsonReadsBackWhole() {
    Game meadow =
        Game.meadow(temp)
            .write("wiki/item/ghost.md", "Boo.")
            .write("registries/npcs.csv", "name,displayName,likes\nmira,Mira,potion")
            .write(
                "wiki.yml",
                "kinds: {npc: {links: [{at: likes, kind: item, show: [displayName]}]}}");
    meadow.build();
    Game again =
        Game.in(temp.resolve("again"))
            .write("registries/wiki.json", meadow.output("wiki.json"))
            .write("wiki/item/ghost.md", "Boo.")
            .write("src/roll.ts", "")
            .write("registries/npcs.csv", "");
    again.build();
    for (String key : List.of("kinds", "entries")) {
      assertThat(
              Values.list(
                  Values.at(DataFiles.json(again.output("wiki.json"), "", Limits.DEFAULT), key)))
          .containsExactlyInAnyOrderElementsOf(
              Values.list(
                  Values.at(DataFiles.json(meadow.output("wiki.json"), "", Limits.DEFAULT), key)));
    }
  }

  @Test
  void namesTheEntryThatPassesTheLimit() {
    assertThat(
            Catalogs.game(
                    temp,
                    "wiki.yml",
                    "limits: {entries: 2}",
                    "registries/quests.csv",
                    "name\na\nb\nc")
                .messages())
        .containsExactly(
            "registries/quests.csv:4 limit-exceeded: with this one, the wiki has more than 2 entries");
    assertThat(
            Catalogs.game(
                    temp,
                    "registries/items.json",
                    "{rope: {}}",
                    "registries/quests.csv",
                    "name\na\nb")
                .messages())
        .containsExactly(
            "registries/quests.csv:3 limit-exceeded: with this one, the wiki has more than 2 entries");
  }
}
