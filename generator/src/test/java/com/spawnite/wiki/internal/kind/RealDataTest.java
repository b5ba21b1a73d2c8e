package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shapes that real games' data has: inheritance, texts, packed values and join tables. */
class RealDataTest {
  @TempDir Path temp;

  private Catalogs game(String settings, String... files) {
    return Catalogs.game(Catalogs.write(temp, files), "wiki.yml", settings);
  }

  @Test
  void xmlRecordsInheritAndAbstractOnesAreLeftOut() {
    Catalogs game =
        game(
            """
            kinds:
              unit:
                from: units.xml
                records: unit.*
                inherit: { at: extends, except: [abstract] }
                where: "{{ not abstract }}"
                omit: [extends, abstract, needs]
                links: { each: needs.*, at: id, amount: n, kind: good, relation: costs, missing: stub }
            """,
            "units.xml",
            """
            <units>
              <unit id="raider" extends="scout"><stats hp="9"/><needs id="iron"/></unit>
              <unit id="walker" abstract="true" move="3"><stats hp="5" mp="1"/></unit>
              <unit id="scout" extends="walker" move="4"><needs id="wood" n="2"/></unit>
              <unit id="cart" extends="walker"><needs id="wood" n="2"/><needs id="wood" n="5"/></unit>
            </units>
            """);
    assertThat(game.messages()).isEmpty();
    assertThat(game.ids()).contains("unit:scout").doesNotContain("unit:walker");
    assertThat(game.properties("unit:raider")).isEqualTo("{'stats':{'hp':9,'mp':1},'move':4}");
    assertThat(game.listed("unit:raider").inherited())
        .containsEntry("move", "scout")
        .containsEntry("stats.mp", "walker");
    assertThat(game.links("unit:raider")).containsExactly("costs good:iron");
    assertThat(game.links("unit:cart")).containsExactly("costs good:wood {amount=7}");
  }

  @Test
  void anEmptyCellInheritsAndABadBaseIsReported() {
    Catalogs game =
        game(
            "kinds: { a: { from: a.csv, inherit: base, omit: base } }",
            "a.csv",
            "name,base,hp\nwolf,,5\npup,wolf,\nfox,wolff,1\nx,y,1\ny,x,2\n");
    assertThat(game.properties("a:pup")).isEqualTo("{'hp':5}");
    assertThat(game.messages())
        .containsExactly(
            "a.csv:4 dangling-parent: this a builds on \"wolff\", which is no a, so it inherits nothing",
            "a.csv:6 parent-cycle: x builds on y builds on x, so this a inherits nothing");
  }

