package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.WikiKinds;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceKindsTest {
  @TempDir Path folder;

  private Game game(String kinds, String source) {
    return Game.in(folder)
        .write("wiki.yml", "kinds:\n" + kinds)
        .write(
            "src/main/java/g/All.java",
            "package g;\nimport static g.Balance.*;\nimport java.util.*;\n" + source)
        .write(
            "src/main/java/g/Balance.java",
            "package g; public class Balance { public static final int BASE = 4; public static int live = 9; static final int[] STEPS = {1, 2}; }");
  }

  private static String values(Wiki wiki, String id) {
    return Json.compact(wiki.entry(EntryId.parse(id).orElseThrow()).properties()).replace("\"", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      { damage = BASE * 2 + 1; }                                      # {damage:9}
      { damage = 7 / 2; speed = 7 / 2f; }                             # {damage:3,speed:3.5}
      { speed = 0.1f + 0.2f; }                                        # {damage:1,speed:0.3}
      { damage += 2; damage <<= 1; }                                  # {damage:6}
      { damage = (int) 2.9; label = "x" + damage + 'c'; }             # {damage:2,label:x2c}
      { speed = damage = 5; }                                         # {damage:5,speed:5}
      { int twice = 2 * BASE; damage = twice > 5 ? twice : 0; }       # {damage:8}
      Sword() { super(6); }                                           # {hurt:6,damage:6}
      Sword() { this(3); } Sword(int size) { super(size + 1); }       # {hurt:4,size:3,damage:4}
      int[] steps = STEPS; List<String> tags = List.of("a", "b");     # {damage:1,steps:[1,2],tags:[a,b]}
      public int getDamage() { return 12; }                           # {damage:12}
      boolean isRare() { return true; } int reach(int x) { return 2; }# {damage:1,rare:true,reach:2}
      int damage(Object foe) { return 0; }                            # {damage:1}
      private int pin = 4; private int cost = 5; int getCost() { return cost; } # {damage:1,cost:5}
      { damage = live; }                                              # {}
      { damage = new Random().nextInt(); }                            # {}
      { if (live > 1) damage = 5; }                                   # {}
      { sharpen(); }                                                  # {}
      { damage++; }                                                   # {}
      Sword() { if (live > 1) return; damage = 5; }                   # {}
      Sword(int roll) { super(roll); }                                # {}
      Sword(int a) { damage = 2; } Sword(long b) { damage = 3; }      # {}
      public int getDamage() { return damage * live; }                # {}
      int[] steps = {1}; { steps[0] = 2; damage = 1 / 0; }            # {}
      int twice() { return damage * 2; }                              # {damage:1}
      """)
  void takesOnlyWhatTheSourceStates(String body, String expected) {
    Game game =
        game(
            "  weapon: {from: {subtypes: g.Weapon}}",
            """
        abstract class Weapon {
          int damage = 1; float speed; String label;
          Weapon() {}
          Weapon(int hurt) { damage = hurt; }
          void sharpen() { hone(); }
          void hone() { this.damage += 1; }
          public int getDamage() { return damage; }
        }
        class Sword extends Weapon { %s }
        """
                .formatted(body));
    assertThat(values(game.wiki(), "weapon:Sword")).isEqualTo(expected);
    assertThat(
            game.check().problems().stream()
                .anyMatch(
                    problem ->
                        problem.code().equals("runtime-value")
                            && problem.message().contains("damage of Sword")))
        .isEqualTo(expected.equals("{}"));
  }

  @Test
  void readsConstantsAndAnnotations() {
    Wiki wiki =
        game(
                "  hull: {from: {constants: g.Hull}}\n  block: {from: {constants: g.Blocks}}\n  spell: {from: {annotated: g.Spell}}",
                """
        enum Hull { REED(10, .3f), OAK(40, .7f) { int price() { return 9; } };
          private final int armour; Hull(int armour, float drag) { this.armour = armour; } int price() { return 1; } }
        class Wall extends engine.Block { int size = 1; Wall(String id) { super(id); } }
        class Blocks {
          static Wall copper, thorium;
          static void load() {
            copper = new Wall("copper-wall") {{ health = 80 * BASE; hull = Hull.OAK; }};
            thorium = new Wall("thorium-wall") {{ size = 2; }};
            thorium.size = live;
          }
        }
        @interface Spell { int mana() default 3; String school(); }
        @Spell(school = "fire") class Bolt { Class<?> after = Burn.class; }
        @Spell(school = "fire", mana = BASE) class Burn {}
        """)
            .wiki();
    assertThat(values(wiki, "hull:REED")).isEqualTo("{armour:10,drag:0.3,price:1}");
    assertThat(values(wiki, "hull:OAK")).isEqualTo("{armour:40,drag:0.7,price:9}");
    assertThat(values(wiki, "block:copper"))
        .isEqualTo("{id:copper-wall,size:1,health:320,hull:OAK}");
    assertThat(values(wiki, "block:thorium")).isEqualTo("{id:thorium-wall}");
    assertThat(values(wiki, "spell:Bolt")).isEqualTo("{after:Burn,mana:3,school:fire}");
    assertThat(
            Stream.of("block:copper", "spell:Bolt")
                .flatMap(id -> wiki.entry(EntryId.parse(id).orElseThrow()).links().stream())
                .map(link -> link.node().id().toString()))
        .containsExactly("hull:OAK", "spell:Burn");
  }

  @Test
  void aCommentIsForDevelopersAndLinksToTheType() {
    Game game =
        game(
                "  foe:\n    from: {subtypes: engine.Foe, except: [g.Boss]}\n    fields: {title: \"{{ _package }}/{{ _class | snake }}\"}\napi: true",
                "class Boss extends engine.Foe {} class King extends Boss {}")
            .write(
                "src/main/java/g/CaveRat.java",
                "package g; import engine.Foe; /** Too strong for now. */ public class CaveRat extends Foe {}");
    game.build();
    assertThat(game.wiki().kind("foe").entries())
        .extracting(EntryNode::title)
        .containsExactly("g/cave_rat");
    assertThat(game.pageOf("foe:CaveRat"))
        .content()
        .contains("Too strong for now.", "../api/g/CaveRat.html");
    assertThat(Jsoup.parse(game.output("api/g/CaveRat.html")).getElementById("sw:entries").text())
        .contains("g/cave_rat");
    game.with(request -> request.audience("players")).build();
    assertThat(Game.snapshot(game.site()).values())
        .noneMatch(bytes -> new String(bytes, UTF_8).contains("Too strong"));
  }

  @Test
  void namesAMistypedType() {
    assertThat(
            game("  foe: {from: {subtypes: Foe}}", "class Foe {} class Rat extends Foe {}")
                .problems())
        .extracting(Problem::hint)
        .containsExactly("did you mean g.Foe?");
  }

  @Test
  void initProposesKindsThatTheTextsFollow() {
    Game game =
        Game.in(folder)
            .write(
                "src/main/java/g/mobs/Mob.java",
                "package g.mobs; public abstract class Mob { int hp; int pos = 0; public static void main(String[] a) {} }");
    StringBuilder texts = new StringBuilder();
    for (String name : List.of("Rat", "Crab", "Gnoll", "Goo", "Thief", "Skeleton")) {
      game.write(
          "src/main/java/g/mobs/" + name + ".java",
          "package g.mobs; class " + name + " extends Mob {{ hp = " + name.length() + "; }}");
      texts
          .append("mobs.")
          .append(name.toLowerCase(Locale.ROOT))
          .append(".name=Wild ")
          .append(name)
          .append('\n');
    }
    game.write("assets/mobs.properties", texts.toString())
        .write("assets/mobs_de.properties", "mobs.rat.name=Ratte");
    assertThat(SpawniteWiki.init(folder).text()).contains("1 kind");
    game.build();
    assertThat(game.output("mob/gnoll.html")).contains("Wild Gnoll", ">5<").doesNotContain("Pos");

    game.write(
        "wiki.yml",
        "texts: assets/*_{lang}.properties\nkinds: {mob: {from: {subtypes: g.mobs.Mob}, fields: {title: \"{{ text('mobs.' ~ _class | lower ~ '.name') }}\"}}}");
    assertThat(game.wiki().entry(new EntryId("mob", "Rat")).title()).isEqualTo("Wild Rat");
  }

  @Test
  void initGivesALibraryItsReference() {
    Game game = Game.in(folder).write("src/main/java/a/A.java", "package a; public class A {}");
    assertThat(SpawniteWiki.init(folder).text()).contains("API reference");
    game.build();
    assertThat(game.site().resolve("api/a/A.html")).exists();
  }

  enum Hull {
    OAK(40);
    public final int armour;

    Hull(int armour) {
      this.armour = armour;
    }
  }

  @Test
  void aKindThatRunsShowsAConstantsFieldsAndABody() {
    WikiKinds kinds = new WikiKinds();
    kinds.registerWikiKind(
        new WikiKind() {
          @Override
          public String name() {
            return "hull";
          }

          @Override
          public List<Entry> list(World world) {
            return List.of(
                Entry.builder("hull", "oak").properties(Hull.OAK).body("It *floats*.").build());
          }
        });
    Game game = Game.in(folder).write("wiki/index.md", "Hi").with(request -> request.kinds(kinds));
    game.build();
    assertThat(values(game.wiki(), "hull:oak")).isEqualTo("{armour:40}");
    assertThat(game.pageOf("hull:oak")).content().contains("<em>floats</em>");
  }
}
