package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What readers see in place of a kind's name. */
class KindTitlesTest {
  @TempDir Path temp;

  private Game titled(String folder) {
    return Game.in(temp.resolve(folder))
        .write("wiki.yml", "kinds: {npc: {title: NPC}, fungus: {plural: Fungi}}")
        .write("registries/kinds.yml", "item: {title: Gegenstand, plural: <Gegenstände>}")
        .write("registries/npcs.csv", "name,age\nmira,30")
        .write("registries/fungus.csv", "name\nmorel")
        .write("registries/items.yml", "rope: {}");
  }

  private static List<String> titles(Game game) {
    return game.wiki().kinds().stream().map(KindTitlesTest::both).sorted().toList();
  }

  private static String both(KindNode kind) {
    return kind.singularTitle() + ", " + kind.title();
  }

  @Test
  void titlesAreShownAsTextAndMoveNoPage() {
    Game game = titled("game");

    assertThat(game.build().problems()).isEmpty();

    assertThat(titles(game))
        .containsExactly("Fungus, Fungi", "Gegenstand, <Gegenstände>", "NPC, NPCs");
    assertThat(game.output("item/index.html"))
        .contains("&lt;Gegenstände&gt;")
        .doesNotContain("<Gegen");
    assertThat(game.output("npc/mira.html")).contains("NPCs").doesNotContain("Npc");
  }

  @Test
  void titlesOutlastADumpAndABundle() {
    Game source = titled("source");
    source.build();
    Path jar = temp.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(source.request(), jar).problems()).isEmpty();

    Game fromDump =
        Game.in(temp.resolve("dump")).write("registries/wiki.json", source.output("wiki.json"));
    Game onBundle = Game.in(temp.resolve("game")).with(request -> request.engine(jar));
    onBundle.write("wiki/index.md", "Hi");

    assertThat(titles(fromDump)).isEqualTo(titles(source));
    assertThat(titles(onBundle)).isEqualTo(titles(source));
    assertThat(titles(onBundle.write("wiki.yml", "kinds: {item: {title: Relic}}")))
        .contains("Relic, Relics");
  }

  @Test
  void patchNotesUseThemAlsoForAKindThatIsGone() {
    Game before = titled("before");
    Game after =
        titled("after")
            .delete("registries/fungus.csv")
            .write("registries/npcs.csv", "name,age\nmira,31")
            .with(request -> request.baseline(before.folder()));

    after.build();

    assertThat(after.output("whats-new.md")).contains("## Fungi", "## NPCs");
  }
}
