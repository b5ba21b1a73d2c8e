package com.spawnite.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.TranslatedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
  private static final String CHANGES = "/__spawnite/changes?since=1";
  private static final String POTION = "/item/potion.html";

  @TempDir Path temp;
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private Game game;
  private LiveServer server;
  private Client client;

  @BeforeEach
  void copyMeadow() {
    game = Game.meadow(temp);
  }

  private void start() throws IOException {
    server =
        LiveServer.builder(game.request())
            .port(0)
            .listener((files, problems) -> heard.addAll(files))
            .start();
    client = new Client(server.uri());
    client.get("/");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void followsASavedCommentAndThoseThatInheritIt() throws Exception {
    String base = "package a; public class Base { /** %s */ public void run() {} }";
    game =
        Game.in(temp.resolve("api"))
            .write("wiki.yml", "api: true")
            .write("src/main/java/a/Base.java", base.formatted("Walks."))
            .write(
                "src/main/java/a/Sub.java",
                "package a; public class Sub extends Base { public void run() {} }");
    start();
    game.write("src/main/java/a/Base.java", base.formatted("Sprints."));
    client.awaitText("/api/a/Base.html", "Sprints.");
    client.awaitText("/api/a/Sub.html", "Sprints.");
  }

  @Test
  void followsSavesInAnyLanguage() throws Exception {
    game = TranslatedGame.in(temp.resolve("translated"));
    start();
    assertThat(client.text("/de/tool/axe.html")).contains("Zimmeraxt");
    assertThat(client.text("/de/search/entries.js")).contains("Zimmeraxt", "Woodcutter");
    assertThat(client.text("/de/nothing.html")).contains("Seite nicht gefunden");
    game.write("wiki/tool/axe.de.md", "Sie ist scharf.");
    client.awaitText("/de/tool/axe.html", "Sie ist scharf.");
    game.write("wiki/ja/own.svg", "<svg/>").write("wiki/ja/lore.md", "伝承 ![](own.svg)");
    client.awaitText("/ja/guides/lore.html", "伝承");
    String picture =
        client.text("/ja/guides/lore.html").replaceFirst("(?s).*(/media/own[^\"]+).*", "$1");
    assertThat(client.text(picture)).isEqualTo("<svg/>");
    game.write("lang/de_de.json", "{\"tool.axe\": \"Beil\"}");
    client.awaitText("/de/tool/axe.html", "Beil");
    game.write("wiki/lore.md", "Old tales.");
    client.awaitText("/de/guides/lore.html", "Old tales.");
  }

  @Test
  void followsAManualInItsOwnFolderAndTheCodeThatItIncludes() throws Exception {
    game =
        Game.in(temp.resolve("manual"))
            .write("wiki.yml", "pages: docs")
            .write("docs/door.md", "Opens.\n\n::include[src/Door.java]\n")
            .write("src/Door.java", "creak");
    start();
    client.awaitText("/guides/door.html", "creak");
    game.write("src/Door.java", "slam");
    client.awaitText("/guides/door.html", "slam");
    game.write("docs/door.md", "Shuts.");
    client.awaitText("/guides/door.html", "Shuts.");
  }

  @Test
  void followsEverySortOfInput() throws Exception {
    start();
    game.write("wiki/lore/deep/bell.md", "It rings.");
    client.awaitText("/guides/lore/deep/bell.html", "It rings.");
    game.write("wiki/lore/deep/bell.md", "It tolls.");
    client.awaitText("/guides/lore/deep/bell.html", "It tolls.");

    game.write("../engine/engine/world.md", "# World\n\nRound.");
    client.awaitText("/engine/world.html", "Round.");

    game.write(
        "wiki.yml",
        "title: Heath\nkinds:\n  npc: {from: data/*.json}\n  orc: {from: target/orcs.csv}\n");
    client.awaitText("/", "Heath");
    game.write("data/mira.json", "{\"trade\": \"smith\"}");
    client.awaitText("/npc/mira.html", "smith");
    game.write("target/orcs.csv", "name,trade\ngrok,baker\n");
    client.awaitText("/orc/grok.html", "baker");

    Files.move(game.folder().resolve("wiki/lore"), temp.resolve("lore"));
    client.awaitText("/guides/lore/deep/bell.html", "Page not found");
    Client.await("the removal is told", () -> heard.size() >= 7);
    assertThat(new LinkedHashSet<>(heard))
        .containsExactly(
            "wiki/lore/deep/bell.md",
            "engine/world.md",
            "wiki.yml",
            "data/mira.json",
            "target/orcs.csv");
  }

  @Test
  void numberInARegistryChangesTheSentenceThatQuotesIt() throws Exception {
    game.write("registries/quests.csv", "name,gold\nbell,5\n")
        .write("wiki/pay.md", "It pays :value[quest:bell]{gold} gold.");
    start();
    assertThat(sentence()).contains("It pays 5 gold.");

    game.write("registries/quests.csv", "name,gold\nbell,8\n");
    Client.await("the sentence changes", () -> sentence().contains("It pays 8 gold."));

    game.write("registries/quests.csv", "name,golds\nbell,8\n");
    client.awaitText(CHANGES, "unknown-property");
    assertThat(client.text(CHANGES)).contains("wiki/pay.md:1", "golds");
  }

  @Test
  void savedTextShowsBeforeTheLoadAndWhatFollowsFromItAfter() throws Exception {
    Semaphore loads = new Semaphore(100);
    game =
        game.write("wiki/lore.md", "Old.")
            .with(
                request ->
                    request.progress(
                        (stage, done, total) -> {
                          loads.acquireUninterruptibly();
                          loads.release();
                        }));
    start();
    loads.drainPermits();
    try {
      Path saved = Files.writeString(temp.resolve("saved"), "# Tales\n\nSee [[item:sword]].");
      Files.move(saved, game.folder().resolve("wiki/lore.md"), StandardCopyOption.ATOMIC_MOVE);
      client.awaitText("/guides/lore.html", "href=\"../item/sword.html\"");
      assertThat(client.text("/guides/lore.md")).contains("See [Sword](../item/sword.md).");
      assertThat(client.text("/item/sword.html")).doesNotContain("Tales");
    } finally {
      loads.release(100);
    }
    client.awaitText("/item/sword.html", "Tales");
  }

  private String sentence() throws IOException {
    return client.text("/guides/pay.html").replaceAll("<[^>]*>", "");
  }

  @Test
  void afterAnySavesItServesWhatACleanBuildWrites() throws Exception {
    List<String> paths =
        List.of(
            "wiki/item/sword.md",
            "wiki/item/potion.md",
            "wiki/item/axe.md",
            "wiki/lore/bell.md",
            "wiki/item.md",
            "../engine/engine/world.md");
    List<String> texts =
        List.of(
            "# Other\n\n## Edge\n\nSee [[item:sword]] and `src/notes.txt`.",
            "[[bell]], [[sword#Edge]] and :value[quest:bell]{gold}.",
            "---\ntags: [old]\n---\n![](/art/coin.svg)\n\n::entries[item]");
    List<String> others = List.of("registries/quests.csv", "src/notes.txt", "art/coin.svg");
    Random random = new Random(11);
    start();

    for (int save = 1; save <= 24; save++) {
      String path = paths.get(random.nextInt(paths.size()));
      if (save % 4 == 1) {
        game.write(others.get(save / 4 % others.size()), "name,gold\nbell," + save + "\n");
      } else if (random.nextInt(8) == 0) {
        Files.deleteIfExists(game.folder().resolve(path));
      } else {
        game.write(path, texts.get(random.nextInt(texts.size())) + "\n\n" + "x".repeat(save));
      }
      // This route answers only once the server has caught up.
      client.get("/__spawnite/wiki.json");
      if (save % 8 == 0) {
        assertServesACleanBuild();
      }
    }
  }

  private void assertServesACleanBuild() throws IOException {
    game.build();
    Map<String, byte[]> built = new TreeMap<>(Game.snapshot(game.site()));
    built.keySet().removeIf(path -> path.startsWith(".") || path.startsWith("theme/"));
    assertThat(built).hasSizeGreaterThan(100);
    for (Map.Entry<String, byte[]> file : built.entrySet()) {
      assertThat(
              client
                  .text("/" + file.getKey())
                  .replaceAll("<script src=\"/__spawnite/[^>]*></script>", ""))
          .as(file.getKey())
          .isEqualTo(new String(file.getValue(), UTF_8));
    }
  }

  @Test
  void brokenInputKeepsTheLastGoodSiteAndRecovers() throws Exception {
    start();
    String items = Files.readString(game.folder().resolve("registries/items.json"));

    game.write("registries/items.json", "{\"potion\": ");
    client.awaitText(CHANGES, "syntax-error");
    game.write("wiki/item/potion.md", "Written meanwhile.");
    client.awaitText(CHANGES, "wiki/item/potion.md");
    assertThat(client.get(POTION).status()).isEqualTo(200);

    game.write("registries/items.json", items);
    client.awaitText(POTION, "Written meanwhile.");
    client.awaitText(CHANGES, "\"errors\":0");
  }

  @Test
  void startsInAnEmptyFolderAndShowsTheFirstPage() throws Exception {
    game = Game.in(temp.resolve("new"));
    start();
    assertThat(client.get("/").status()).isEqualTo(503);
    assertThat(client.text("/__spawnite/changes?since=0")).contains("no-wiki");

    game.write("wiki/index.md", "Hello.");
    client.awaitText("/", "Hello.");
  }

  @Test
  void twoHundredClientsDuringSavesGetOnlyWholePages() throws Exception {
    game.write("wiki/log.md", version(0));
    start();
    ExecutorService threads = Executors.newFixedThreadPool(200);
    try {
      CountDownLatch together = new CountDownLatch(200);
      List<Future<?>> clients = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        String path = i % 2 == 0 ? "/guides/log.html" : "/__spawnite/wiki/log.md";
        clients.add(threads.submit(() -> readWholePages(path, together)));
      }
      together.await();
      int saves = 0;
      while (saves < 6 || !clients.stream().allMatch(Future::isDone)) {
        save(++saves);
      }
      for (Future<?> done : clients) {
        done.get();
      }
      client.awaitText("/guides/log.html", "End " + saves + ".");
      assertThat(client.text(CHANGES)).contains("changed").doesNotContain("removed", "added");
    } finally {
      threads.shutdownNow();
    }
  }

  private int readWholePages(String path, CountDownLatch together) throws Exception {
    together.countDown();
    together.await();
    int reads = 0;
    for (; reads < 8; reads++) {
      Client.Reply reply = client.get(path);
      assertThat(reply.status()).as(reply.body()).isEqualTo(200);
      assertThat(reply.body()).containsPattern("(?s)Start (\\d+)\\..*End \\1\\.");
    }
    return reads;
  }

  /** Saves in turn as vim does, by emptying the file, and by renaming a new one over it. */
  private void save(int number) throws Exception {
    Path file = game.folder().resolve("wiki/log.md");
    Path spare = game.folder().resolve("wiki/log.md~");
    switch (number % 3) {
      case 0 -> Files.move(file, spare, StandardCopyOption.REPLACE_EXISTING);
      case 1 -> Files.writeString(file, "");
      default ->
          Files.move(
              Files.writeString(spare, version(number)), file, StandardCopyOption.ATOMIC_MOVE);
    }

    Files.writeString(file, version(number));
    // This pause comes after the save is complete, and lets the server load between saves.
    Thread.sleep(60);
  }

  private static String version(int number) {
    return "Start " + number + ".\n\n" + "Some words.\n\n".repeat(100) + "End " + number + ".\n";
  }
}
