package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.kind.data.DataKinds;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataKindsTest {
  @TempDir Path temp;

  @Test
  void anyFileInRegistriesIsAKind() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/Quests.csv",
            "Code,Description,level\n007,Find it,3\n",
            "registries/spells.yml",
            "fire: {displayName: Fire Bolt, cost: 2}",
            "registries/npcs/mira.toml",
            "age = 30",
            "registries/zones.xml",
            "<zones><zone id='cave' depth='2'/></zones>",
            "registries/perks.json",
            "{version: 2, perks: [{id: 1, name: 'luck'}]}",
            "registries/colours.json",
            "['red']",
            "registries/items.csv",
            "id,price\nrope,3",
            "registries/README.md",
            "Notes",
            "registries/old.csv",
            "name\na",
            "wiki.yml",
            "exclude: [registries/old.csv]");
    assertThat(game.messages()).isEmpty();
    assertThat(game.ids())
        .containsExactlyInAnyOrder(
            "quest:007",
            "spell:fire",
            "npc:mira",
            "zone:cave",
            "perk:luck",
            "colour:red",
            "item:rope");
    assertThat(game.entry("quest:007").description()).isEqualTo("Find it");
    assertThat(game.properties("quest:007")).isEqualTo("{'level':3}");
    assertThat(game.entry("spell:fire").title()).isEqualTo("Fire Bolt");
    assertThat(game.entry("npc:mira").source()).isEqualTo("registries/npcs/mira.toml");
    assertThat(game.listed("quest:007").origin().place()).hasToString("registries/Quests.csv:2");
  }

  @Test
  void mergesOmitsAndLinksThroughJoinTables() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            """
            kinds:
              monster:
                description: What the player fights.
                from: data/monsters.json
                fields: { name: name, title: label, description: summary, image: icon, body: lore }
                merge: [{ from: data/balance.csv, match: { monster_id: id } }]
                omit: [frames, attack.sound]
                columns: [health, attack.damage]
                links:
                  - { at: weakTo.$keys, kind: item, by: id, relation: weak to, ignore: [none] }
                  - { at: frames.*.holds, kind: item, relation: holds }
                  - { via: data/loot.json, match: { monster: name }, at: drops.*.item, kind: item, relation: drops, show: [chance, zone] }
            """,
            "data/monsters.json",
            """
            [{id: 1, name: 'bat', label: 'Cave Bat', summary: 'Flaps.', icon: 'bat.png', lore: 'Old *tales*.',
              frames: [{holds: 'fang'}], attack: {damage: 2, sound: 'a'}, weakTo: {'7': 2, none: 1}}]
            """,
            "data/bat.png",
            "",
            "data/balance.csv",
            "monster_id,health\n1,30\n2,99",
            "data/loot.json",
            "[{monster: 'bat', zone: 'cave', drops: [{item: 'fang', chance: 0.10}, {item: 'fang', chance: 0.5}, {item: ''}]}]",
            "registries/items.json",
            "{torch: {id: 7}, lamp: {id: '7'}, fang: {}}");
    assertThat(game.messages()).isEmpty();
    assertThat(game.properties("monster:bat"))
        .isEqualTo("{'id':1,'attack':{'damage':2},'weakTo':{'7':2,'none':1},'health':30}");
    assertThat(game.links("monster:bat"))
        .containsExactly(
            "weak to item:torch",
            "weak to item:lamp",
            "holds item:fang",
            "drops item:fang {chance=[0.10, 0.5], zone=cave}");
    Catalog.Listed bat = game.listed("monster:bat");
    assertThat(
            List.of(
                bat.entry().title(),
                bat.entry().description(),
                bat.entry().image(),
                bat.body().markdown()))
        .containsExactly("Cave Bat", "Flaps.", "data/bat.png", "Old *tales*.");
    assertThat(bat.valueLinks().get("weakTo.7.$key")).hasToString("[item:torch, item:lamp]");
    assertThat(game.kind("monster").info().columns()).containsExactly("health", "attack.damage");
  }

  @Test
  void classesHaveTheirSkillsAsParts() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            """
            kinds:
              class: { from: src/classes/*.json, omit: [skills] }
              skill:
                from: src/classes/*.json
                records: skills.*
                fields: { name: "{$file}.{id}", title: name }
                parent: { at: $file, kind: class }
                links: [{ at: "{$file}.{needs}", kind: skill, relation: needs }]
            """,
            "src/classes/mage.json",
            "{hp: 5, skills: [{id: 'aim', name: 'Aim'}, {id: 'bolt', name: 'Bolt', needs: 'aim'}]}",
            "src/classes/scout.json",
            "{hp: 7, skills: [{id: 'aim', name: 'Aim'}]}");
    assertThat(game.messages()).isEmpty();
    assertThat(game.ids())
        .containsExactly(
            "class:mage", "class:scout", "skill:mage.aim", "skill:mage.bolt", "skill:scout.aim");
    assertThat(game.properties("class:mage")).isEqualTo("{'hp':5}");
    assertThat(game.entry("skill:scout.aim").parent()).hasToString("class:scout");
    assertThat(game.links("skill:mage.bolt")).containsExactly("needs skill:mage.aim");
  }

  @Test
  void readsAClassReferenceInXmlAndBbcode() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            """
            kinds:
              class:
                from: doc/*.xml
                fields: { name: name, body: description }
                bodyFormat: bbcode
                omit: [methods]
                parent: { at: inherits, kind: class }
              method:
                from: doc/*.xml
                records: methods.method.*
                fields: { name: "{$file}.{name}", body: $text }
                bodyFormat: text
                parent: { at: $file, kind: class }
            """,
            "doc/Node.xml",
            "<class name='Node'><description>Base.</description></class>",
            "doc/Timer.xml",
            """
            <class name="Timer" inherits="Node">
              <description>
                A [b]counting[/b] [Node], not an [Other] or 2*3.
                Call [method start] with [code]a[0][/code], see [url=https://example.com/a b]this[/url].
                [codeblock]
                if x:
                    start()
                [/codeblock]
              </description>
              <methods><method name="start">Starts *now*.
                # Really.</method></methods>
            </class>
            """);
    assertThat(game.messages()).isEmpty();
    assertThat(game.entry("class:Timer").parent()).hasToString("class:Node");
    assertThat(game.listed("class:Timer").body().markdown().replaceAll("\n{3,}", "\n\n"))
        .isEqualTo(
            """
            A <b>counting</b> [[class:Node|Node]], not an \\[Other\\] or 2\\*3.

            Call [[method:Timer.start|start]] with `a[0]`, see [this](https://example.com/a%20b).

            ```
            if x:
                start()
            ```""");
    assertThat(game.listed("method:Timer.start").body().markdown())
        .isEqualTo("Starts \\*now\\*.\\\n\\# Really.");
  }

  @Test
  void findsTargetsByPositionAndByKey() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/actors.json",
            "[null, {name: 'Reid', weapons: [1], home: 'k1'}]",
            "registries/weapons.json",
            "[null, {name: 'Axe'}]",
            "registries/towns.json",
            "{k1: {label: 'Port'}}",
            "wiki.yml",
            """
            kinds:
              town: { fields: { name: label } }
              actor:
                links:
                  - { at: weapons, kind: weapon, by: $index }
                  - { at: home, kind: town, by: $key }
            """);
    assertThat(game.messages()).isEmpty();
    assertThat(game.links("actor:Reid")).containsExactly("null weapon:Axe", "null town:Port");
  }

  @Test
  void anEmptyFileIsReportedAndAnEmptyDescriptionIsNoProperty() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/quests.csv",
            "",
            "registries/items.json",
            "",
            "registries/scenes/menu.yml",
            "",
            "registries/npcs.yml",
            "mira: {description: , gold: 1}");
    assertThat(game.messages())
        .containsExactly(
            "registries/items.json skipped-file: it is empty, so it lists nothing",
            "registries/quests.csv skipped-file: it is empty, so it lists nothing");
    assertThat(game.ids()).containsExactly("scene:menu", "npc:mira");
    assertThat(game.properties("npc:mira")).isEqualTo("{'gold':1}");
  }

  @Test
  void aDeclarationReplacesABuiltInKindOnlyWhereItHasData() {
    Source engine =
        Catalogs.engine(
            Catalogs.write(
                temp.resolve("e"),
                "registries/items.json",
                "{coin: {}}",
                "registries/scenes.json",
                "{menu: {}}"));
    Path folder =
        Catalogs.write(
            temp.resolve("g"),
            "wiki.yml",
            "kinds: {item: {from: i.csv}, scene: {columns: [a]}}",
            "i.csv",
            "name\nrope");
    Catalogs game = Catalogs.of(folder, List.of(), engine);
    assertThat(game.ids()).containsExactly("scene:menu", "item:rope");
    assertThat(game.kind("scene").info().columns()).containsExactly("a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          from: data/quest.json                                      | missing-file    | did you mean "data/quests.json"?
          from: ../quests.json                                       | invalid-setting | nothing outside it is read
          from: data/quests.json, records: quest.*                   | missing-field   | did you mean "quests"?
          from: data/quests.json, fields: {name: titel}              | missing-field   | did you mean "title"?
          from: data/quests.json, links: [{at: nxt, kind: quest}]    | missing-field   | did you mean "next"?
          from: data/quests.json, links: [{at: next, kind: quests}]  | dangling-link   | did you mean "quest"?
          from: data/quests.json, links: [{at: next, kind: quest}]   | dangling-link   | that is the id of a quest
          from: data/quests.json, links: [{at: next}]                | invalid-setting | name the kind
          from: data/quests.json, colums: [a]                        | unknown-setting | did you mean "columns"?
          """)
  void aMistakeInADeclarationGivesOneMessage(String declaration, String code, String hint) {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            "kinds: {quest: {" + declaration + "}}",
            "data/quests.json",
            "{quests: [{id: 1, name: 'a', title: 'A', next: 2}, {id: 2, name: 'b', next: 1}]}");
    assertThat(game.problems()).extracting(Problem::code).containsExactly(code);
    assertThat(game.problems().get(0).hint()).startsWith(hint);
  }

  @Test
  void omitReachesAKeyWithDotsAndReportsAPathThatNoRecordHas() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            "kinds:\n  boss:\n    omit: [loot.v1.2.seed, weaknes]",
            "registries/bosses.json",
            "{ogre: {weakness: 'fire', loot: {'v1.2': {seed: 7, gold: 3}}}}");
    assertThat(game.properties("boss:ogre"))
        .isEqualTo("{'weakness':'fire','loot':{'v1.2':{'gold':3}}}");
    assertThat(game.problems())
        .singleElement()
        .asString()
        .startsWith("wiki.yml:3:")
        .contains("did you mean \"weakness\"?");
  }

  @Test
  void aKindsNameDoesNotDependOnHowTheSystemStoresAccents() {
    assertThat(DataKinds.kindOf(new SourcePath("registries/e\u0301pe\u0301es.csv")))
        .isEqualTo("épée");
  }

  @Test
  void matchWithoutAJoinTableIsReported() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/quests.csv",
            "name,next\nbell,fog\nfog,",
            "wiki.yml",
            "kinds:\n  quest:\n    links:\n      - at: next\n        kind: quest\n        match: {a: b}");
    assertThat(game.messages())
        .containsExactly(
            "wiki.yml:6:9 unknown-setting: \"match\" is ignored, since this link has no \"via\"");
    assertThat(game.links("quest:bell")).containsExactly("null quest:fog");
  }
}
