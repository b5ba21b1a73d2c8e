package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An entry's page in the order and the words of a player's questions. */
class PlayersWordsTest {
  @TempDir Path folder;

  private Game game(String kinds) {
    return Game.in(folder).write("wiki.yml", "audience: players\nkinds:\n" + kinds);
  }

  private static List<String> texts(Game game, String path, String selector) {
    return Jsoup.parse(game.output(path)).select(selector).eachText();
  }

  @Test
  void howToGetItComesFirstAndChoicesStayApart() {
    Game game = Game.copyOf("tests/fixtures/workshop", folder);
    game.write(
        "registries/recipes.yml",
        "a: {needs: {torch: 1}, makes: {sign: 1}, tool: mill}\ntorch: {any: [[coal, charcoal], [stick, log], [mill]], makes: {torch: 4}}");
    assertThat(game.build().problems()).isEmpty();

    assertThat(texts(game, "item/torch.html", ".article-body h2"))
        .containsExactly("Made by", "From scratch", "Used in");
    assertThat(texts(game, "recipe/torch.html", ".related ul.chips"))
        .containsExactly("Coal or Charcoal", "Stick or Log", "Mill", "Torch ×4");
    assertThat(game.output("wiki.json")).contains("\"group\":2,\"choice\":true");
    assertThat(texts(game, "item/sign.html", ".article-map")).isEmpty();
  }

  @Test
  void relationsAreInAPlayersWordsAndDividedByKind() {
    String unlocked = "{links: [{at: tech, kind: tech, relation: unlocked by}]}\n";
    Game game =
        game("  tech: {links: [{at: era, kind: era, relation: has era}]}\n  unit: "
                + unlocked
                + "  wall: "
                + unlocked
                + "  ore: {links: [{at: tech, kind: tech, relation: revealed by}]}")
            .write("registries/eras.csv", "name\nold")
            .write("registries/techs.csv", "name,era\nmining,old")
            .write("registries/units.csv", "name,tech\nminer,mining")
            .write("registries/walls.csv", "name,tech\nfence,mining")
            .write("registries/ores.csv", "name,tech\niron,mining");
    game.build();

    assertThat(texts(game, "tech/mining.html", ".article-body h2"))
        .containsExactly("Reveals", "Unlocks: Units", "Unlocks: Walls");
    assertThat(texts(game, "tech/mining.html", ".facts > div")).containsExactly("Era Old");
    assertThat(texts(game, "era/old.html", ".article-body h2")).containsExactly("Techs");
  }

  @Test
  void columnsFollowLinksAndValuesHaveNames() {
    Game game =
        game("""
              gun:
                columns: [has stat.speed, has clip.damage, has stat.base]
                properties: {scope: {values: {7: One ally}}, isHidden: Hidden, effects: Effects, effects.*.code: {values: {22: Hit}}}
                links:
                  - {at: clip, kind: clip, relation: has clip}
                  - {each: stats, at: id, kind: stat, relation: has stat, show: [base]}
            """)
            .write("registries/stats.csv", "name\nspeed\nreach")
            .write("registries/clips.csv", "name,damage\nlead,9")
            .write(
                "registries/guns.yml",
                "bow: {clip: lead, scope: 7, isHidden: 0, effects: [{code: 22, value: 0.95}], stats: [{id: speed, base: 3}, {id: reach, base: 5}]}");
    assertThat(game.build().problems()).isEmpty();

    assertThat(texts(game, "gun/index.html", "tr"))
        .containsExactly("Gun Speed Damage Base", "Bow 3 9 3, 5");
    assertThat(texts(game, "gun/bow.html", ".facts > div"))
        .startsWith("Scope One ally", "Hidden No");
    assertThat(texts(game, "gun/bow.html", ".facts tr")).containsExactly("Code Value", "Hit 0.95");
  }

  @Test
  void anUnclosedQuoteIsBlamedOnItsOwnLine() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "title: \"Open\nlang: en\nkinds:\n  a: {title: \"b: c\"}\n");

    assertThat(game.tryBuild().problems())
        .singleElement()
        .satisfies(
            problem -> assertThat(problem.toString()).contains("wiki.yml:1", "never closed"));
  }
}
