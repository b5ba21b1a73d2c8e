package com.spawnite.wiki.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.pipeline.Versions;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.serve.LiveServer;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
  private static final String SETTINGS =
      "kinds: {monster: {links: [{at: drops.*.item, kind: item, relation: drops, show: [chance]}], omit: [drops]}}";

  @TempDir Path temp;

  private Game older() {
    return Game.in(temp.resolve("old"))
        .write("wiki.yml", SETTINGS)
        .write(
            "registries/items.json",
            "{potion: {use: {cooldownSeconds: 5}, price: 1.0, tags: ['a'], cursed: true}, dagger: {}, rope: {}}")
        .write(
            "registries/monsters.json",
            "{bat: {description: 'Flaps.', drops: [{item: 'dagger'}, {item: 'rope', chance: 0.1}]}}")
        .write("wiki/item/rope.md", "Long.")
        .write("wiki/item/potion.md", "Red and\nwarm.");
  }

  private Game newer() {
    return Game.in(temp.resolve("new"))
        .write("wiki.yml", SETTINGS)
        .write(
            "registries/items.json",
            "{rope: {}, longBow: {description: 'Hits *far* <b>.'}, potion: {price: 1, tags: ['a', 'b'], use: {cooldownSeconds: 3, area: {range: 2}}}}")
        .write(
            "registries/monsters.json",
            "{bat: {description: 'Bites.', drops: [{item: 'rope', chance: 0.2}, {item: 'longBow', chance: 1}]}}")
        .write("wiki/item/rope.md", "Longer.")
        .write("wiki/item/potion.md", "Red and warm.");
  }

  private Versions.Result result(Path before, Path after, Path game) {
    return new Versions(WikiRequest.builder(temp).build()).compare(before, after, game);
  }

  private Comparison compare(Path before, Path after, Path game) {
    Versions.Result result = result(before, after, game);
    assertThat(result.problems()).isEmpty();
    return result.comparison();
  }

  @Test
  void aFolderWithoutTheEngineOfItsOldSiteIsWarnedOf() {
    Game game = Game.meadow(temp.resolve("meadow"));
    game.build();
    assertThat(result(game.site(), game.folder(), null).problems())
        .singleElement()
        .asString()
        .contains("[missing-engine]", "--engine");
  }

  private List<Path> forms(Game game) throws IOException {
    game.build();
    Path jar = temp.resolve(game.folder().getFileName() + ".jar");
    new ZipOutputStream(Files.newOutputStream(jar)).close();
    assertThat(SpawniteWiki.bundleIntoJar(game.request(), jar).succeeded()).isTrue();
    return List.of(game.folder(), game.site(), game.site().resolve("wiki.json"), jar);
  }

  @Test
  void everyFormOfTwoVersionsGivesTheseNotes() throws IOException {
    List<Path> later = forms(newer());
    Set<String> json = new HashSet<>();
    for (Path before : forms(older())) {
      for (Path after : later) {
        Comparison comparison = compare(before, after, null);
        json.add(DiffJson.text(comparison));
        assertThat(PatchNotes.markdown(comparison, Messages.ENGLISH))
            .isEqualTo(
                """
                # Patch notes

                1 entry added, 1 removed, 3 changed.

                ## Items

                - New: **Long Bow** — Hits \\*far\\* \\<b>.
                - **Potion**
                  - cursed: removed (was true)
                  - tags: a → a, b
                  - use.area: {range: 2} (new)
                  - use.cooldownSeconds: 5 → 3
                - **Rope**
                  - Its page is updated
                - Removed: **Dagger**

                ## Monsters

                - **Bat**
                  - Now drops Long Bow (chance: 1) instead of Dagger
                  - Drops Rope (chance: 0.1 → 0.2)
                  - Description: Flaps. → Bites.
                """);
      }
    }
    assertThat(json).hasSize(1);
    assertThat(
            Json.compact(
                Values.at(
                    DataFiles.json(json.iterator().next(), "", Limits.DEFAULT),
                    "kinds.0.changed.0.values.3")))
        .isEqualTo("{\"path\":\"use.cooldownSeconds\",\"old\":5,\"new\":3}");
  }

  @Test
  void aVersionAgainstItselfOrReorderedIsEmpty() {
    Game first =
        Game.in(temp.resolve("a"))
            .write(
                "registries/npcs.json",
                "{a: {x: 1, moves: [{id: 1, p: 2}, {id: 2, p: 3}]}, b: {}}");
    Game second =
        Game.in(temp.resolve("b"))
            .write(
                "registries/npcs.yml", "b: {}\na: {moves: [{p: 3, id: 2}, {id: 1, p: 2}], x: 1}");
    for (Game other : List.of(first, second)) {
      Comparison comparison = compare(first.folder(), other.folder(), null);
      assertThat(PatchNotes.markdown(comparison, Messages.ENGLISH))
          .isEqualTo("# Patch notes\n\nNo changes.\n");
      assertThat(DiffJson.text(comparison)).isEqualToIgnoringWhitespace("{\"kinds\": []}");
    }
  }

  @Test
  void oneInsertedItemIsOneChange() {
    Map<String, Object> heal = Map.of("type", "heal");
    assertThat(
            ValueDiff.between(
                Map.of("e", List.of(heal)), Map.of("e", List.of(Map.of("type", "burn"), heal))))
        .containsExactly(
            new EntryChange.Value("e.0", EntryChange.Status.ADDED, null, Map.of("type", "burn")));
  }

  @Test
  void anEngineUpgradeLeadsWithWhatTheGameUses() throws IOException {
    Game game =
        Game.in(temp.resolve("game"))
            .write("registries/items.json", "{potion: {use: {effects: [{type: 'heal'}]}}}")
            .write("registries/world.json", "{entities: {'1': {wallet: {}}}}");
    List<List<Path>> engines = new ArrayList<>();
    for (String traits :
        List.of(
            "{health: {fields: {max: 100}}, air: {}, wallet: {}}",
            "{health: {fields: {max: 80}}, air: {fields: {a: 1}}}")) {
      engines.add(
          forms(
              Game.in(temp.resolve("engine" + engines.size()))
                  .write("engine/index.md", "Hello.")
                  .write("registries/effects.json", "{heal: {changes: ['health']}}")
                  .write("registries/traits.json", traits)));
    }
    for (int form : new int[] {0, 3}) {
      Comparison comparison =
          compare(engines.get(0).get(form), engines.get(1).get(form), game.folder());
      assertThat(PatchNotes.markdown(comparison, Messages.ENGLISH))
          .endsWith(
              """
              ## Engine changes that touch the game

              ### Traits

              - **Health**
                - max: 100 → 80
                - The game uses it in Potion
              - Removed: **Wallet**
                - Entities of the game carry it

              ## Other engine changes

              ### Traits

              - **Air**
                - a: 1 (new)
              """);
    }
    assertThat(DiffJson.text(compare(engines.get(0).get(2), engines.get(1).get(2), game.folder())))
        .containsIgnoringWhitespaces("\"touchesGame\": [\"trait:wallet\"]");

    // A site and a wiki.json hold no effects; the engine that the game is built on has them.
    Versions onItsEngine =
        new Versions(WikiRequest.builder(game.folder()).engine(engines.get(0).get(3)).build());
    for (int form = 0; form < 4; form++) {
      assertThat(
              DiffJson.text(
                  onItsEngine
                      .compare(engines.get(0).get(form), engines.get(1).get(form), null)
                      .comparison()))
          .containsIgnoringWhitespaces("\"touchesGame\": [\"trait:health\", \"trait:wallet\"]");
    }
  }

  @Test
  void aBaselineAddsWhatsNewAndItsMarks() {
    Path baseline = older().folder();
    Game game = newer().with(request -> request.baseline(baseline).strict(true));
    Wiki wiki = game.wiki();
    assertThat(wiki.entries().stream().map(entry -> entry.name() + " " + wiki.change(entry)))
        .containsExactly("rope CHANGED", "longBow ADDED", "potion CHANGED", "bat CHANGED");
    game.build();
    assertThat(game.output("whats-new.html"))
        .contains(
            "use.cooldownSeconds: 5 → 3",
            "Dagger",
            "Hits *far* &lt;b&gt;.",
            SiteLayout.entry(new EntryId("item", "longBow")).url())
        .doesNotContain("[[");
  }

  @Test
  void saysWhatIsWrongWithBothVersions() {
    Path broken = Game.in(temp.resolve("a")).write("registries/items.json", "{").folder();
    Versions.Result result = result(broken, temp.resolve("b.jar"), null);
    assertThat(result.comparison()).isNull();
    assertThat(result.problems())
        .extracting(problem -> Path.of(problem.place().file()))
        .containsExactly(broken.resolve("registries/items.json"), temp.resolve("b.jar"));
  }

  @Test
  void theRunningGameStandsInForTheLaterVersionsDump() throws IOException {
    Path folder = older().folder();
    try (LiveServer running = LiveServer.builder(newer().request()).port(0).start()) {
      Versions versions = new Versions(WikiRequest.builder(temp).url(running.uri()).build());
      assertThat(
              PatchNotes.markdown(
                  versions.compare(folder, folder, null).comparison(), Messages.ENGLISH))
          .contains("New: **Long Bow**", "use.cooldownSeconds: 5 → 3");
    }
  }
}
