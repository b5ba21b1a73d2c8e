package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.serve.LiveServer;
import com.spawnite.wiki.testing.Game;
import io.modelcontextprotocol.client.McpSyncClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class McpWithDevServerIT {
  @RegisterExtension final Tabs tabs = new Tabs();

  @Test
  void aPageThatAnAgentWritesAppearsInTheOpenTab(@TempDir Path folder) throws IOException {
    Game game = Game.meadow(folder);
    LiveServer server = tabs.closeLast(LiveServer.builder(game.request()).port(0).start());
    try (McpSyncClient client =
        McpIT.connect(
            "mcp", game.folder().toString(), "--engine", folder.resolve("engine").toString())) {
      Page page = tabs.open(server.uri() + "item/sword.html");
      page.evaluate("window.notReloaded = true");

      McpIT.call(
          client,
          "write_wiki_page",
          Map.of("kind", "item", "name", "sword", "markdown", "Held in the :value{equip.slot}."),
          false);

      page.waitForFunction(
          "document.querySelector('main').innerText.includes('Held in the hand.')");
      assertThat(page.evaluate("window.notReloaded")).isEqualTo(true);
    }
  }
}
