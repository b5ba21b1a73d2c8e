package com.spawnite.samples.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/** Stands in for a game's own devtools: serves the host page, and the latest frame for it. */
final class HostServer implements AutoCloseable {
  private final HttpServer server;
  private final URI wiki;
  private volatile String frame = "{\"radius\":1,\"fighters\":[],\"quests\":[]}";

  HostServer(URI wiki) throws IOException {
    this.wiki = wiki;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName(wiki.getHost()), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  URI uri() {
    return URI.create("http://" + wiki.getHost() + ":" + server.getAddress().getPort() + "/");
  }

  void show(String json) {
    frame = json;
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      switch (path) {
        case "/" ->
            send(exchange, "text/html", resource("/index.html").replace("{wiki}", wiki.toString()));
        case "/host.css" -> send(exchange, "text/css", resource(path));
        case "/arena.js", "/panel.js" -> send(exchange, "text/javascript", resource(path));
        case "/frame.json" -> send(exchange, "application/json", frame);
        default -> exchange.sendResponseHeaders(404, -1);
      }
    }
  }

  private static String resource(String path) throws IOException {
    try (InputStream in = requireNonNull(HostServer.class.getResourceAsStream("host" + path))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static void send(HttpExchange exchange, String type, String text) throws IOException {
    byte[] body = text.getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
  }
}
