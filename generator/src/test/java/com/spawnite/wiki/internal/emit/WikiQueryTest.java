package com.spawnite.wiki.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WikiQueryTest {
  @TempDir Path folder;

  @Test
  void filtersByNameKindAndDescriptionInAnyCase() {
    Wiki wiki = Game.meadow(folder).wiki();

    assertThat(field(WikiQuery.json(wiki, "HEARTst", null), "entries", "name"))
        .containsExactly("heartStone");
    assertThat(field(WikiQuery.json(wiki, "heals AT", null), "entries", "name"))
        .containsExactly("potion");
    assertThat(field(WikiQuery.json(wiki, "AVAT", null), "entries", "name"))
        .containsExactly("hero");
    Map<String, Object> items = WikiQuery.json(wiki, null, "item");
    assertThat(field(items, "entries", "name")).containsExactly("potion", "sword", "heartStone");
    assertThat(field(items, "kinds", "name")).containsExactly("item");
  }

  @Test
  void addsThePathsOfThePagesThatExist() {
    Game game = Game.meadow(folder);
    Map<String, Object> items = WikiQuery.json(game.wiki(), null, "item");

    assertThat(items).containsEntry("overviewPath", "wiki/index.md");
    assertThat(field(items, "entries", "pagePath"))
        .containsExactly("wiki/item/potion.md", null, null);
    assertThat(field(WikiQuery.json(game.wiki(), "stats", "behaviour"), "entries", "pagePath"))
        .containsExactly("../engine/engine/behaviours/stats.md");
    assertThat(WikiQuery.json(game.delete("wiki/index.md").wiki(), null, null))
        .doesNotContainKey("overviewPath");
  }

  @Test
  void namesAManualsPageInsideItsJar() {
    Game.meadow(folder);
    Path jar = folder.resolve("engine.jar");
    SpawniteWiki.bundleIntoJar(WikiRequest.builder(folder.resolve("engine")).build(), jar);
    Wiki wiki = Game.in(folder.resolve("game")).with(request -> request.engine(jar)).wiki();

    assertThat(field(WikiQuery.json(wiki, "stats", "behaviour"), "entries", "pagePath"))
        .containsExactly(jar + "!/dist/wiki/engine/behaviours/stats.md");
  }

  @Test
  void anUnknownKindListsTheKinds() {
    Wiki wiki = Game.meadow(folder).wiki();

    assertThatThrownBy(() -> WikiQuery.json(wiki, null, "itme"))
        .isInstanceOfSatisfying(
            ProblemException.class,
            e ->
                assertThat(e.problem().hint())
                    .startsWith("did you mean \"item\"? the kinds are: avatar, behaviour, event,"));
  }

  private static List<Object> field(Map<String, Object> reply, String list, String name) {
    return Values.list(reply.get(list)).stream()
        .map(item -> Values.object(item).get(name))
        .toList();
  }
}
