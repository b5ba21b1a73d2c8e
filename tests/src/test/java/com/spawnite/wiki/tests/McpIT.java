package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.spawnite.wiki.testing.Game;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The SDK's own client against the command as a process. */
class McpIT {
  private static final String HANDSHAKE =
      """
      {"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
      {"jsonrpc":"2.0","method":"notifications/initialized"}
      """;

  private final ObjectMapper json = new ObjectMapper();
  @TempDir Path folder;

  static McpSyncClient connect(String... args) {
    List<String> command = Cli.command(args);
    ServerParameters server =
        ServerParameters.builder(command.get(0)).args(command.subList(1, command.size())).build();
    McpSyncClient client =
        McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
            .initializationTimeout(Duration.ofMinutes(1))
            .requestTimeout(Duration.ofMinutes(1))
            .build();
    client.initialize();
    return client;
  }

  static String call(
      McpSyncClient client, String tool, Map<String, Object> arguments, boolean isError) {
    McpSchema.CallToolResult result =
        client.callTool(McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
    String text = ((McpSchema.TextContent) result.content().get(0)).text();
    assertThat(result.isError()).as(text).isEqualTo(isError);
    assertThat(text.length()).as("the length of %s's reply", tool).isLessThan(25_000);
    return text;
  }

  @Test
  void anAgentFindsAnEntryWithNoPageWritesItAndReadsItBack() throws IOException {
    Game game = Game.meadow(folder);
    String engine = folder.resolve("engine").toString();
    try (McpSyncClient client = connect("mcp", game.folder().toString(), "--engine", engine)) {
      assertThat(client.listTools().tools())
          .extracting(McpSchema.Tool::name)
          .containsExactly(
              "read_game_wiki",
              "write_wiki_page",
              "search_wiki",
              "read_wiki",
              "list_wiki",
              "check_wiki");
      JsonNode unwritten = reply(client, "check_wiki", Map.of()).at("/entriesWithoutPage/0");
      String kind = unwritten.get("kind").asText();
      String name = unwritten.get("name").asText();
      Map<String, Object> find = Map.of("kind", kind, "query", name);
      assertThat(reply(client, "read_game_wiki", find).at("/entries/0").has("pagePath")).isFalse();

      JsonNode written =
          reply(
              client,
              "write_wiki_page",
              Map.of("kind", kind, "name", name, "markdown", "Gleaming.\n"));

      JsonNode found = reply(client, "read_game_wiki", find);
      assertThat(found.at("/entries/0/pagePath")).isEqualTo(written.get("path"));
      assertThat(game.folder().resolve(written.get("path").asText())).hasContent("Gleaming.");
      assertThat(found)
          .isEqualTo(
              json.readTree(
                  Cli.run(game.folder(), "query", name, "--kind", kind, "--engine", engine).out()));
      String path =
          reply(client, "search_wiki", Map.of("query", "gleam")).at("/sections/0/path").asText();
      assertThat(call(client, "read_wiki", Map.of("path", path), false)).contains("Gleaming.");

      assertThat(
              call(
                  client,
                  "write_wiki_page",
                  Map.of("kind", "item", "name", "swrod", "markdown", "x"),
                  true))
          .contains("did you mean \"item:sword\"?");
      assertThat(
              call(client, "write_wiki_page", Map.of("entry", "item:sword", "markdown", "x"), true))
          .contains("entry");
      assertThat(call(client, "list_wiki", Map.of("scope", "all"), true)).contains("engine");
      assertThat(call(client, "list_wiki", Map.of("scope", "reference"), false))
          .contains("engine/")
          .isEqualTo(call(client, "list_wiki", Map.of("scope", "engine"), false));
      assertThat(call(client, "search_wiki", Map.of("query", "stats", "scope", "reference"), false))
          .isEqualTo(
              call(client, "search_wiki", Map.of("query", "stats", "scope", "engine"), false));
      assertThat(game.folder().resolve("wiki/index.md")).content().startsWith("# Meadow");
    }
  }

  @Test
  void longRepliesArePagedAndLoseNothing() throws IOException {
    String rows =
        IntStream.range(0, 1500)
            .mapToObj(i -> "move-" + i + "," + i + "\n")
            .collect(Collectors.joining());
    Game game = Game.in(folder).write("registries/moves.csv", "name,power\n" + rows);
    try (McpSyncClient client = connect("mcp", game.folder().toString())) {
      for (Map.Entry<String, String> tool :
          Map.of("read_game_wiki", "entries", "check_wiki", "entriesWithoutPage").entrySet()) {
        List<String> names = new ArrayList<>();
        JsonNode reply;
        int page = 0;
        do {
          reply = reply(client, tool.getKey(), Map.of("page", ++page));
          reply.get(tool.getValue()).forEach(entry -> names.add(entry.get("name").asText()));
        } while (reply.has("next"));
        assertThat(names).hasSize(1500).doesNotHaveDuplicates();
        assertThat(reply.get("pageCount").asInt()).isEqualTo(page).isGreaterThan(1);
      }
      assertThat(call(client, "read_wiki", Map.of("path", "move"), false))
          .contains("| [Move 7](move-7.md) | 7 |")
          .endsWith("Call again with page=2 for more.]");
    }
  }

  @Test
  void onlyProtocolReachesStandardOutputAndEveryRequestIsAnsweredBeforeTheEnd() throws IOException {
    Game game = Game.in(folder).write("wiki/index.md", "剣 and [a broken link](gone.md)");
    String calls =
        IntStream.rangeClosed(1, 20)
            .mapToObj(
                id ->
                    "{\"jsonrpc\":\"2.0\",\"id\":"
                        + id
                        + ",\"method\":\"tools/call\",\"params\":{\"name\":\"search_wiki\",\"arguments\":{\"query\":\"剣\"}}}\n")
            .collect(Collectors.joining());
    game.write("input", HANDSHAKE + "\nthis line is no message\n" + calls);
    ProcessBuilder process =
        new ProcessBuilder(Cli.command("mcp"))
            .directory(folder.toFile())
            .redirectInput(folder.resolve("input").toFile());
    process.environment().put("LC_ALL", "C");

    Cli.Run run = Cli.run(process);

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    Map<String, JsonNode> byId = new HashMap<>();
    for (String line : run.out().lines().toList()) {
      JsonNode message = json.readTree(line);
      assertThat(message.get("jsonrpc").asText()).isEqualTo("2.0");
      byId.put(message.get("id").asText(), message);
    }
    assertThat(byId).hasSize(22);
    assertThat(byId.get("null").at("/error/code").asInt()).isEqualTo(-32700);
    assertThat(byId.get("20").at("/result/content/0/text").asText())
        .contains("剣 and a broken link");
  }

  @Test
  void aClientOfTheRevisionWithoutAHandshakeIsToldToFallBack() throws IOException {
    String request = "{\"jsonrpc\":\"2.0\",\"id\":\"%1$s\",\"method\":\"%1$s\",\"params\":{}}\n";
    String newer = HANDSHAKE.replaceFirst("20\\d\\d-\\d\\d-\\d\\d", "2026-07-28");
    Game.in(folder)
        .write("wiki/index.md", "x")
        .write(
            "input",
            request.formatted("server/discover") + request.formatted("tools/list") + newer);

    Cli.Run run =
        Cli.run(
            new ProcessBuilder(Cli.command("mcp"))
                .directory(folder.toFile())
                .redirectInput(folder.resolve("input").toFile()));

    assertThat(run.out().lines())
        .hasSize(3)
        .anyMatch(line -> line.contains("server/discover") && line.contains("-32601"))
        .anyMatch(line -> line.contains("tools/list") && line.contains("send initialize first"))
        .anyMatch(line -> line.contains("\"protocolVersion\":\"2025-11-25\""));
  }

  @Test
  void twoServersApplyPipelinedWritesInOrderAndLoseNoText() {
    Game game = Game.in(folder).write("wiki/index.md", "start");
    List<CompletableFuture<Cli.Run>> servers = new ArrayList<>();
    for (String writer : List.of("a", "b")) {
      StringBuilder input = new StringBuilder(HANDSHAKE);
      for (int id = 1; id <= 100; id++) {
        input.append(
            """
            {"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"write_wiki_page","arguments":{"markdown":"%s"}}}
            """
                .formatted(id, writer + id));
      }
      game.write(writer, input.toString());
      ProcessBuilder process =
          new ProcessBuilder(Cli.command("mcp"))
              .directory(folder.toFile())
              .redirectInput(folder.resolve(writer).toFile());
      servers.add(
          CompletableFuture.supplyAsync(() -> Cli.run(process), task -> new Thread(task).start()));
    }
    servers.forEach(server -> assertThat(server.join().out()).hasLineCount(101));

    List<String> texts =
        Stream.concat(
                IntStream.rangeClosed(1, 200).mapToObj(n -> ".spawnite/history/index." + n + ".md"),
                Stream.of("wiki/index.md"))
            .map(file -> Assertions.contentOf(folder.resolve(file).toFile()))
            .toList();
    for (String writer : List.of("a", "b")) {
      assertThat(texts)
          .filteredOn(text -> text.startsWith(writer))
          .isEqualTo(IntStream.rangeClosed(1, 100).mapToObj(id -> writer + id).toList());
    }
  }

  private JsonNode reply(McpSyncClient client, String tool, Map<String, Object> arguments)
      throws IOException {
    return json.readTree(call(client, tool, arguments, false));
  }
}
