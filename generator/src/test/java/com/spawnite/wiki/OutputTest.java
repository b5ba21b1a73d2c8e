package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import com.spawnite.wiki.testing.SiteLinks;
import com.spawnite.wiki.testing.TranslatedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {".", "..", "wiki", "wiki/site", "registries/out", "../engine/engine"})
  void anOutputFolderAmongTheSourcesIsRefused(String output) {
    Game game = Game.meadow(folder);
    Map<String, String> before = Game.digests(folder);
    BuildResult result = SpawniteWiki.build(game.request(), game.folder().resolve(output));
    assertThat(result.succeeded()).isFalse();
    assertThat(result.problems()).extracting(Problem::code).containsExactly("unsafe-output");
    assertThat(Game.digests(folder)).isEqualTo(before);
  }

  @Test
  void aRenamedEntrysFilesGoAndOtherPeoplesStay() {
    Game game =
        Game.in(folder)
            .write("registries/items.json", "{\"dagger\": {}}")
            .write("target/dist/wiki/CNAME", "wiki.example");
    game.build();
    game.write("target/dist/wiki/item/notes.txt", "mine")
        .write("registries/items.json", "{\"dirk\": {}}")
        .build();
    assertThat(Game.snapshot(game.site()))
        .containsKeys("CNAME", "item/notes.txt", "item/dirk.html")
        .allSatisfy(
            (path, bytes) ->
                assertThat(path + new String(bytes, UTF_8)).doesNotContainIgnoringCase("dagger"));
  }

  @Test
  void aFileThatNoBuildWroteIsNeverOverwritten() {
    Game game = Game.meadow(folder).write("target/dist/wiki/index.html", "my own page");
    assertThat(game.tryBuild().problems())
        .extracting(Problem::code)
        .containsExactly("foreign-file");
    assertThat(game.output("index.html")).isEqualTo("my own page");
    assertThat(game.site().resolve("wiki.json")).doesNotExist();
  }

  @Test
  void anEditedRecordOrALinkCannotReachOutside() throws IOException {
    Game game = Game.meadow(folder);
    game.build();
    Path victim =
        Files.writeString(
            Files.createDirectories(folder.resolve("elsewhere")).resolve("victim.txt"), "safe");
    Files.createSymbolicLink(game.site().resolve("door"), victim.getParent());
    Files.writeString(
        game.site().resolve(".spawnite-files"),
        "../../../../elsewhere/victim.txt\ndoor/victim.txt\n" + victim + "\n",
        StandardOpenOption.APPEND);
    Files.delete(game.site().resolve("wiki.json"));
    Files.createSymbolicLink(game.site().resolve("wiki.json"), victim);
    game.build();
    assertThat(victim).hasContent("safe");
    assertThat(game.output("wiki.json")).contains("potion");
  }

  @Test
  void badInputLeavesTheLastGoodSite() {
    Game game = Game.meadow(folder);
    game.build();
    Map<String, String> good = Game.digests(game.site());
    BuildResult result =
        game.write("wiki/new.md", "New.")
            .write("registries/items.json", "{\n  \"a\": {,}\n}")
            .tryBuild();
    assertThat(result.succeeded()).isFalse();
    assertThat(result.problems())
        .singleElement()
        .extracting(Problem::place)
        .isEqualTo(new Place("registries/items.json", 2, 9));
    assertThat(Game.digests(game.site())).isEqualTo(good);
  }

  @Test
  void aStrictBuildFailsOnAWarningAndWritesNothing() {
    Game game =
        Game.in(folder)
            .write("wiki/index.md", "[a](gone.md)")
            .with(request -> request.strict(true));
    assertThat(game.tryBuild().succeeded()).isFalse();
    assertThat(game.site()).doesNotExist();
  }

  /** A build does not trust a file that has only just changed, so this takes a few tries. */
  private static BuildResult buildUntilSkipped(Game game, AtomicInteger steps) {
    for (int builds = 0; builds < 200; builds++) {
      steps.set(0);
      BuildResult result = game.build();
      if (steps.get() == 0) {
        return result;
      }
    }
    throw new AssertionError("No build stopped at once");
  }

  @Test
  void anUnchangedBuildStopsAtOnceButStillWarnsAndMendsItsOutput() throws IOException {
    AtomicInteger steps = new AtomicInteger();
    Game game =
        Game.in(folder)
            .write("wiki/index.md", "[a](gone.md) and `notes.txt`")
            .with(request -> request.progress((stage, done, total) -> steps.incrementAndGet()));
    Files.setLastModifiedTime(folder.resolve("wiki/index.md"), FileTime.fromMillis(1_000_001));
    BuildResult first = game.build();
    BuildResult again = buildUntilSkipped(game, steps);
    assertThat(again.problems()).isNotEmpty().isEqualTo(first.problems());

    assertThat(game.write("target/dist/wiki/wiki.json", "damaged").build().filesWritten())
        .isEqualTo(1);
    assertThat(game.write("notes.txt", "now it exists").build().filesWritten()).isPositive();
    assertThat(game.write("wiki/gone.md", "Back.").build().problems()).isEmpty();
  }

  @Test
  void anUnchangedBuildOfSeveralLanguagesStopsAtOnceAndMendsEachOfThem() throws IOException {
    AtomicInteger steps = new AtomicInteger();
    Game game =
        TranslatedGame.in(folder)
            .with(request -> request.progress((stage, done, total) -> steps.incrementAndGet()));
    game.build();
    buildUntilSkipped(game, steps);
    assertThat(game.write("target/dist/wiki/de/wiki.json", "damaged").build().filesWritten())
        .isEqualTo(1);
    game.write("wiki/ja/lore.md", "伝承").build();
    assertThat(game.output("ja/guides/lore.html")).contains("伝承");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java reads no change time there")
  void aFileRewrittenWithItsOldSizeAndTimeIsSeen() throws IOException {
    AtomicInteger steps = new AtomicInteger();
    Game game =
        Game.in(folder)
            .write("wiki/index.md", "Costs 10.")
            .with(request -> request.progress((stage, done, total) -> steps.incrementAndGet()));
    Path page = folder.resolve("wiki/index.md");
    FileTime time = FileTime.fromMillis(1_000_001);
    Files.setLastModifiedTime(page, time);
    buildUntilSkipped(game, steps);
    game.write("wiki/index.md", "Costs 99.");
    Files.setLastModifiedTime(page, time);
    game.build();
    assertThat(game.output("index.html")).contains("Costs 99.");
  }

  @Test
  void jekyllIsTurnedOffAndAUsersOwnMarkerIsLeftAlone() {
    Game game = Game.in(folder).write("wiki/index.md", "{{ braces }}");
    game.build();
    game.build();
    game.delete("target/dist/wiki/.nojekyll").build();
    assertThat(game.output(".nojekyll")).isEmpty();
    game.write("target/dist/wiki/.nojekyll", "mine").write("wiki/index.md", "Other.").build();
    assertThat(game.output(".nojekyll")).isEqualTo("mine");
  }

  @Test
  void noFolderEndsInATildeAndThoseOfAnEarlierReleaseGo() throws IOException {
    String old = "lists/of/item/index~/entries-2.html";
    Game game =
        Game.in(folder)
            .write(
                "registries/items.csv",
                "name\n"
                    + String.join("\n", IntStream.range(0, 201).mapToObj(i -> "i" + i).toList()))
            .write("target/dist/wiki/" + old, "A list.")
            .write("target/dist/wiki/.spawnite-files", old + "\n");
    game.build();
    assertThat(game.site().resolve("lists/of/item/index~list/entries-2.html")).exists();
    try (Stream<Path> paths = Files.walk(game.site())) {
      assertThat(paths).noneMatch(path -> path.toString().endsWith("~"));
    }
  }

  @Test
  void buildsIntoOneFolderTakeTurns() {
    Path shared = folder.resolve("out");
    List<Game> games =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    Game.in(folder.resolve("game" + i))
                        .write("wiki/item/only" + i + ".md", "Page."))
            .toList();
    List<CompletableFuture<BuildResult>> builds =
        games.stream()
            .map(
                game ->
                    CompletableFuture.supplyAsync(
                        () -> SpawniteWiki.build(game.request(), shared),
                        task -> new Thread(task).start()))
            .toList();
    assertThat(builds.stream().map(CompletableFuture::join)).allMatch(BuildResult::succeeded);
    games.forEach(Game::build);
    assertThat(games.stream().map(game -> Game.digests(game.site())))
        .contains(Game.digests(shared));
  }

  @Test
  void aSiteUrlFromTheOptionsIsCheckedAsOneFromTheSettingsIs() {
    Game game =
        Game.in(folder)
            .write("wiki/index.md", "Hi")
            .with(request -> request.siteUrl("example.com"));
    assertThat(game.tryBuild().problems())
        .extracting(Problem::code)
        .containsExactly("invalid-setting");
  }

  @Test
  void aDumpsAbsoluteSourceReachesNoFile() {
    Game game =
        Game.in(folder)
            .write(
                "registries/wiki.json",
                "{entries: [{kind: 'item', name: 'rope', source: '/home/someone/items.ts'}]}");
    game.build();
    assertThat(Game.snapshot(game.site()))
        .allSatisfy(
            (path, bytes) ->
                assertThat(new String(bytes, UTF_8).contains("/home/someone")).as(path).isFalse());
  }

  @Test
  void aSiteHoldsNoPathOfThisMachineAndNoBrokenLink() {
    Game game =
        Game.copyOf("samples/lanternfall", folder)
            .with(request -> request.engine(Repository.path("engine-pages")).strict(true));
    game.build();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(Game.snapshot(game.site()))
        .allSatisfy(
            (path, bytes) ->
                assertThat(
                        new String(bytes, UTF_8).contains(folder.toString())
                            || new String(bytes, UTF_8)
                                .contains(Repository.path("engine-pages").toString()))
                    .as(path)
                    .isFalse());
    assertThat(game.wiki().kinds())
        .extracting(KindNode::name)
        .contains(
            "behaviour",
            "trait",
            "stat",
            "system",
            "machine",
            "event",
            "input",
            "key",
            "scene",
            "model",
            "avatar",
            "map",
            "item");
  }

  @Test
  void checkCountsCoverageAndWritesNothing() {
    Game game = Game.meadow(folder);
    CheckResult result = game.check();
    assertThat(result.coverage()).contains(new CheckResult.Coverage("item", 3, 1, 1));
    assertThat(result.problems())
        .anySatisfy(problem -> assertThat(problem.hint()).isEqualTo("write wiki/item/sword.md"));
    assertThat(result.succeeded()).isTrue();
    assertThat(game.folder().resolve("target")).doesNotExist();
  }
}
