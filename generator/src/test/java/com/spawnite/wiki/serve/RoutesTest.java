package com.spawnite.wiki.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RoutesTest {
  @TempDir Path temp;
  private Game game;
  private LiveServer server;
  private Client client;

  @BeforeEach
  void start() throws IOException {
    game = Game.meadow(temp).write("wiki.yml", "devtools: {origins: ['http://localhost:5173']}");
    Files.writeString(temp.resolve("secret.md"), "secret");
    server = LiveServer.builder(game.request()).port(0).start();
    client = new Client(server.uri());
    client.get("/");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void markdownRoutesAnswerWithTheFileOr204() throws IOException {
    String stats = Files.readString(temp.resolve("engine/engine/behaviours/stats.md"));
    assertThat(client.text("/__spawnite/engine/behaviours/stats/")).isEqualTo(stats);
    assertThat(client.get("/__spawnite/engine/behaviours/inventory").status()).isEqualTo(200);
    assertThat(client.get("/__spawnite/engine/nothing/").status()).isEqualTo(204);
    assertThat(client.get("/__spawnite/wiki/item/sword.md").status()).isEqualTo(204);
    assertThat(client.get("/__spawnite/wiki/item").status()).isEqualTo(204);

    game.write("wiki/item/sword.md", "Sharp.").write("wiki/剣 a+b.md", "\uFEFF剣");
    Client.Reply sword = client.get("/__spawnite/wiki/item/sword.md");
    assertThat(sword.body()).isEqualTo("Sharp.");
    assertThat(sword.head()).contains("200", "text/markdown");
    assertThat(client.text("/__spawnite/wiki/%E5%89%A3%20a+b.md")).isEqualTo("剣");
  }

  @Test
  void jsonRoutesAreAsTheFilesAreNow() throws IOException {
    game.write("registries/quests.csv", "name,gold\nbell,5\n");
    assertThat(client.text("/__spawnite/wiki.json")).contains("\"name\":\"bell\"");

    game.write("registries/world.json", "{\"entities\": {\"7\": {\"health\": 1.10}}}");
    assertThat(client.text("/__spawnite/world.json")).contains("\"7\":{\"health\":1.10}");
  }

  @Test
  void servesTheSiteWithItsDrafts() throws Exception {
    assertThat(client.get("/item").head()).contains("302", "Location: /item/");
    assertThat(client.get("/item/").status()).isEqualTo(200);
    assertThat(client.get("/engine/world/").head()).contains("Location: /engine/world.html");
    assertThat(client.get("/registries/items.json").status()).isEqualTo(404);

    game.write("wiki/plan.md", "---\ndraft: true\n---\nNot yet public.");
    client.awaitText("/guides/plan.html", "Not yet public.");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingOutsideTheGameIsServedOpenedOrWritten() throws IOException {
    Files.createSymbolicLink(game.folder().resolve("wiki/link.md"), temp.resolve("secret.md"));
    Files.createSymbolicLink(game.folder().resolve("wiki/out"), temp);
    Files.createSymbolicLink(game.folder().resolve(".spawnite"), temp);

    for (String path :
        List.of("../../secret.md", "%2e%2e/%2e%2e/secret.md", "..%5C..%5Csecret.md")) {
      assertThat(client.get("/__spawnite/wiki/" + path).status()).as(path).isEqualTo(403);
    }
    assertThat(client.get("/__spawnite/wiki/link.md").status()).isEqualTo(204);
    assertThat(client.get("/__spawnite/wiki/out/secret.md").status()).isEqualTo(204);
    assertThat(client.act("open", "../secret.md").status()).isEqualTo(403);
    assertThat(client.act("open", "wiki/link.md").status()).isEqualTo(404);
    assertThat(client.act("open", temp.resolve("secret.md").toString()).status()).isEqualTo(404);
    assertThat(client.act("chat", "Write.").body()).contains("leads out of the game's folder");
    assertThat(temp.resolve("chat")).doesNotExist();
  }

  @Test
  void actionsNeedAPostFromOurOwnPageWithTheToken() throws IOException {
    String chat = "POST /__spawnite/chat";
    String token = client.tokenHeader();

    assertThat(client.get("/__spawnite/chat", token).status()).isEqualTo(405);
    assertThat(client.send(chat, "Write.").status()).isEqualTo(403);
    assertThat(client.send(chat, "Write.", "X-Spawnite-Token: guess").status()).isEqualTo(403);
    assertThat(client.send(chat, "Write.", token, "Host: wiki.example").status()).isEqualTo(403);
    for (String origin : List.of("http://wiki.example", "http://localhost:5173")) {
      assertThat(client.send(chat, "Write.", token, "Origin: " + origin).status()).isEqualTo(403);
    }
    assertThat(game.folder().resolve(".spawnite")).doesNotExist();

    String wiki = "/__spawnite/wiki.json";
    assertThat(client.get(wiki, "Origin: http://wiki.example").status()).isEqualTo(403);
    assertThat(client.get(wiki, "Origin: http://localhost:5173").status()).isEqualTo(200);
  }

  @Test
  void sendToAgentKeepsEveryRequestAsMarkdownAndJson() throws IOException {
    Set<String> saved = new HashSet<>();
    for (int i = 0; i < 3; i++) {
      String reply = client.act("chat?entry=item%3Asword", "Write \"it\" " + i).body();
      String path = reply.replaceFirst("\\{\"path\":\"(.*)\"}", "$1");
      saved.add(path);
      assertThat(path).startsWith(".spawnite/chat/").contains("item-sword");
      assertThat(game.folder().resolve(path))
          .content()
          .startsWith("Write \"it\" " + i + "\n\n```json\n")
          .contains("\"name\": \"sword\"");
      assertThat(game.folder().resolve(path.replace(".md", ".json")))
          .content()
          .contains("\"Write \\\"it\\\" " + i, "\"pagePath\": \"wiki/item/sword.md\"");
      JsonNode block =
          new ObjectMapper()
              .readTree(game.folder().resolve(path.replace(".md", ".json")).toFile())
              .at("/content/0");
      assertThat(block.get("type").asText()).isEqualTo("text");
      assertThat(game.folder().resolve(path)).hasContent(block.get("text").asText());
    }
    assertThat(saved).hasSize(3);
    assertThat(client.act("chat?entry=item:gone", "Write.").status()).isEqualTo(404);
    assertThat(client.act("chat", " ").status()).isEqualTo(400);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void editorGetsTheFileAsOneArgument() throws Exception {
    String name = "wiki/a $(touch b) & 'c' {line}.md";
    game.write("my editor", "#!/bin/sh\nprintf '%s\\n' \"$@\" > .part && mv .part .opened\n");
    Files.setPosixFilePermissions(
        game.folder().resolve("my editor"), PosixFilePermissions.fromString("rwx------"));
    game.write(name, "Odd.").write("wiki.yml", "editor: '\"./my editor\" +{line} {file}'\n");
    client.get("/__spawnite/wiki.json");

    assertThat(client.act("open", name + ":12").status()).isEqualTo(204);

    Path opened = game.folder().resolve(".opened");
    Client.await("the editor ran", () -> Files.exists(opened));
    assertThat(opened).hasContent("+12\n" + game.folder().toRealPath().resolve(name));
    assertThat(game.folder().resolve("b")).doesNotExist();
  }

  @Test
  void busyPortGivesALaterOneAndClosingFreesIt() throws IOException {
    int busy = server.uri().getPort();
    int taken;
    try (LiveServer second = LiveServer.builder(game.request()).port(busy).start()) {
      taken = second.uri().getPort();
    }
    assertThat(taken).isGreaterThan(busy);
    new ServerSocket(taken, 1, InetAddress.getLoopbackAddress()).close();
  }
}
