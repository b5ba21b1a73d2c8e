package com.spawnite.wiki.internal.view.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapsTest {
  @TempDir Path folder;

  @Test
  void aFoldHidesTheLastTierFirstAndNeverTheGamesEntries() {
    Game engine =
        Game.in(folder.resolve("engine"))
            .write("registries/wiki.json", dump("spell", "engine", 10, ""));
    Game game = Game.in(folder.resolve("game")).with(request -> request.engine(engine.folder()));
    String link = ", \"links\": [\"spell:engine9\"]";

    game.write("registries/wiki.json", dump("spell", "own", 5, link));
    MapGroup few = groupOfSpells(game);
    game.write("registries/wiki.json", dump("spell", "own", 11, link));
    MapGroup many = groupOfSpells(game);

    assertThat(names(few.shown()))
        .containsExactly("own1", "own2", "own3", "own4", "own5", "engine9", "engine1", "engine2");
    assertThat(names(many.shown())).hasSize(11).endsWith("own9", "own10", "own11");
    assertThat(names(many.folded())).hasSize(10).startsWith("engine9", "engine1");
  }

  @Test
  void groupsComeInTheirOrderAndABacklinkIsNotRepeated() {
    Wiki wiki =
        Game.in(folder)
            .write(
                "registries/wiki.json",
                """
                {"entries": [
                  {"kind": "a", "name": "centre", "usedBy": ["7"],
                   "links": [{"kind": "a", "name": "both", "relation": "reads"}, "a:plain"]},
                  {"kind": "a", "name": "both", "links": ["a:centre"]},
                  {"kind": "a", "name": "plain"},
                  {"kind": "a", "name": "part", "parent": "a:centre"},
                  {"kind": "a", "name": "fan", "links": [{"kind": "a", "name": "centre", "relation": "likes"}]}]}""")
            .wiki();

    PageMap map = new Maps(wiki).of(wiki.entry(new EntryId("a", "centre")));

    assertThat(map.groups())
        .extracting(MapGroup::title, MapGroup::size)
        .containsExactly(
            tuple("Made of", 1),
            tuple("Refers to", 1),
            tuple("Reads", 1),
            tuple("Referred to by (likes)", 1),
            tuple("Used by", 1));
  }

  @Test
  void aFlowchartKeepsWithinMermaidsLimitOfEdges() {
    String kinds =
        IntStream.range(0, 60)
            .mapToObj(kind -> entries("kind" + kind, "n", 12, ""))
            .collect(Collectors.joining(","));
    Maps maps =
        new Maps(
            Game.in(folder).write("registries/wiki.json", "{\"entries\": [" + kinds + "]}").wiki());

    assertThat(maps.flowchart(maps.home()).lines().filter(line -> line.contains("->"))).hasSize(60);
  }

  @Test
  void aMachinesTargetsMayBeSiblingsPathsChildrenOrAbsolute() {
    Wiki wiki =
        Game.in(folder)
            .write(
                "registries/machines.yml",
                """
                door:
                  initial: shut
                  states:
                    shut:
                      "on": { PUSH: open.ajar, LOCK: .locked }
                      states: { locked: { "on": { BREAK: "#door.open" } } }
                    open:
                      wait: { seconds: 3, then: shut }
                      states: { ajar: {} }
                """)
            .wiki();

    assertThat(
            StateDiagram.of(wiki.entry(new EntryId("machine", "door")), wiki.messages())
                .lines()
                .map(String::strip))
        .contains(
            "state \"shut\" as s0",
            "state \"locked\" as s1",
            "state \"open\" as s2",
            "state \"ajar\" as s3")
        .endsWith(
            "[*] --> s0",
            "s0 --> s3: PUSH",
            "s0 --> s1: LOCK",
            "s1 --> s2: BREAK",
            "s2 --> s0: after 3 s");
  }

  private static MapGroup groupOfSpells(Game game) {
    Wiki wiki = game.wiki();
    return new Maps(wiki).of(wiki.kind("spell")).groups().get(0);
  }

  private static List<String> names(List<MapGroup.Branch> branches) {
    return branches.stream().map(branch -> branch.node().entry().name()).toList();
  }

  private static String dump(String kind, String prefix, int count, String more) {
    return "{\"entries\": [" + entries(kind, prefix, count, more) + "]}";
  }

  private static String entries(String kind, String prefix, int count, String more) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> "{\"kind\": \"%s\", \"name\": \"%s\"%s}".formatted(kind, prefix + i, more))
        .collect(Collectors.joining(","));
  }
}
