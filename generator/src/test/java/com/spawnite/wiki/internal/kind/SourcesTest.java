package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that can be read in two ways, and the settings that say which is meant. */
class SourcesTest {
  @TempDir Path temp;

  static Stream<Arguments> doubtfulFiles() {
    return Stream.of(
        arguments("csv", "name,v\na,\"1,2\"\nb,7", 2, "text: [\"v\"]", "{'v':'1,2'}"),
        arguments("csv", "name,v\na,\"1,2\"\nb,7", 2, "decimal: \",\"", "{'v':1.2}"),
        arguments("csv", "name,v\na,\"224,117,195\"", 2, "decimal: \".\"", "{'v':224117195}"),
        arguments(
            "csv", "name,w,v\na,1.5,\"100,200\"", 2, "text: [\"v\"]", "{'w':1.5,'v':'100,200'}"),
        arguments("csv", "name,v\na,100 200", 2, "text: [\"v\"]", "{'v':'100 200'}"),
        arguments("csv", "name;v\na;1.250", 2, "decimal: \",\"", "{'v':1250}"),
        arguments("csv", "Made,today\n\nwho,v,w\na,x,y", 1, "header: 3", "{'v':'x','w':'y'}"),
        arguments("csv", "name,v\n# 1 Fan,\na,x", 2, "header: 1", "{'v':'x'}"),
        arguments("csv", "name,v\na,\"x\nb,y\"", 2, "text: [\"v\"]", "{'v':'x\\nb,y'}"),
        arguments("properties", "a=1\nGreat General = x", 2, "separator: \"=\"", "{'value':1}"));
  }

  @ParameterizedTest
  @MethodSource("doubtfulFiles")
  void aWarningNamesTheSettingThatSettlesAFile(
      String ending, String text, int line, String setting, String settled) {
    Catalogs doubtful = Catalogs.game(temp, "registries/hats." + ending, text);
    assertThat(doubtful.messages())
        .filteredOn(message -> !message.contains("skipped-row"))
        .singleElement()
        .asString()
        .contains(":" + line + " ambiguous-data");
    assertThat(doubtful.problems().get(0).hint()).contains(setting);
    Catalogs game = Catalogs.game(temp, "wiki.yml", "kinds: {hat: {from: {" + setting + "}}}");
    assertThat(game.messages()).isEmpty();
    assertThat(game.properties("hat:a")).isEqualTo(settled);
  }

