package com.spawnite.wiki.internal.view.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTableTest {
  @TempDir Path folder;

  @Test
  void choosesTheShortScalarsThatEntriesShare() {
    String lore = "long ".repeat(40);
    Wiki wiki =
        Game.in(folder)
            .write(
                "registries/monsters.json",
                """
                {"bat": {"id": "bat", "hp": 3, "attack": {"damage": 1}, "drops": ["a"], "lore": "%s", "flies": true},
                 "rat": {"id": "rat", "hp": 2, "attack": {"damage": 2}, "drops": ["b"], "lore": "%s"},
                 "ox": {"id": "ox", "hp": 9.50}}"""
                    .formatted(lore, lore))
            .wiki();
    ComparisonTable table = ComparisonTable.of(wiki, wiki.kind("monster"));

    assertThat(table.columns()).containsExactly("hp", "attack.damage");
    EntryNode ox = wiki.entry(new EntryId("monster", "ox"));
    assertThat(table.cell(ox, "hp")).isEqualTo(new Cell("9.50", true, List.of()));
    assertThat(table.cell(ox, "attack.damage").text()).isEmpty();
  }

  @Test
  void aPagesTableComparesPercentagesAndThousandsAsNumbers() {
    Game game =
        Game.in(folder)
            .write(
                "registries/drops.csv",
                "name,chance\na,100%\nb,9%\nc,12.5%\nd,12.25%\ne,-5%\nf,-10%\ng,\"1,200%\"\nh,tbd\n")
            .write(
                "wiki/index.md",
                "::entries[drop]{sort=\"chance\"}\n\n::entries[drop]{where=\"chance>12.3%\"}");
    PageNode page = game.wiki().overview();

    assertThat(
            page.page().holes().stream()
                .map(hole -> ((Target.Shown) page.target(hole)).table().rows())
                .map(rows -> String.join("", rows.stream().map(EntryNode::name).toList())))
        .containsExactly("febdcagh", "acg");
  }

  @Test
  void keepsASheetsOrderWhereItsFirstRowHasGaps() {
    Wiki wiki =
        Game.in(folder)
            .write(
                "registries/moves.csv",
                "name,power,pp,accuracy,rank\na,,1,,1\nb,2,2,2,2\nc,3,3,3,3\n")
            .wiki();

    assertThat(ComparisonTable.of(wiki, wiki.kind("move")).columns())
        .containsExactly("power", "pp", "accuracy", "rank");
  }

  @Test
  void showsTheColumnsThatSettingsPickWithTheirLinks() {
    Wiki wiki =
        Game.in(folder)
            .write(
                "wiki.yml",
                """
                kinds:
                  element: { from: elements.json }
                  spell:
                    from: spells.json
                    fields: { title: label }
                    columns: [elements, tags]
                    links: [{ at: elements.*, kind: element, by: id }]
                """)
            .write("elements.json", "{\"fire\": {\"id\": 1}, \"ice\": {\"id\": 2}}")
            .write(
                "spells.json",
                """
                {"bolt1": {"label": "Bolt", "cost": 1, "elements": [1, 2], "tags": ["a", 2]},
                 "bolt2": {"label": "Bolt", "cost": 2}}""")
            .wiki();
    ComparisonTable table = ComparisonTable.of(wiki, wiki.kind("spell"));
    EntryNode bolt = table.rows().get(0);

    assertThat(table.columns()).containsExactly("elements", "tags");
    assertThat(table.label(bolt)).isEqualTo("Bolt (bolt1)");
    assertThat(table.cell(bolt, "elements").text()).isEqualTo("Fire, Ice");
    assertThat(table.cell(bolt, "elements").links())
        .extracting(EntryNode::name)
        .containsExactly("fire", "ice");
    assertThat(table.cell(bolt, "tags").text()).isEqualTo("a, 2");
  }

  @Test
  void cutsALongListAndALongObject() {
    Wiki wiki =
        Game.in(folder)
            .write("wiki.yml", "kinds: { map: { from: maps.yml, columns: [heights, note] } }")
            .write(
                "maps.yml",
                "- { name: a, heights: [%s1], note: { ab: %s } }"
                    .formatted("7, ".repeat(10_000), "😀".repeat(200)))
            .wiki();
    ComparisonTable table = ComparisonTable.of(wiki, wiki.kind("map"));
    EntryNode row = table.rows().get(0);

    assertThat(table.cell(row, "heights").text()).isEqualTo("7, ".repeat(100) + "…");
    assertThat(table.cell(row, "heights").items()).hasSize(101).endsWith("…");
    assertThat(table.cell(row, "note").text()).endsWith("😀…");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n=2|bc",
        "n>1,n<=3|bcd",
        "n>=3|d",
        "n<2|a",
        "n>3,n<1|''",
        "n>1%|e",
        "n>a|f",
        "n=tbd|f",
        "n|abcdef",
        "n!=2|adefgh",
        "n,n!=2,m|a",
        "m>8,m<2|a",
        "m=5|bh",
        "name>f|gh"
      })
  void aConditionFindsTheRowsOfItsOwnUnit(String where, String names) {
    PageNode page =
        Game.in(folder)
            .write(
                "registries/drops.yml",
                """
                - { name: a, n: 1, m: [1, 9] }
                - { name: b, n: 2.0, m: [5, 5] }
                - { name: c, n: 2 }
                - { name: d, n: 3 }
                - { name: e, n: 2% }
                - { name: f, n: tbd }
                - { name: g, m: false }
                - { name: h, m: 5 }
                """)
            .write("wiki/index.md", "::entries[drop]{where=\"" + where + "\"}")
            .wiki()
            .overview();

    List<EntryNode> rows = ((Target.Shown) page.target(page.page().holes().get(0))).table().rows();
    assertThat(String.join("", rows.stream().map(EntryNode::name).toList())).isEqualTo(names);
  }
}