  @Property(seed = "16", tries = 30)
  void eachValueComesFromTheNearestRecordThatHasIt(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Object> records = new ArrayList<>();
    List<Map<String, String>> writers = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      int base = random.nextInt(i + 1) - 1;
      Map<String, String> writer = new TreeMap<>(base < 0 ? Map.of() : writers.get(base));
      Map<String, Object> record = new HashMap<>(Map.of("name", "r" + i));
      if (base >= 0) {
        record.put("base", "r" + base);
      }
      for (String path : List.of("a", "b.c", "b.d.e", "b.d.f")) {
        if (random.nextInt(3) == 0) {
          put(record, path, "r" + i);
          writer.put(path, "r" + i);
        }
      }
      records.add(record);
      writers.add(writer);
    }
    Collections.shuffle(records, random);
    Path folder = Files.createTempDirectory("inherit");
    try {
      Catalogs game =
          Catalogs.game(
              folder,
              "wiki.yml",
              "kinds: { k: { from: k.json, inherit: base, omit: base } }",
              "k.json",
              Json.compact(records));
      for (int i = 0; i < writers.size(); i++) {
        String name = "r" + i;
        Catalog.Listed listed = game.listed("k:" + name);
        assertThat(Values.leaves(listed.entry().properties())).isEqualTo(writers.get(i));
        writers
            .get(i)
            .forEach(
                (path, writer) ->
                    assertThat(
                            listed.inherited().entrySet().stream()
                                .filter(noted -> (path + ".").startsWith(noted.getKey() + "."))
                                .map(Map.Entry::getValue))
                        .isEqualTo(writer.equals(name) ? List.of() : List.of(writer)));
      }
    } finally {
      for (String file : List.of("wiki.yml", "k.json", "")) {
        Files.delete(folder.resolve(file));
      }
    }
  }

  private static void put(Map<String, Object> object, String path, String value) {
    String[] steps = path.split("\\.", 2);
    if (steps.length == 1) {
      object.put(path, value);
    } else {
      put(Values.object(object.computeIfAbsent(steps[0], key -> new HashMap<>())), steps[1], value);
    }
  }

  @Test
  void setReadsEarlierValuesAndOtherEntriesInAnyOrder() {
    Catalogs game =
        game(
            """
            kinds:
              building:
                from: buildings.csv
                set:
                  cost: "{{ cost | default(entry('tech', tech).price) }}"
                  twice: "{{ cost * 2 }}"
                  rival: "{{ entry('building', rival).cost }}"
                  fuel: "{{ entry('fuel', ['peat', 'coal']).heat | sum }}"
                omit: tech
              tech:
                from: techs.json
                records: "*.techs.*"
                set: { price: "{{ _parent.price + _index }}", depth: "{{ entry('tech', after).depth | default(0) + 1 }}" }
            """,
            "buildings.csv",
            "name,cost,tech,rival\nmill,,wheel,forge\nforge,7,fire,mill\nhut,,,\n",
            "techs.json",
            "[{price: 40, techs: [{name: 'wheel', after: 'fire'}, {name: 'fire'}]}]",
            "registries/fuels.csv",
            "name,heat\ncoal,3\n");
    assertThat(game.messages()).isEmpty();
    assertThat(Values.object(game.entry("building:mill").properties()))
        .hasToString("{rival=7, cost=40, twice=80, fuel=3}");
    assertThat(game.properties("building:forge"))
        .isEqualTo("{'cost':7,'rival':40,'twice':14,'fuel':3}");
    assertThat(game.properties("building:hut")).isEqualTo("{'fuel':3}");
    assertThat(game.properties("tech:wheel")).isEqualTo("{'after':'fire','price':40,'depth':2}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          hp / zero               => invalid-expression: this expression fails for "a" at k.csv:2: it divides by zero; it also fails for 1 other record
          hp | rond               => invalid-expression: this expression cannot be read: there is no filter "rond" (did you mean "round"?)
          entry('k', next).x + 1  => there is a cycle: "x" of k:a needs "x" of k:b needs "x" of k:a
          entry('kk', next)       => no data file lists the kind "kk"
          hpp * 2                 => missing-field: this expression comes to nothing for every record of k.csv (no record has "hpp"; did you mean "hp"?)
          text(name)              => name the game's translation files under texts
          """)
  void aFaultIsReportedOnceAtItsLine(String expression, String message) {
    Catalogs game =
        game(
            "kinds:\n  k:\n    from: k.csv\n    set:\n      x: \"{{ " + expression + " }}\"",
            "k.csv",
            "name,hp,zero,next\na,1,0,b\nb,2,0,a\n");
    assertThat(game.messages()).hasSize(1);
    assertThat(game.messages().get(0) + " (" + game.problems().get(0).hint() + ")")
        .startsWith("wiki.yml:5")
        .contains(message);
  }

  @Test
  void aValueThatKeepsDoublingStopsTheBuildAndLeavesTheLastSite() {
    String settings = "kinds:\n  k:\n    from: k.csv\n    set:\n      v0: \"{{ hp * 2 }}\"\n";
    Game game =
        Game.in(temp.resolve("game")).write("k.csv", "name,hp\na,1\n").write("wiki.yml", settings);
    game.build();
    Map<String, String> before = Game.digests(game.site());
    StringBuilder doubling = new StringBuilder(settings);
    for (int i = 1; i < 60; i++) {
      doubling.append("      v%d: \"{{ [v%d, v%d] }}\"\n".formatted(i, i - 1, i - 1));
    }
    game.write("wiki.yml", doubling.toString());
    assertThat(game.tryBuild().problems()).singleElement().asString().contains("far more work");
    assertThat(Game.digests(game.site())).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          { en: en.properties, de: de.yml }
          'lang/{lang}.json'
          words.csv
          { en: words.csv, de-DE: { path: words.csv } }
          """)
  void textsComeInTheLanguageOrElseInTheFirst(String texts) {
    Catalogs game =
        game(
            """
            lang: de
            texts: %s
            textRules: [{ find: '\\[(\\w+)]', with: $1 }]
            kinds:
              item:
                keys: "item.{id}.name"
                fields: { title: text, description: "{{ text('item.' ~ id ~ '.about') }}" }
            """
                .formatted(texts),
            "en.properties",
            "item.big.axe.name=Axe\nitem.big.axe.about=[Sharp].\nitem.bow.name=Bow",
            "de.yml",
            "item: { big.axe: { name: '[Äxte]', about: '' } }",
            "lang/en_gb.json",
            "{'item.bow.name': 'Longbow'}",
            "lang/en_us.json",
            "{'item.big.axe': {name: 'Axe', about: '[Sharp].'}, 'item.bow.name': 'Bow'}",
            "lang/de_at.json",
            "{'item.big.axe.name': 'Hacke'}",
            "lang/de_de.json",
            "{'item.big.axe.name': '[Äxte]'}",
            "words.csv",
            "keys,en,de\nitem.big.axe.name,Axe,[Äxte]\nitem.big.axe.about,[Sharp].,\nitem.bow.name,Bow,\n");
    assertThat(game.messages()).isEmpty();
    assertThat(game.ids()).containsExactly("item:big.axe", "item:bow");
    assertThat(game.entry("item:big.axe").title()).isEqualTo("Äxte");
    assertThat(game.entry("item:big.axe").description()).isEqualTo("Sharp.");
    assertThat(game.entry("item:bow").title()).isEqualTo("Bow");
  }

  @Test
  void linksUnpackStringsKeysAndPairs() {
    Catalogs game =
        game(
            """
            kinds:
              item: { from: items.csv }
              liquid: { from: liquids.csv }
              block:
                from: blocks/**/*.hjson
                links:
                  - { each: needs.*, at: "{{ _each | split('/') | first }}", amount: "{{ _each | split('/') | last }}",
                      kind: [item, liquid], relation: needs }
                  - { at: makes.$keys, amount: $value, kind: item, relation: makes, missing: ignore }
                  - { each: pairs.*, at: "0", amount: "1", kind: item, relation: holds }
                  - { at: drops.*.id, amount: "{{ n * 2 }}", show: { odds: p }, kind: item, relation: drops }
            """,
            "items.csv",
            "name\nlead\ntin\n",
            "liquids.csv",
            "name\nwater\n",
            "blocks/a/kiln.hjson",
            """
                // A comment.
                needs: [
                  lead/20
                  water/0.5
                ]
                makes: { tin: 3, gold: 1 }
                pairs: [["tin", 4]]
                drops: [{ id: "lead", n: 2, p: 0.25 }]
                """,
            "blocks/b/kiln.hjson",
            "size: 2");
    assertThat(game.messages()).isEmpty();
    assertThat(game.links("block:kiln"))
        .containsExactly(
            "needs item:lead {amount=20}",
            "needs liquid:water {amount=0.5}",
            "makes item:tin {amount=3}",
            "holds item:tin {amount=4}",
            "drops item:lead {amount=4, odds=0.25}");
    assertThat(game.listed("block:kiln").valueLinks()).containsKey("needs.1");
    assertThat(game.properties("block:b/kiln")).isEqualTo("{'size':2}");
  }

  @Test
  void mergesAndJoinTablesChooseTheirRows() {
    Catalogs game =
        game(
            """
            kinds:
              type:
                from: types.csv
                merge:
                  - { from: names.csv, where: "{{ language == _lang }}", match: { type: id }, take: { title: name } }
                  - { from: more.json, records: stats.*, match: { type: id } }
                omit: id
                links:
                  - { via: more.json, records: hits.*, where: "{{ factor > 1 }}", match: { type: id }, at: target,
                      kind: type, by: id, relation: beats }
            """,
            "types.csv",
            "id,name\n1,fire\n2,leaf\n",
            "names.csv",
            "type,language,name\n1,de,Feuer\n1,en,Flame\n",
            "more.json",
            "{stats: [{type: 1, hp: 4}], hits: [{type: 1, target: 1, factor: 0.5}, {type: 1, target: 2, factor: 2}]}");
    assertThat(game.messages()).isEmpty();
    assertThat(game.entry("type:fire").title()).isEqualTo("Flame");
    assertThat(game.properties("type:fire")).isEqualTo("{'hp':4}");
    assertThat(game.links("type:fire")).containsExactly("beats type:leaf");
  }

  @Test
  void aBundleKeepsWhatItsExpressionsGave() {
    Catalogs.write(
        temp.resolve("engine"),
        "wiki.yml",
        "kinds: { gun: { from: guns.csv, set: { dps: '{{ hit / wait }}' }, omit: [hit, wait] } }",
        "guns.csv",
        "name,hit,wait\nray,7,2\n");
    Catalogs game =
        Catalogs.of(
            Catalogs.write(temp.resolve("game")),
            List.of(),
            Catalogs.bundle(
                Catalogs.engine(temp.resolve("engine")), List.of(), temp.resolve("bundle")));
    assertThat(game.properties("gun:ray")).isEqualTo("{'dps':3.5}");
  }

  @ParameterizedTest
  @CsvSource({
    "Chu-Ko-Nu,Chu-Ko-Nu",
    "Statue of Zeus,Statue of Zeus",
    "mod:beef_stew,Beef Stew",
    "iron sword,Iron Sword",
    "max-health,Max Health",
    "FireBall,Fire Ball"
  })
  void onlyANameThatLooksLikeCodeIsPutIntoWords(String name, String title) {
    assertThat(Words.ofName(name)).isEqualTo(title);
  }
}
