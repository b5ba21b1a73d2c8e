package com.spawnite.wiki.serve;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.api.internal.LoopbackServer;
import com.spawnite.wiki.internal.serve.DevRoutes;
import com.spawnite.wiki.internal.serve.LiveSite;
import com.spawnite.wiki.internal.serve.LiveWorld;
import com.spawnite.wiki.internal.serve.OwnClasspath;
import com.spawnite.wiki.internal.serve.Rebuilder;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Serves a game's wiki to this machine, and updates the open tabs when its files change. Drafts are
 * shown. It keeps the JVM running until it is closed.
 *
 * <pre>{@code
 * LiveServer wiki =
 *     LiveServer.builder(WikiRequest.builder(gameFolder).build())
 *         .world(() -> world)
 *         .gameThread(Gdx.app::postRunnable)
 *         .start();
 * }</pre>
 */
public final class LiveServer implements AutoCloseable {
  /** The port that is tried first unless another is given. */
  public static final int DEFAULT_PORT = 4380;

  private final LoopbackServer server;
  private final LiveSite site;
  private final Rebuilder rebuilder;
  private final CountDownLatch closed = new CountDownLatch(1);

  private LiveServer(LoopbackServer server, LiveSite site) {
    this.server = server;
    this.site = site;
    this.rebuilder = new Rebuilder(site);
  }

  /** Starts describing the server of this game or engine. */
  public static Builder builder(WikiRequest request) {
    return new Builder(request);
  }

  /** Returns the address of the site's home, ending in a slash. */
  public URI uri() {
    return server.uri();
  }

  /** Waits until another thread closes the server. */
  public void awaitClose() throws InterruptedException {
    closed.await();
  }

  /** Stops serving and watching, and frees the port. */
  @Override
  public void close() {
    site.close();
    server.close();
    rebuilder.close();
    closed.countDown();
  }

  /** Is told of the first load, and of each later one that differs. Calls never overlap. */
  @FunctionalInterface
  public interface Listener {
    /**
     * Called once the result is being served.
     *
     * @param files those added, changed or removed, from the game's or the engine's folder
     * @param problems all errors and warnings as they now stand; with an error, the last good site
     *     stays
     */
    void loaded(List<String> files, List<Problem> problems);
  }

  /** Collects a server's options, all of which are optional. */
  public static final class Builder {
    private final WikiRequest request;
    private int port = DEFAULT_PORT;
    private @Nullable Supplier<? extends World> world;
    private Executor gameThread = Runnable::run;
    private Listener listener = (files, problems) -> {};

    private Builder(WikiRequest request) {
      this.request = requireNonNull(request, "request");
    }

    /** Sets the port to try first, or 0 for any. Where it is busy, the next free one is taken. */
    public Builder port(int port) {
      this.port = port;
      return this;
    }

    /**
     * Puts a running game behind the site, in place of the snapshot. The request's kinds and the
     * game's {@code WikiKind} services all receive the supplied object itself. Where the request
     * has no class path, services and bundles are found on this JVM's.
     */
    public Builder world(Supplier<? extends World> world) {
      this.world = requireNonNull(world, "world");
      return this;
    }

    /**
     * Sets where the {@linkplain #world world} and its kinds are read, for a game that is not
     * thread-safe. A task copies what it reads, and touches no file. While the game runs no tasks,
     * as at a breakpoint, the last copy is shown. By default the server's own threads read the
     * game.
     */
    public Builder gameThread(Executor gameThread) {
      this.gameThread = requireNonNull(gameThread, "gameThread");
      return this;
    }

    /** Sets the listener that is told of each load. The server itself prints nothing. */
    public Builder listener(Listener listener) {
      this.listener = requireNonNull(listener, "listener");
      return this;
    }

    /**
     * Starts the server, and returns without waiting for the first load, so the game's own thread
     * may call it. Broken input does not fail it: the page shows the problem until it is mended.
     *
     * @throws IOException where the folder does not exist, or none of 20 ports is free
     */
    public LiveServer start() throws IOException {
      if (!Files.isDirectory(request.folder())) {
        throw new IOException("there is no folder " + request.folder());
      }
      LiveSite site =
          world == null
              ? new LiveSite(request, null, listener::loaded)
              : new LiveSite(onThisJvm(), new LiveWorld(world, gameThread), listener::loaded);
      LiveServer live = new LiveServer(LoopbackServer.bind(port), site);
      live.rebuilder.start();
      live.server.start(new DevRoutes(site));
      return live;
    }

    private WikiRequest onThisJvm() {
      if (!request.classpath().isEmpty()) {
        return request;
      }
      return request.toBuilder().classpath(OwnClasspath.entries()).build();
    }
  }
}
