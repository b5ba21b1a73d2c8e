package com.spawnite.wiki.api.internal;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;

/**
 * An HTTP server that only this machine reaches, and that other sites in its browser cannot use.
 */
public final class LoopbackServer implements AutoCloseable {
  private static final int PORTS_TRIED = 20;
  private static final int LAST_PORT = 65_535;
  private static final int BACKLOG = 1024;

  /** Any port is accepted, since a tunnel changes it. Another host name means DNS rebinding. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  private final HttpServer server;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(task -> daemon("spawnite-wiki-http", task));

  /** Answers the requests that pass the guards. */
  public interface Handler {
    Response answer(Request request) throws IOException;

    /** Tells whether pages of another origin may read from this server. */
    default boolean sharesWith(String origin) {
      return false;
    }
  }

  private LoopbackServer(HttpServer server) {
    this.server = server;
  }

  /** Takes the port or, where it is busy, one of the next few. With 0, takes any. */
  public static LoopbackServer bind(int port) throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw new IllegalArgumentException("a port is from 0 to " + LAST_PORT + ", not " + port);
    }
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    int last = port == 0 ? 0 : Math.min(LAST_PORT, port + PORTS_TRIED - 1);
    HttpServer server = HttpServer.create();
    for (int candidate = port; ; candidate++) {
      try {
        server.bind(new InetSocketAddress(loopback, candidate), BACKLOG);
        return new LoopbackServer(server);
      } catch (BindException e) {
        if (candidate == last) {
          server.stop(0);
          throw new BindException(
              "no port from " + port + " to " + last + " is free (" + e.getMessage() + ")");
        }
      }
    }
  }

  /** Returns a thread that does not keep the JVM running. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  public void start(Handler handler) {
    server.createContext("/", exchange -> exchange(exchange, handler));
    server.setExecutor(threads);
    server.start();
  }

  public URI uri() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private static void exchange(HttpExchange exchange, Handler handler) throws IOException {
    try (exchange) {
      Request request = new Request(exchange);
      Response response;
      try {
        response = guarded(request, handler).narrowedFor(request);
      } catch (IOException | RuntimeException e) {
        response = Response.text(500, "The wiki could not answer: " + e);
      }
      Headers headers = exchange.getResponseHeaders();
      response.headers.forEach(headers::set);
      headers.set("Cache-Control", "no-cache");
      headers.set("X-Content-Type-Options", "nosniff");
      // The search index is made of scripts, which any site could otherwise load.
      headers.set("Cross-Origin-Resource-Policy", "same-site");
      // On a kept connection the JDK's server waits 40 ms between the headers and the body.
      headers.set("Connection", "close");
      boolean hasBody = response.length > 0 && !request.method().equals("HEAD");
      exchange.sendResponseHeaders(response.status, hasBody ? response.length : -1);
      if (hasBody) {
        write(response, exchange.getResponseBody());
      }
    }
  }

  private static void write(Response response, OutputStream out) throws IOException {
    try (InputStream in = response.body.open()) {
      in.skipNBytes(response.start);
      byte[] piece = new byte[1 << 16];
      for (long left = response.length; left > 0; ) {
        int count = in.read(piece, 0, (int) Math.min(piece.length, left));
        if (count < 0) {
          throw new EOFException("the file shrank while it was sent");
        }
        out.write(piece, 0, count);
        left -= count;
      }
    }
  }

  private static Response guarded(Request request, Handler handler) throws IOException {
    String host = request.header("Host");
    if (host == null || !OWN_HOST.matcher(host).matches()) {
      return Response.text(403, "This server answers only as localhost or 127.0.0.1.");
    }
    if (!Addresses.staysInside(request.path())) {
      return Response.text(403, "That path leaves the site.");
    }
    String origin = request.header("Origin");
    if (origin == null || origin.equalsIgnoreCase("http://" + host)) {
      return handler.answer(request);
    }
    if (!request.isRead() || !handler.sharesWith(origin)) {
      return Response.text(403, "This server does not take that request from " + origin + ".");
    }
    return handler
        .answer(request)
        .header("Access-Control-Allow-Origin", origin)
        .header("Vary", "Origin");
  }
}
