package com.spawnite.wiki.internal.init;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.testing.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code init} on the shapes in which real games keep their data, and builds the result. */
class InitShapesTest {
  @TempDir Path temp;
  private Game game;
  private Wiki wiki;
  private String settings;

  @BeforeEach
  void start() {
    game = Game.in(temp);
  }

  private void pictures(String... paths) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", png);
    for (String path : paths) {
      game.write(path, png.toByteArray());
    }
  }

  /** Returns the kinds that were written. */
  private List<String> init() throws IOException {
    Init.write(temp);
    settings = Files.readString(temp.resolve("wiki.yml"));
    assertThat(settings).contains("\naudience: players");
    assertThat(game.problems()).as(settings).isEmpty();
    wiki = game.wiki();
    return settings
        .lines()
        .filter(line -> line.matches("  \\S+: # \\d+ records?"))
        .map(line -> line.substring(2, line.indexOf(':')))
        .toList();
  }

  private EntryNode entry(String id) {
    return wiki.entry(EntryId.parse(id).orElseThrow());
  }

  private List<String> links(String id) {
    return entry(id).links().stream()
        .map(edge -> edge.word() + " " + edge.node().id() + " " + edge.values())
        .toList();
  }

  @Test
  void readsWrappedXmlWithItsTextsPicturesAndInheritance() throws IOException {
    game.write(
            "rules/spec.xml",
            """
            <spec id="base" version="1">
              <goods-types>
                <goods-type id="g.wood" price="1"/><goods-type id="g.iron" price="4"/>
              </goods-types>
              <unit-types>
                <unit-type id="boat" abstract="true" speed="5"/>
                <unit-type id="u.raft" extends="boat"><required-goods id="g.wood" value="3"/></unit-type>
                <unit-type id="u.cog" extends="boat" speed="7">
                  <required-goods id="g.wood" value="9"/><required-goods id="g.iron" value="2"/>
                </unit-type>
              </unit-types>
              <options><option id="fog" value="1"/><option id="tide" value="2"/></options>
            </spec>
            """)
        .write(
            "strings/text.properties",
            "u.raft.name={{plural:%n%|one=Log raft|other=Log rafts}}\nu.cog.name=Trade cog\n"
                + "u.raft.description=It floats.\nu.cog.description=It trades.")
        .write("strings/text_de.properties", "u.raft.name=Floß")
        .write("art/index.properties", "icon.u.raft=pics/a.png\nicon.u.cog=pics/b.png");
    pictures("art/pics/a.png", "art/pics/b.png");
    assertThat(init()).containsExactly("goods", "unit");
    assertThat(wiki.kind("unit").entries())
        .extracting(EntryNode::title)
        .containsExactlyInAnyOrder("Log raft", "Trade cog");
    EntryNode raft = entry("unit:u.raft");
    assertThat(raft.description()).isEqualTo("It floats.");
    assertThat(raft.properties()).containsEntry("speed", new Numeral("5"));
    assertThat(String.valueOf(raft.image())).contains("media/a~");
    assertThat(links("unit:u.raft")).containsExactly("requires goods:g.wood {amount=3}");
    assertThat(settings).contains("as settings or assets:\n#   rules/spec.xml (options.option.*)");
    game.write("wiki.yml", settings + "lang: de\n");
    assertThat(game.wiki().entry(raft.id()).title()).isEqualTo("Floß");
  }

  @Test
  void keepsTheFullestRulesetAndLooksInsideGroups() throws IOException {
    game.write(
            "rules/Full/Techs.json",
            "[{era: 'Old', cost: 5, techs: [{name: 'Fire Making', row: 1, quote: 'Hot'}]},"
                + "{era: 'New', cost: 9, techs: [{name: 'Steam', row: 1, quote: 'Wet'}]}]")
        .write(
            "rules/Full/Units.json",
            "[{name: 'Torch Man', requiredTech: 'Fire Making'}, {name: 'Tank', requiredTech: 'Steam'}]")
        .write("rules/Basic/Units.json", "[{name: 'Torch Man', requiredTech: 'Fire Making'}]")
        .write("translations/English.properties", "Torch Man = \nTank = ")
        .write("translations/German.properties", "Torch Man = Fackelmann\nTank = Panzer");
    pictures("art/UnitIcons/Tank.png", "art/Other/Tank.png");
    assertThat(init()).containsExactly("tech", "unit");
    assertThat(entry("tech:Steam").properties()).containsEntry("era", "New");
    assertThat(entry("tech:Steam").kind().title()).isEqualTo("Techs");
    assertThat(links("unit:Tank")).containsExactly("unlocked by tech:Steam {}");
    assertThat(String.valueOf(entry("unit:Tank").image())).contains("media/tank~");
    assertThat(settings).contains("art/UnitIcons/{name}.png").doesNotContain("art/Other");
    assertThat(entry("unit:Torch Man").title()).isEqualTo("Torch Man");
    assertThat(settings).contains("as another version of rules/Full/:\n#   rules/Basic");
    game.write("wiki.yml", settings + "lang: de\n");
    assertThat(game.wiki().entry(new EntryId("unit", "Torch Man")).title()).isEqualTo("Fackelmann");
  }

  @Test
  void groupsFilesInFoldersOfTheirOwnAndLinksPastAPrefix() throws IOException {
    game.write("assets/ships/tug/tug.json", "{displayName: 'Old Tug', life: 9, gun: 'base:pea'}")
        .write("assets/ships/ark/ark.json", "{displayName: 'The Ark', life: 90}")
        .write("assets/items/guns/pea/pea.json", "{displayName: 'Pea', rate: 1, range: 2, heat: 1}")
        .write("assets/items/guns/ray/ray.json", "{displayName: 'Ray', rate: 2, range: 5, heat: 4}")
        .write("assets/items/hats/cap/cap.json", "{displayName: 'Cap', size: 1}")
        .write("assets/items/hats/fez/fez.json", "{displayName: 'Fez', size: 2}");
    pictures("assets/ships/tug/tugIcon.png", "assets/ships/ark/arkIcon.png");
    assertThat(init()).containsExactlyInAnyOrder("ship", "gun", "hat");
    assertThat(entry("ship:tug").title()).isEqualTo("Old Tug");
    assertThat(String.valueOf(entry("ship:tug").image())).contains("media/tugicon~");
    assertThat(links("ship:tug")).containsExactly("has gun gun:pea {}");
  }

  @Test
  void readsAnHjsonModWithPackedAmountsAndItsGamesItems() throws IOException {
    game.write("content/items/tin.hjson", "cost: 1\nhardness: 2")
        .write("content/items/jet.hjson", "cost: 2\nhardness: 2")
        .write("content/items/torn.hjson", "{cost: [")
        .write("content/items/soft/wax.hjson", "cost: 2\nhardness: 1")
        .write(
            "content/blocks/walls/dam.hjson",
            "type: Wall\nlife: 9\nrequirements: [\"tin/6\", \"sand/2\", \"jet/1\"]")
        .write(
            "content/blocks/guns/bow.json",
            "{\ntype: Turret\nrange: 4\nrequirements: [\"wax/1\", \"mud/2\", \"ice/3\"]\n}")
        .write(
            "content/blocks/belts/run.hjson",
            "type: Belt\nspeed: 2\nrequirements: [{item: \"tin\", amount: 4}]")
        .write("bundles/bundle.properties", "block.my-dam.name = [#ff0000]Great Dam[]");
    pictures("sprites/blocks/a/dam.png", "sprites/blocks/b/c/bow.png", "sprites/blocks/run.png");
    assertThat(init()).containsExactly("block", "item");
    assertThat(settings)
        .contains("sprites/blocks/**/{$file}.png", "exclude:\n  - content/items/torn.hjson");
    assertThat(entry("block:dam").title()).isEqualTo("Great Dam");
    assertThat(String.valueOf(entry("block:bow").image())).contains("media/bow~");
    assertThat(links("block:dam"))
        .contains("requires item:tin {amount=6}", "requires item:sand {amount=2}");
    assertThat(links("block:run")).containsExactly("requires item:tin {amount=4}");
    assertThat(entry("item:sand").isStub()).isTrue();
  }

  @Test
  void takesTitlesFromATableOfNames() throws IOException {
    game.write("languages.csv", "id,identifier\n1,fr\n2,en")
        .write("beasts.csv", "id,identifier\n1,cub\n2,bear")
        .write(
            "beast_names.csv",
            "beast_id,language_id,name\n1,1,Ourson\n1,2,Bear Cub\n2,1,Ours\n2,2,Grizzly");
    assertThat(init()).containsExactly("beast", "language");
    assertThat(entry("beast:cub").title()).isEqualTo("Bear Cub");
  }

  @Test
  void namesKindsOfOneNameAfterTheirFolders() throws IOException {
    game.write("land/units.csv", "name,legs\nelk,4\nemu,2")
        .write("sea/units.csv", "name,fins\ncod,7\neel,1");
    assertThat(init()).containsExactly("unit", "sea-unit");
  }

  @Test
  void writesAPresetWhereOneFits() throws IOException {
    String resources = "src/main/resources/";
    game.write(resources + "assets/tea/lang/en_us.json", "{\"item.tea.cup\": \"Cup of Tea\"}")
        .write(
            resources + "data/tea/recipe/cup.json",
            "{\"type\": \"minecraft:crafting_shapeless\", \"ingredients\": [\"minecraft:bowl\"],"
                + " \"result\": {\"id\": \"tea:cup\"}}");
    pictures(resources + "assets/tea/textures/item/cup.png");
    assertThat(init()).isEmpty();
    assertThat(settings).contains("\npreset: minecraft\n");
    assertThat(wiki.entry(new EntryId("item", "tea:cup")).title()).isEqualTo("Cup of Tea");
  }
}
