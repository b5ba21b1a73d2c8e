package com.spawnite.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Talks to a test's own server over a socket, since HTTP clients tidy paths and headers. */
record Client(URI server) {
  record Reply(int status, String head, String body) {}

  Reply get(String path, String... headers) throws IOException {
    return send("GET " + path, "", headers);
  }

  String text(String path) throws IOException {
    return get(path).body();
  }

  /** Takes an action as a served page does. */
  Reply act(String action, String body) throws IOException {
    return send("POST /__spawnite/" + action, body, tokenHeader());
  }

  String tokenHeader() throws IOException {
    return "X-Spawnite-Token: " + text("/").replaceFirst("(?s).*data-token=\"([^\"]+).*", "$1");
  }

  Reply send(String request, String body, String... headers) throws IOException {
    List<String> lines = new ArrayList<>(List.of(request + " HTTP/1.1"));
    lines.addAll(List.of(headers));
    if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
      lines.add("Host: " + server.getAuthority());
    }
    lines.add("Content-Length: " + body.getBytes(UTF_8).length);
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket.setSoTimeout(60_000);
      socket
          .getOutputStream()
          .write((String.join("\r\n", lines) + "\r\n\r\n" + body).getBytes(UTF_8));
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    }
  }

  void awaitText(String path, String text) throws Exception {
    await(path + " holds " + text, () -> text(path).contains(text));
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("tries until %s", what).isLessThan(2000);
      Thread.sleep(10);
    }
  }
}
