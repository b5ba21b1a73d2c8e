package com.spawnite.wiki.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.agent.WikiTools;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Windows cannot replace a jar that is open. Linux can list the files that are. */
@EnabledOnOs(OS.LINUX)
class OpenJarsTest {
  @TempDir Path folder;

  @Test
  void theServersReadAJarWithoutHoldingItAndFollowItsReplacement() throws Exception {
    Path jar = folder.toRealPath().resolve("forge.jar");
    Game engine = Game.in(folder.resolve("forge")).write("engine/anvil.md", "Iron.");
    SpawniteWiki.bundleIntoJar(engine.request(), jar);
    Game game =
        Game.in(folder.resolve("game"))
            .write("wiki/index.md", "Hello.")
            .with(request -> request.engine(jar));
    WikiTools tools = new WikiTools(game.request());
    try (LiveServer server = LiveServer.builder(game.request()).port(0).start()) {
      Client client = new Client(server.uri());
      assertThat(client.text("/engine/anvil.md")).isEqualTo("Iron.");
      assertThat(tools.read("engine/anvil", 1)).contains("Iron.");
      game.write("wiki/new.md", "Saved.");
      client.awaitText("/guides/new.html", "Saved.");
      assertThat(isOpen(jar)).isFalse();

      SpawniteWiki.bundleIntoJar(engine.write("engine/anvil.md", "Steel.").request(), jar);
      client.awaitText("/engine/anvil.html", "Steel.");
      assertThat(tools.read("engine/anvil", 1)).contains("Steel.");
      assertThat(isOpen(jar)).isFalse();
    }
  }

  private static boolean isOpen(Path file) throws IOException {
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
      return descriptors.map(NativePaths::real).anyMatch(file::equals);
    }
  }
}
