package com.spawnite.wiki.internal.init;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
  @TempDir Path temp;

  private static List<String> links(Wiki wiki, String id) {
    return wiki.entry(EntryId.parse(id).orElseThrow()).links().stream()
        .map(
            edge ->
                edge.word()
                    + " "
                    + edge.node().id()
                    + (edge.values().isEmpty() ? "" : edge.values()))
        .toList();
  }

  @Test
  void findsKindsLinksJoinsAndMergesInTables() {
    Game game =
        Game.in(temp)
            .write("package.json", "{\"a\": {\"name\": \"x\"}, \"b\": {\"name\": \"y\"}}")
            .write("data/broken.json", "{")
            .write("data/elements.csv", "id,identifier\n1,fire\n2,ice")
            .write(
                "data/beasts.csv",
                "id,identifier,element_id,level,show_element_id,grows_from_beast_id\n1,cub,1,2,2,0\n2,bear,2,1,1,1")
            .write("data/beast_loot.csv", "beast_id,item,chance\n1,fur,0.5\n1,claw,0.1")
            .write("data/balance.csv", "beast_id,health\n1,10\n2,40")
            .write("registries/items.json", "{fur: {}, claw: {}}");
    assertThat(Init.write(temp).summary()).contains("wiki.yml with 2 kinds and 3 links.");
    assertThat(game.problems()).isEmpty();
    assertThat(temp.resolve("wiki.yml")).content().doesNotContain("audience");
    Wiki wiki = game.wiki();
    assertThat(links(wiki, "beast:cub"))
        .containsExactly(
            "has element element:fire",
            "has item item:fur{chance=0.5}",
            "has item item:claw{chance=0.1}");
    assertThat(links(wiki, "beast:bear"))
        .containsExactly("has element element:ice", "grows from beast:cub");
    assertThat(wiki.catalog().relations())
        .containsEntry("grows from", "grows into")
        .containsEntry("has item", "item of");
    assertThat(wiki.entry(new EntryId("beast", "bear")).properties())
        .containsEntry("health", new Numeral("40"));
  }

  @Test
  void findsFoldersOfRecordsTheirPartsAndSections() {
    String skills =
        "skills: [{id: 'aim', name: 'Aim', rank: 1}, {id: 'hit', name: 'Hit', rank: 2}]";
    Game game =
        Game.in(temp)
            .write(
                "src/classes/mage.json", "{name: 'Mage', hp: 1, 'start: #1': 'no', " + skills + "}")
            .write(
                "src/classes/scout.json",
                "{name: 'Scout', hp: 2, 'start: #1': 'port', " + skills + "}")
            .write(
                "world #1.yml",
                "towns: {'no': {size: 1}, port: {size: 2}}\nroads: [{name: a}, {name: b}]");
    Init.write(temp);
    assertThat(game.problems()).isEmpty();
    Wiki wiki = game.wiki();
    assertThat(wiki.entry(new EntryId("class", "mage")).parts())
        .extracting(EntryNode::title)
        .containsExactly("Aim", "Hit");
    assertThat(links(wiki, "class:scout")).containsExactly("start: #1 town:port");
    assertThat(wiki.kind("road").entries()).hasSize(2);
  }

  @Test
  void aVerbInAColumnsNameIsTheRelation() {
    Game game = Game.in(temp).write("skills.csv", "name,needsSkill\naim,\nvolley,aim");
    Init.write(temp);
    assertThat(links(game.wiki(), "skill:volley")).containsExactly("needs skill:aim");
    assertThat(game.wiki().catalog().relations()).containsEntry("needs", "needed by");
  }

  @Test
  void writesAValidFileForAGameWithNoData() {
    assertThat(Init.write(temp).kinds()).isZero();
    assertThat(Game.in(temp).problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wiki.yml", "wiki.yaml"})
  void neverOverwrites(String name) {
    Game.in(temp).write(name, "title: Mine");
    assertThatThrownBy(() -> Init.write(temp)).hasMessage("is there already, and is left as it is");
    assertThat(Game.snapshot(temp)).containsOnlyKeys(name);
    assertThat(temp.resolve(name)).hasContent("title: Mine");
  }
}
