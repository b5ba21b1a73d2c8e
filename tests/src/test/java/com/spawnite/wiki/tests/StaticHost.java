package com.spawnite.wiki.tests;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** Serves a folder as a static host does, under a sub-path. */
public final class StaticHost implements AutoCloseable {
  private static final String SUB_PATH = "/games/wiki/";
  private static final int PIECES = 16;

  private final Path folder;
  private final Duration pause;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Starts a host that sends each page in pieces, with this pause between them. */
  public StaticHost(Path folder, Duration pause) throws IOException {
    this.folder = folder.normalize();
    this.pause = pause;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(SUB_PATH, this::answer);
    server.setExecutor(threads);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + SUB_PATH;
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().substring(SUB_PATH.length());
      Path file = folder.resolve(path.isEmpty() ? "index.html" : path).normalize();
      if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String type = URLConnection.guessContentTypeFromName(file.getFileName().toString());
      exchange.getResponseHeaders().set("Content-Type", type == null ? "text/plain" : type);
      byte[] body = Files.readAllBytes(file);
      exchange.sendResponseHeaders(200, body.length);
      if ("text/html".equals(type) && !pause.isZero()) {
        trickle(body, exchange.getResponseBody());
      } else {
        exchange.getResponseBody().write(body);
      }
    }
  }

  private void trickle(byte[] body, OutputStream out) throws IOException {
    int piece = body.length / PIECES + 1;
    for (int start = 0; start < body.length; start += piece) {
      out.write(body, start, Math.min(piece, body.length - start));
      out.flush();
      LockSupport.parkNanos(pause.toNanos());
    }
  }
}
