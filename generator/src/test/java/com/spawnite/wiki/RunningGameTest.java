package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningGameTest {
  @TempDir Path folder;
  private HttpServer server;

  @AfterEach
  void stop() {
    if (server != null) {
      server.stop(0);
    }
  }

  @Test
  void localhostReachesAServerThatListensOnIpv6Alone() throws IOException {
    try {
      Game game =
          served("::1", 200, "application/json", "[{\"kind\": \"item\", \"name\": \"rope\"}]");
      assertThat(game.build().entries()).isEqualTo(1);
    } catch (SocketException e) {
      Assumptions.abort("this machine has no IPv6 loopback");
    }
  }

  @ParameterizedTest
  @CsvSource({"404, text/plain, ''", "204, text/plain, ''", "200, text/html, <html>"})
  void aGameThatServesNoDumpIsToldHowToPrintOne(int status, String type, String body)
      throws IOException {
    assertThat(served("127.0.0.1", status, type, body).problems())
        .singleElement()
        .satisfies(
            problem ->
                assertThat(problem.hint()).contains("spawnite play wiki > registries/wiki.json"));
  }

  private Game served(String host, int status, String type, String body) throws IOException {
    server = HttpServer.create(new InetSocketAddress(host, 0), 0);
    server.createContext(
        "/__spawnite/wiki.json",
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", type);
          exchange.sendResponseHeaders(status, body.isEmpty() ? -1 : body.length());
          exchange.getResponseBody().write(body.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    URI address = URI.create("http://localhost:" + server.getAddress().getPort());
    return Game.in(folder).with(request -> request.url(address));
  }
}
