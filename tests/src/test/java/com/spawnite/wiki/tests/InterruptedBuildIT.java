package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever stops a build, it harms nothing, and the next build equals a clean one. */
class InterruptedBuildIT {
  private static final int PAGES = 300;

  @TempDir Path folder;
  private Game game;

  @BeforeEach
  void writeGame() {
    game = Game.in(folder.resolve("game")).write("target/dist/wiki/CNAME", "wiki.example");
    register("first");
  }

  private void register(String prefix) {
    game.write(
        "registries/items.yml",
        IntStream.range(0, PAGES)
            .mapToObj(i -> prefix + i + ": { price: " + i + " }\n")
            .collect(Collectors.joining()));
  }

  private void assertTheNextBuildEqualsACleanOne() {
    Map<String, String> sources = Game.digests(game.folder().resolve("registries"));
    game.build();
    Game clean =
        Game.in(folder.resolve("clean-" + System.nanoTime())).write("CNAME", "wiki.example");
    SpawniteWiki.build(game.request(), clean.folder());
    assertThat(Game.digests(game.site())).isEqualTo(Game.digests(clean.folder()));
    assertThat(Game.digests(game.folder().resolve("registries"))).isEqualTo(sources);
  }

  private Process start() throws IOException {
    return new ProcessBuilder(Cli.command("build"))
        .directory(game.folder().toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  /** Runs a build under a shell command that ends by running its arguments. */
  private Cli.Run buildUnder(String shell) {
    assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs a Unix shell");
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", shell + " \"$@\"", "sh"));
    command.addAll(Cli.command(List.of("-XX:-UsePerfData"), "build"));
    return Cli.run(new ProcessBuilder(command).directory(game.folder().toFile()));
  }

  @Test
  void buildsKilledAtRandomMomentsAreMadeWhole() throws Exception {
    Random random = new Random(1847);
    int killedMidway = 0;
    for (int round = 0; round < 6; round++) {
      register("round" + round + "-");
      Path awaited =
          game.site().resolve("item/round" + round + "-" + random.nextInt(PAGES / 2) + ".html");
      Process build = start();
      while (build.isAlive() && !Files.exists(awaited)) {
        Thread.sleep(1);
      }
      killedMidway += build.destroyForcibly().waitFor() == 0 ? 0 : 1;
    }
    assertThat(killedMidway).isPositive();
    register("last");
    assertTheNextBuildEqualsACleanOne();
  }

  @Test
  void twoProcessesBuildIntoOneFolder() throws Exception {
    Process one = start();
    Process two = start();
    assertThat(List.of(one.waitFor(), two.waitFor())).containsOnly(0);
    assertTheNextBuildEqualsACleanOne();
  }

  @Test
  void aWriteThatRunsOutOfRoomSaysSo() {
    // A cap on the size of files fails a write halfway, as a full disk does, and needs no mount.
    Cli.Run run = buildUnder("ulimit -f 48; exec");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("cannot be written", "[write-failed]", "free space")
        .doesNotContain("\tat ");
    assertTheNextBuildEqualsACleanOne();
  }

  @Test
  void aReadOnlyFolderSaysSo() throws IOException {
    boolean isRoot = "root".equals(System.getProperty("user.name"));
    assumeTrue(
        !isRoot || Files.isExecutable(Path.of("/usr/bin/setpriv")), "root ignores permissions");
    Files.setPosixFilePermissions(game.site(), PosixFilePermissions.fromString("r-xr-xr-x"));
    Cli.Run run =
        buildUnder(
            isRoot ? "exec setpriv --bounding-set -dac_override --inh-caps -dac_override" : "exec");
    Files.setPosixFilePermissions(game.site(), PosixFilePermissions.fromString("rwxr-xr-x"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("permission denied", "[write-failed]").doesNotContain("\tat ");
    assertTheNextBuildEqualsACleanOne();
  }
}
