package com.spawnite.samples.arena;

import com.spawnite.samples.arena.game.Arena;
import com.spawnite.samples.arena.game.Quest;
import com.spawnite.samples.arena.wiki.ArenaWorld;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Runs the game until it is stopped. The one argument is its folder, by default the current one.
 */
public final class Main {
  private static final int TICKS_PER_SECOND = 30;

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path folder = Path.of(args.length > 0 ? args[0] : "");
    Path sheet = folder.resolve("registries/quests.csv");
    if (!Files.isRegularFile(sheet)) {
      System.err.println("There is no " + sheet + ". Give the game's folder as the argument.");
      System.exit(2);
    }
    List<Quest> quests = Quest.readAll(sheet);
    Arena arena = new Arena();

    // Ashley is not thread-safe, so the wiki reads it between two ticks.
    Queue<Runnable> betweenTicks = new ConcurrentLinkedQueue<>();
    try (LiveServer wiki =
            LiveServer.builder(WikiRequest.builder(folder).build())
                .world(() -> new ArenaWorld(arena))
                .gameThread(betweenTicks::add)
                .start();
        HostServer host = new HostServer(wiki.uri())) {
      System.out.println("Game: " + host.uri());
      System.out.println("Wiki: " + wiki.uri());
      while (true) {
        arena.engine().update(1f / TICKS_PER_SECOND);
        host.show(Frame.of(arena, quests));
        for (Runnable task = betweenTicks.poll(); task != null; task = betweenTicks.poll()) {
          task.run();
        }
        Thread.sleep(1000 / TICKS_PER_SECOND);
      }
    }
  }
}
