package com.spawnite.wiki.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.WikiKinds;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedTest {
  private final Set<Thread> readers = ConcurrentHashMap.newKeySet();
  private final AtomicInteger health = new AtomicInteger(80);
  private final WikiKinds kinds = new WikiKinds();
  private final ExecutorService gameThread = Executors.newSingleThreadExecutor();
  private final World world =
      new World() {
        @Override
        public Map<String, Map<String, Object>> entities() {
          readers.add(Thread.currentThread());
          return Map.of("1", Map.of("health", new Health(health.get())));
        }
      };
  private Game game;
  private LiveServer server;

  public record Health(int current) {}

  private record Kind(String name, Function<World, List<Entry>> lister) implements WikiKind {
    @Override
    public List<Entry> list(World world) {
      return lister.apply(world);
    }
  }

  @BeforeEach
  void writeGame(@TempDir Path temp) {
    game = Game.in(temp).write("wiki/index.md", "Hello.").with(request -> request.kinds(kinds));
  }

  private Client start(Executor executor) throws IOException {
    server =
        LiveServer.builder(game.request()).port(0).world(() -> world).gameThread(executor).start();
    return new Client(server.uri());
  }

  @AfterEach
  void stop() {
    server.close();
    gameThread.shutdownNow();
  }

  @Test
  void worldAndKindsAreReadAfreshAndOnlyOnTheGamesThread() throws Exception {
    Client client = start(gameThread);
    assertThat(client.text("/__spawnite/world.json")).contains("\"health\":{\"current\":80}");
    health.set(35);
    assertThat(client.text("/__spawnite/world.json")).contains("\"health\":{\"current\":35}");

    WikiKinds.Registration registration =
        kinds.registerWikiKind(
            new Kind(
                "boss",
                given -> {
                  readers.add(Thread.currentThread());
                  return List.of(Entry.builder("boss", given == world ? "same" : "copy").build());
                }));
    assertThat(client.text("/__spawnite/wiki.json")).contains("boss/same.html");
    assertThat(client.get("/boss/same.html").status()).isEqualTo(200);
    registration.close();
    assertThat(client.text("/__spawnite/wiki.json")).doesNotContain("boss");

    assertThat(readers).containsExactly(gameThread.submit(Thread::currentThread).get());
  }

  @Test
  void anotherBuildReadsTheRunningGameByItsAddress(@TempDir Path other) throws IOException {
    kinds.registerWikiKind(
        new Kind("boss", given -> List.of(Entry.builder("boss", "yeti").build())));
    Client client = start(gameThread);

    Game reader = Game.in(other).with(request -> request.url(client.server()));
    assertThat(reader.wiki().entry(new EntryId("boss", "yeti"))).isNotNull();
  }

  @Test
  void kindThatThrowsIsShownAsItsOwnProblem() throws IOException {
    kinds.registerWikiKind(new Kind("boss", given -> List.of(List.<Entry>of().get(0))));

    assertThat(start(gameThread).text("/__spawnite/changes?since=0"))
        .contains("kind-failed", "EmbeddedTest.java", "\"errors\":0");
  }

  @Test
  void pausedGameShowsItsLastStateWhileSavesGoOn() throws Exception {
    kinds.registerWikiKind(
        new Kind("boss", given -> List.of(Entry.builder("boss", "yeti").build())));
    Client client = start(gameThread);
    client.get("/");
    CountDownLatch breakpoint = new CountDownLatch(1);
    Future<Boolean> resumed = gameThread.submit(() -> breakpoint.await(1, TimeUnit.MINUTES));
    health.set(35);

    game.write("wiki/boss/yeti.md", "Written at a breakpoint.");
    client.awaitText("/boss/yeti.html", "Written at a breakpoint.");
    assertThat(client.text("/__spawnite/world.json")).contains("\"current\":80");

    breakpoint.countDown();
    assertThat(resumed.get()).isTrue();
    client.awaitText("/__spawnite/world.json", "\"current\":35");
  }

  @Test
  void startsAndClosesThoughTheGameNeverRunsATask() throws Exception {
    CountDownLatch asked = new CountDownLatch(1);
    Client client = start(task -> asked.countDown());
    asked.await();

    server.close();

    assertThatThrownBy(() -> client.get("/")).isInstanceOf(ConnectException.class);
  }
}
