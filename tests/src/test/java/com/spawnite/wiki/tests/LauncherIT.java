package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@EnabledIfSystemProperty(named = "cli.jar", matches = ".+")
class LauncherIT {
  @TempDir Path temp;

  private void build(Path cache, String site, String flags) {
    Path launcher = Path.of(System.getProperty("cli.jar")).resolveSibling("spawnite-wiki");
    ProcessBuilder builder =
        new ProcessBuilder("sh", launcher.toString(), "build", "game", "--out", site)
            .directory(temp.toFile());
    builder.environment().putAll(Map.of("SPAWNITE_CACHE", cache.toString(), "JAVA_OPTS", flags));
    Cli.Run run = Cli.run(builder);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).startsWith("Built ").hasLineCount(2);
  }

  @Test
  void laterBuildsLoadTheirClassesFromAnArchiveAndWriteTheSameSite() {
    Game.in(temp.resolve("game")).write("wiki/index.md", "Hello.");
    Path cache = temp.resolve("my cache");
    build(cache, "first", "");
    build(cache, "second", "-Xlog:class+load:file=classes.log");
    assertThat(temp.resolve("classes.log"))
        .content()
        .contains("SpawniteWiki source: shared objects file");
    assertThat(Game.digests(temp.resolve("second"))).isEqualTo(Game.digests(temp.resolve("first")));
  }

  @Test
  void buildsWhereTheCacheCannotBeWritten() {
    Game.in(temp.resolve("game")).write("wiki/index.md", "Hello.");
    build(temp.resolve("game/wiki/index.md"), "site", "");
    assertThat(temp.resolve("site/index.html")).content().contains("Hello.");
  }
}
