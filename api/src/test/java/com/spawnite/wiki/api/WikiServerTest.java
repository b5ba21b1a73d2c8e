package com.spawnite.wiki.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WikiServerTest {
  private static final String HOST = "Host: localhost:1";

  private WikiBundle bundle;
  private WikiServer server;

  @BeforeEach
  void start(@TempDir Path temp) throws IOException {
    bundle = Bundles.on(Bundles.write(temp.resolve("e.jar"), Bundles.files("forge", ""))).get(0);
    server = WikiServer.start(bundle, 0, "http://localhost:5173");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  /** Uses a socket, since HTTP clients tidy paths and choose the Host header themselves. */
  private String send(String request, String... headers) throws IOException {
    try (Socket socket = new Socket(server.uri().getHost(), server.uri().getPort())) {
      String head = request + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
      socket.getOutputStream().write(head.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET /                                    | 200 | home of forge
          GET /item/                               | 200 | text/html; charset=utf-8
          GET /item                                | 302 | Location: /item/
          GET /engine/c++%20stats/                 | 302 | Location: /engine/stats.html
          GET /engine/c++%20stats/?embed=1         | 302 | Location: /engine/stats.html?embed=1
          GET /nothing.html                        | 404 | <title>No such page
          GET /__spawnite/engine/c++%20stats/      | 200 | ## 回復量
          GET /__spawnite/engine/nothing/          | 204 | No Content
          GET /__spawnite/wiki/item/sword.md       | 204 | No Content
          GET /__spawnite/wiki.json                | 200 | {"of":"forge"}
          GET /__spawnite/world.json               | 200 | "entities":{}
          GET /../secret.txt                       | 403 | leaves the site
          GET /item/%2e%2e/%2E%2E/secret.txt       | 403 | leaves the site
          GET /..%5Csecret.txt                     | 403 | leaves the site
          GET /%2Fitem                             | 403 | leaves the site
          POST /                                   | 405 | Allow: GET, HEAD
          """)
  void answers(String request, int status, String text) throws IOException {
    assertThat(send(request, HOST)).startsWith("HTTP/1.1 " + status).contains(text);
  }

  @Test
  void refusesForeignHostsAndOrigins() throws IOException {
    assertThat(send("GET /", "Host: localhost.example")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /", "Accept: */*")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /", HOST, "Origin: http://localhost:2")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /", HOST, "Origin: null")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /", HOST, "Origin: http://localhost:1")).startsWith("HTTP/1.1 200");
    assertThat(send("GET /", HOST, "Origin: http://localhost:5173"))
        .containsIgnoringCase("Access-Control-Allow-Origin: http://localhost:5173");
  }

  @Test
  void sendsOnlyWhatTheClientLacks() throws IOException {
    String get = "GET /engine/stats.html";
    String tag = send(get, HOST).replaceFirst("(?is).*etag: (\\S+).*", "$1");

    assertThat(send(get, HOST, "If-None-Match: " + tag)).startsWith("HTTP/1.1 304");
    assertThat(send(get, HOST, "Range: bytes=2-4")).contains("bytes 2-4/10").endsWith("\n234");
    assertThat(send(get, HOST, "Range: bytes=8-")).startsWith("HTTP/1.1 206").endsWith("\n89");
    assertThat(send(get, HOST, "Range: bytes=10-")).startsWith("HTTP/1.1 416");
    assertThat(send("HEAD /", HOST)).startsWith("HTTP/1.1 200").endsWith("\r\n\r\n");
  }

  @Test
  void busyLastPortIsNamed() throws IOException {
    try (WikiServer first = WikiServer.start(bundle, 65_535)) {
      assertThatThrownBy(() -> WikiServer.start(bundle, first.uri().getPort()))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("no port from 65535 to 65535 is free");
    }
  }

  @Test
  void busyPortGivesALaterOne() throws IOException {
    int busy = server.uri().getPort();
    try (WikiServer second = WikiServer.start(bundle, busy)) {
      assertThat(second.uri().getPort()).isBetween(busy + 1, busy + 19);
    }
  }
}
