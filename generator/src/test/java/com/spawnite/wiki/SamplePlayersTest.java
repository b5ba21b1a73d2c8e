package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import com.spawnite.wiki.testing.SiteLinks;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplePlayersTest {
  @TempDir Path folder;

  @Test
  void lanternfallBuildsForPlayersWithPicturesAndRecipes() {
    Game game =
        Game.copyOf("samples/lanternfall", folder)
            .with(request -> request.engine(Repository.path("engine-pages")).audience("players"));

    assertThat(game.build().problems()).isEmpty();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(game.output("item/lamp-oil.html"))
        .contains("class=\"portrait\"", "class=\"slots\"", "Press oil")
        .doesNotContain("maxStack");
  }

  @Test
  void aRegisteredImageThatIsNoPictureFileStaysAProperty() {
    Game game =
        Game.in(folder)
            .write("registries/items.yml", "rope: { image: atlas/rope.png }\nnet: { image: [1] }");

    assertThat(game.problems()).isEmpty();
    assertThat(game.wiki().entry(new EntryId("item", "rope")).properties())
        .containsEntry("image", "atlas/rope.png");
  }
}