  @Test
  void anUnsettledListStaysAsTypedAndAHeaderIsNoTitle() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/gems.csv",
            "name,rgb\nruby,\"224,117,195\"",
            "registries/arms.csv",
            "name,slot,\n\nsword,hand,ask Bob\nhelm,head,");
    assertThat(game.properties("gem:ruby")).isEqualTo("{'rgb':'224,117,195'}");
    assertThat(game.ids()).contains("arm:sword", "arm:helm");
  }

  @Test
  void everySourceMayBeAnObject() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            """
            kinds:
              word: {from: {path: words.properties, separator: "="}}
              block:
                from: [{path: blocks, format: yaml}]
                merge: {from: {path: more.txt, separator: "/", text: code}, match: {block: name}}
                links: [{via: {path: uses.txt, separator: "\\t"}, match: {block: name}, at: word, kind: word}]
            """,
            "words.properties",
            "Great General = a = b",
            "blocks/ore.block",
            "hard: 3",
            "more.txt",
            "block/code\nore/12",
            "uses.txt",
            "block\tword\nore\tGreat General");
    assertThat(game.messages()).isEmpty();
    assertThat(game.properties("block:ore")).isEqualTo("{'hard':3,'code':'12'}");
    assertThat(game.properties("word:Great General")).isEqualTo("{'value':'a = b'}");
    assertThat(game.links("block:ore")).containsExactly("null word:Great General");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "header: 9",
        "header: x",
        "decimal: x",
        "separator: ab",
        "format: doc",
        "text: nmae"
      })
  void aWrongOptionIsReported(String option) {
    Catalogs game =
        Catalogs.game(
            temp,
            "a.csv",
            "name\na",
            "wiki.yml",
            "kinds: {a: {from: {path: a.csv, " + option + "}}}");
    assertThat(game.messages()).singleElement().asString().contains(option.split(":")[0]);
  }

  @ParameterizedTest
  @ValueSource(strings = {"header: 1", "decimal: ','", "text: [name]"})
  void aSheetOptionWarnsUnlessSomeFileIsASheet(String option) {
    String settings = "kinds: {a: {from: {path: data, " + option + "}}}";
    Catalogs game = Catalogs.game(temp, "data/a.json", "{hp: 1}", "wiki.yml", settings);
    assertThat(game.messages())
        .singleElement()
        .asString()
        .contains(
            "wiki.yml:1:32 unknown-setting",
            option.split(":")[0],
            "data/a.json is not read as a sheet");
    assertThat(Catalogs.game(temp, "data/b.csv", "name\nb").messages()).isEmpty();
  }

  @Test
  void aRowWiderThanItsHeaderNamesTheSettings() {
    assertThat(Catalogs.game(temp, "registries/hats.csv", "name,v\na,1\nb,2,3\nc,4").problems())
        .singleElement()
        .satisfies(
            problem -> assertThat(problem.hint()).contains("separator or header", "wiki.yml"));
  }

  @Test
  void keysBesideAListAreKeptOrNamed() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/tiers.json",
            "{gold: 100, top: 50, tiers: [{name: 'easy'}]}",
            "registries/rules.json",
            "{gold: 100, bonuses: []}");
    assertThat(game.ids()).containsExactlyInAnyOrder("tier:easy", "rule:gold", "rule:bonuses");
    assertThat(game.messages()).singleElement().asString().endsWith("leaves out gold, top");
    assertThat(Catalogs.game(temp, "wiki.yml", "kinds: {tier: {records: 'tiers.*'}}").messages())
        .isEmpty();
    assertThat(Catalogs.game(temp, "wiki.yml", "kinds: {tier: {records: '*'}}").ids())
        .contains("tier:top");
  }

  @Test
  void aSentenceWithElementsInItIsADescription() {
    Catalogs game =
        Catalogs.game(
            temp,
            "registries/spells.xml",
            """
            <spells>
              <spell name="fire"><description>Deals <b>5</b> to <i>all</i> foes</description></spell>
              <spell name="ice"><description>Is <c v="blue">cold</c></description></spell>
            </spells>
            """);
    assertThat(game.entry("spell:fire").description()).isEqualTo("Deals 5 to all foes");
    assertThat(game.entry("spell:ice").description()).isEqualTo("Is cold");
  }

  @Test
  void aLinkShowsTheValuesOfItsOwnElement() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            """
            kinds:
              hut:
                links:
                  - {at: cost.*.id, kind: ware, relation: costs, show: [cost.*.n, "x{cost.*.n}"]}
                  - {at: gives.$keys, kind: ware, relation: gives, show: [gives.*]}
                  - {at: damage.type, kind: ware, relation: deals, show: [cost.*.n]}
            """,
            "registries/wares.json",
            "['a', 'b', 'c']",
            "registries/huts.yml",
            """
            - name: h
              cost: [{id: a, n: 120}, {id: b, n: 50}, {id: c}]
              gives: {a: 1, b: 2}
              damage: 3
              damage.type: c
            """);
    assertThat(game.messages()).isEmpty();
    assertThat(game.links("hut:h"))
        .containsExactly(
            "costs ware:a {cost.*.n=120, x{cost.*.n}=x120}",
            "costs ware:b {cost.*.n=50, x{cost.*.n}=x50}",
            "costs ware:c",
            "gives ware:a {gives.*=1}",
            "gives ware:b {gives.*=2}",
            "deals ware:c {cost.*.n=[120, 50]}");
  }

  @Test
  void buildFoldersAreReadOnlyWhereNamed() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            "kinds: {a: {from: '**/items/*.json'}, b: {from: '**/build/items/*.json'}}",
            "build/items/root.json",
            "{}",
            "mod/build.gradle",
            "",
            "mod/build/items/module.json",
            "{}",
            "menus/build/items/wall.json",
            "{}");
    assertThat(game.ids()).containsExactlyInAnyOrder("a:wall", "b:root", "b:module", "b:wall");
  }

  @Test
  void oneCauseGivesOneWarning() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            "kinds: {cake: {links: [{at: result, kind: cake}]}}",
            "registries/cakes/a.json",
            "{result: {n: 1}}",
            "registries/cakes/b.json",
            "{result: [{n: 1}, {n: 2}]}");
    assertThat(game.messages()).singleElement().asString().endsWith("; 2 more places like this");
  }

  @Test
  void aSyntaxErrorBringsNoDanglingLinks() {
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            "kinds: {cake: {links: [{at: needs, kind: egg}]}}",
            "registries/cakes.csv",
            "name,needs\na,hen",
            "registries/eggs.json",
            "['hen'");
    assertThat(game.messages()).singleElement().asString().contains("syntax-error");
  }

  @Test
  void aJoinTableMayHaveMoreRowsThanThereMayBeEntries() {
    String links = "kinds: {hat: {links: [{via: j.csv, match: {a: name}, at: b, kind: hat}]}}";
    Catalogs game =
        Catalogs.game(
            temp,
            "wiki.yml",
            "limits: {entries: 2}\n" + links,
            "registries/hats.csv",
            "name\nx\ny",
            "j.csv",
            "a,b\nx,y\ny,x\nx,y");
    assertThat(game.messages()).isEmpty();
    assertThat(Catalogs.game(temp, "registries/hats.csv", "name\nx\ny\nz").messages())
        .containsExactly(
            "registries/hats.csv:4 limit-exceeded: with this one, the wiki has more than 2 entries");
  }

  @Test
  void aQuotedCommaIsPartOfAConditionsValue() {
    Game game =
        Game.in(temp)
            .write("registries/imps.json", "[{name: 'imp, x=1', hp: 731}, {name: 'bat', hp: 842}]")
            .write("wiki/t.md", "::entries[imp]{where=\"name='imp, x=1', hp>1\" columns=hp}");
    game.build();
    assertThat(game.problems()).isEmpty();
    assertThat(game.output("guides/t.html")).contains("731").doesNotContain("842");
  }
}
