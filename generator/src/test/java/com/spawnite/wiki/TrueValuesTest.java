package com.spawnite.wiki;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is shown is true, and what is left out is said. */
class TrueValuesTest {
  @TempDir Path folder;

  private Game thing(String file, String text, String settings) {
    return Game.in(folder)
        .write("data/" + file, text)
        .write("wiki.yml", "kinds: {thing: {from: data/*" + settings + "}}");
  }

  private static String json(Object value) {
    return Json.compact(value).replace('"', '\'');
  }

  private static String properties(Game game) {
    return json(game.wiki().entries().iterator().next().properties());
  }

  static Stream<Arguments> files() {
    return Stream.of(
        arguments(
            "a.hjson",
            "id: 76561198012345679\nv: 1.10\ntext: a, b # c",
            "{'id':76561198012345679,'v':1.10,'text':'a, b # c'}"),
        arguments(
            "a.hjson", "r: [copper/6, lead/4]\nsize: 2", "{'r':['copper/6','lead/4'],'size':2}"),
        arguments(
            "a.hjson",
            "r: [\n a/6, b/4\n c/2,\n]\nk: wall,\nc: 989e12",
            "{'r':['a/6','b/4','c/2'],'k':'wall','c':'989e12'}"),
        arguments(
            "a.hjson",
            "{t:\n  '''\n  a\n   b\n  '''\n'x y': [1, true, null]}",
            "{'t':'a\\n b','x y':[1,true,null]}"),
        arguments(
            "a.json5",
            "{a: '\\x41\\q', b: 'one \\\ntwo', c: -0x1F, d: '\\\\v'}",
            "{'a':'Aq','b':'one two','c':-31,'d':'\\\\v'}"),
        arguments(
            "a.yml",
            "e: [!Heal {n: 5}, !Sleep , !Ref axe, !!str 1]",
            "{'e':[{'n':5,'$tag':'Heal'},{'$tag':'Sleep'},{'$tag':'Ref','$text':'axe'},'1']}"),
        arguments(
            "a.xml",
            "<r xmlns:x='http://www.w3.org/2001/XMLSchema-instance' xmlns:m='m' x:type='Axe' m:a='1' a='2'/>",
            "{'xsi:type':'Axe','m:a':1,'a':2}"),
        arguments("a.csv", "name,bonus\nFire,+1", "{'bonus':'+1'}"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void noDigitTagOrAttributeIsLost(String file, String text, String expected) {
    Game game = thing(file, text, "");
    assertThat(properties(game)).isEqualTo(expected);
    assertThat(game.problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"w * 2", "w | number", "w + w", "w > 1"})
  void arithmeticOnACellWithTwoReadingsAsksForDecimal(String expression) {
    Game game = thing("a.csv", "name,w\na,\"1,250\"", ", set: {x: '{{ " + expression + " }}'}");
    assertThat(game.problems())
        .filteredOn(problem -> problem.code().equals("invalid-expression"))
        .singleElement()
        .asString()
        .contains("decimal");
  }

  @Test
  void aBonusStillCounts() {
    assertThat(
            properties(
                thing("a.csv", "name,a,b\nx,+1,+2", ", set: {c: '{{ a + b * 2 + (a + b) }}'}")))
        .contains("'c':8");
  }

  @Test
  void whatIsNotReadIsSaid() {
    Game sheet =
        thing("a.csv", "name,n\na,1\nb,2\nSum,3", "")
            .write("wiki/a.adoc", "= A")
            .write("registries/units.ron", "()");
    assertThat(sheet.build().problems())
        .extracting(problem -> problem.place() + " " + problem.code())
        .containsExactly(
            "data/a.csv:4 skipped-row",
            "registries/units.ron skipped-file",
            "wiki/a.adoc skipped-file");
    assertThat(sheet.write("wiki.yml", "kinds: {unit: {from: registries/units.ron}}").problems())
        .anyMatch(
            problem ->
                problem.code().equals("unknown-format") && problem.hint().contains("as JSON"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
          {each: y.*.o.*, at: c, amount: n, kind: thing} → 1 a 4 true; 2 a 5 null
          {at: y.*.o.*.c, amount: n, kind: thing} → 1 a 4 true; 2 a 5 null
          {at: y.*.o.*.c, amount: n, kind: thing, sum: true} → 0 a 9 null
          {at: m.$keys, amount: $value.n, kind: thing} → 0 a 2 null
          {at: y.0.o.*.c, amount: n, kind: thing}, {at: m.$keys, amount: $value.n, kind: thing} → 1 a 4 null; 2 a 2 null
          {each: y.0.o, at: c, amount: n, show: {wild: n}, kind: thing} → 0 a 3 3; 0 a 1 1
          """)
  void amountsAddUpOnlyInsideOneList(String rules, String expected) {
    Game game =
        thing(
            "t.json",
            "[{name: 'a'}, {name: 'f', m: {a: {n: 2}}, y: [{wild: true, o: [{c: 'a', n: 3}, {c: 'a', n: 1}]}, {o: [{c: 'a', n: 5}]}]}]",
            ", links: [" + rules + "]");
    assertThat(game.wiki().entry(new EntryId("thing", "f")).links())
        .map(
            link ->
                link.group()
                    + " "
                    + link.node().name()
                    + " "
                    + link.values().get("amount")
                    + " "
                    + link.values().get("wild"))
        .containsExactly(expected.split("; "));
  }

  @Test
  void playersReadSixDigitsAndTheDataKeepsAll() {
    Game game =
        thing(
            "a.json",
            "{bonus: 12.599999, gold: 1234567.89, version: 1.10}",
            ", template: '{{ properties.bonus / 7 }}'");
    game.with(request -> request.audience("players")).build();

    assertThat(game.output("thing/a.html"))
        .contains("12.6", "1234568", "1.10", "<p>1.8</p>")
        .doesNotContain("12.59");
    assertThat(game.output("wiki.json")).contains("12.599999");
  }

  @Test
  void aTemplateHasTheDialectOfExpressionsAndKeepsCodeAsItIs() {
    Game game =
        thing("a.json", "{id: '_a*`b`'}", ", template: t.md")
            .write(
                "t.md",
                "{{ 7 / 2 }} `/give {{ properties.id }}` {{ properties.id }}\n\n```\n{{ properties.id }}\n```");
    game.build();
    assertThat(game.output("thing/a.html"))
        .contains("3.5 <code>/give _a*`b`</code> _a*`b`", "<code>_a*`b`\n</code>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{ site.title.getClass() }}",
        "{{ site.title.toUpperCase() }}",
        "{% for a in 1..9999 %}{% for b in 1..9999 %}{% endfor %}{% endfor %}"
      })
  void aSlotHasTheSameSandbox(String slot) {
    Game game =
        Game.in(folder).write("wiki.yml", "theme: {slots: {footer: f.peb}}").write("f.peb", slot);
    assertThat(game.problems())
        .extracting(problem -> problem.code() + " " + problem.place())
        .containsExactly("invalid-theme f.peb:1");
  }

  @Test
  void aLongChainOfEntriesWorksInAnyOrder() {
    String rows =
        IntStream.iterate(1499, i -> i >= 0, i -> i - 1)
            .mapToObj(i -> "u" + i + ",u" + (i - 1))
            .collect(joining("\n"));
    Game game =
        thing(
            "a.csv",
            "name,base\n" + rows,
            ", set: {rank: \"{{ 1 + (entry('thing', base).rank | default(0)) }}\"}");
    assertThat(properties(game)).contains("'rank':1500");
    assertThat(game.write("data/a.csv", "name,base\n" + rows.replace("u-1", "u1499")).problems())
        .singleElement()
        .asString()
        .contains("cycle");
  }

  @Test
  void aRootLinkIntoTheOwnSiteIsChecked() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "siteUrl: https://example.com/tide/")
            .write(
                "wiki/sailing.md", "[a](/sailnig/) [b](/tide/sailing/) [c](/guides/sailing.html)");
    assertThat(game.problems())
        .extracting(Problem::message)
        .containsExactly("no page has the route /sailnig/");
  }

  @Test
  void everyGroupOfAGalleryReachesAllItsEntries() {
    String rows =
        IntStream.range(0, 450)
            .mapToObj(i -> "u" + i + "," + (i < 420 ? "old" : "new"))
            .collect(joining("\n"));
    Game game =
        thing("a.csv", "name,era\n" + rows, ", groupBy: era")
            .with(request -> request.audience("players"));
    game.build();

    assertThat(game.output("thing/index.html")).contains("All 420 entries", "<span>U449</span>");
    assertThat(game.output("lists/of/thing/index~list/group-1-3.html"))
        .contains("U419")
        .doesNotContain("U420");
  }

  @Test
  void initLinksNoRecordToItselfAndTakesNoOtherFoldersPictures() throws IOException {
    Game game =
        Game.in(folder)
            .write("reagents.yml", "[{id: Tonic, c: 1}, {id: Salve, c: 2}, {id: Water, c: 3}]");
    game.write(
        "reactions.yml", "[{id: Tonic, products: {Tonic: 3}}, {id: Salve, products: {Salve: 3}}]");
    Stream.of("a/Tonic", "a/Salve", "b/Tonic", "b/Salve")
        .forEach(name -> game.write(name + ".png", "x"));
    SpawniteWiki.init(folder);

    assertThat(Files.readString(folder.resolve("wiki.yml")))
        .contains("at: products.$keys, amount: $value, kind: reagent", "# image: ");
    assertThat(game.wiki().entries()).allMatch(entry -> entry.image() == null);
  }
}
