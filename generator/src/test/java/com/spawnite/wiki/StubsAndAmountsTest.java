package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StubsAndAmountsTest {
  private static final String SETTINGS =
      """
      kinds:
        good: { from: goods.csv, icon: wheat, image: "bread.png#xywh=0,0,2,2", fields: { image: ["{name}.gif", "{name}.png"] } }
        liquid: { from: liquids.csv }
        meal:
          from: meals.json
          inherit: base
          links:
            - { each: needs.*, at: id, amount: n, kind: [good, liquid], relation: needs, missing: stub }
            - { at: tool, kind: good, missing: ignore }
      """;
  private static final String MEALS =
      """
      [{name: 'soup', heat: 90, tool: 'pot', needs: [{id: 'water', n: 0.1}, {id: 'salt', n: 1},
         {id: 'water', n: 0.2}, {id: 'bread', n: 2}]},
       {name: 'stew', base: 'soup', needs: []}]
      """;

  @TempDir Path folder;

  private Game kitchen(String name) throws IOException {
    return Game.in(folder.resolve(name))
        .write("wiki.yml", SETTINGS)
        .write("goods.csv", "name\nbread\nflour")
        .write("bread.png", PicturesTest.png(4, 4, (x, y) -> 0xffcc8844))
        .write("liquids.csv", "name\nwater\nbread")
        .write("meals.json", MEALS);
  }

  private static List<String> needsOfSoup(Game game) {
    return game.wiki().entry(new EntryId("meal", "soup")).entry().links().stream()
        .map(link -> link.target() + " " + link.values())
        .toList();
  }

  @Test
  void takesTheFirstKindAddsUpRepeatsAndListsNoStub() throws IOException {
    Game game = kitchen("game");
    assertThat(game.build().problems()).isEmpty();
    assertThat(needsOfSoup(game))
        .containsExactly(
            "liquid:water {amount=0.3}", "good:salt {amount=1}", "good:bread {amount=2}");
    assertThat(game.output("meal/soup.html")).contains("×0.3", "×2");
    assertThat(game.output("meal/stew.html"))
        .contains(">90</span><small class=\"inherited\"><a href=\"soup.html\">from Soup")
        .doesNotContain("empty</span><small");
    assertThat(game.output("good/salt.html"))
        .contains("Soup", "does not define it")
        .doesNotContain("missing-page");
    assertThat(game.output("good/index.html"))
        .contains("Flour", "<img class=\"emblem\"")
        .doesNotContain("Salt");
    assertThat(game.output("theme/site.css")).contains("--icon-wheat:");
    assertThat(game.output("wiki.json"))
        .containsOnlyOnce("\"stub\":true")
        .contains("\"image\":\"bread.png\"", "\"heat\":\"soup\"");
    assertThat(game.check().problems())
        .extracting(Problem::message)
        .noneMatch(text -> text.contains("salt"));
  }

  @Test
  void aGameCanDefineWhatItsEnginesBundleOnlyNames() throws IOException {
    Path jar = folder.resolve("engine.jar");
    SpawniteWiki.bundleIntoJar(
        kitchen("engine").write("engine/index.md", "# Kitchen").request(), jar);
    Game game =
        Game.in(folder.resolve("game"))
            .write("wiki/index.md", "# Game")
            .with(request -> request.engine(jar));
    assertThat(game.build().problems()).isEmpty();
    assertThat(game.wiki().entry(new EntryId("good", "salt")).isStub()).isTrue();
    assertThat(game.output("meal/stew.html")).contains("from Soup");
    assertThat(game.output("good/index.html")).contains("<img class=\"emblem\"");

    game.write("registries/liquids.csv", "name\nsalt");
    assertThat(needsOfSoup(game)).contains("liquid:salt {amount=1}", "liquid:water {amount=0.3}");
    assertThat(game.wiki().entry(new EntryId("good", "salt"))).isNull();
  }

  @Test
  void diffShowsAmountsAndTreatsAStubAsNoEntry() throws IOException {
    Game before = kitchen("before");
    Game after =
        kitchen("after")
            .write("goods.csv", "name\nbread\nflour\nsalt")
            .write(
                "meals.json",
                MEALS.replace("{id: 'bread', n: 2}", "{id: 'bread', n: 3}, {id: 'leek', n: 1}"));
    before.build();
    String notes =
        SpawniteWiki.diff(after.request(), before.site(), after.folder(), null, DiffFormat.MARKDOWN)
            .text();
    assertThat(notes).contains("amount: 2 → 3", "Salt").containsOnlyOnce("Leek");
  }
}
