package com.spawnite.wiki.api;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.internal.LoopbackServer;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/**
 * Serves a {@linkplain WikiBundle bundle's} site to this machine alone, without unpacking it. It
 * also answers the read-only routes under {@code /__spawnite/}. It keeps the JVM running until it
 * is closed.
 *
 * <pre>{@code
 * WikiBundle bundle = WikiBundle.of(MyEngine.class);
 * WikiServer server = WikiServer.start(bundle, 0);
 * System.out.println("Manual: " + server.uri());
 * }</pre>
 */
public final class WikiServer implements AutoCloseable {
  private final LoopbackServer server;

  private WikiServer(LoopbackServer server) {
    this.server = server;
  }

  /**
   * Starts serving a bundle.
   *
   * @param port the port to try first, or 0 for any; where it is busy, the next free one is taken
   * @param hostOrigins origins, such as {@code http://localhost:5173}, whose scripts may read from
   *     this server; a frame that only shows the site needs none
   * @throws IOException where none of the 20 ports from {@code port} is free
   */
  public static WikiServer start(WikiBundle bundle, int port, String... hostOrigins)
      throws IOException {
    BundleRoutes routes = new BundleRoutes(requireNonNull(bundle, "bundle"), List.of(hostOrigins));
    LoopbackServer server = LoopbackServer.bind(port);
    server.start(routes);
    return new WikiServer(server);
  }

  /** Returns the address of the site's home, ending in a slash. */
  public URI uri() {
    return server.uri();
  }

  /** Stops serving and frees the port. */
  @Override
  public void close() {
    server.close();
  }
}
