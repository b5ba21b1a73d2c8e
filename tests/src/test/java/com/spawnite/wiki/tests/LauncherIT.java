package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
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
    Cli.Run run =
        launch(
            Map.of("SPAWNITE_CACHE", cache.toString(), "JAVA_OPTS", flags),
            "build game --out " + site);
    assertThat(run.out()).startsWith("Built ").hasLineCount(2);
  }

  private Cli.Run launch(Map<String, String> environment, String arguments) {
    Path launcher = Path.of(System.getProperty("cli.jar")).resolveSibling("spawnite-wiki");
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", "sh \"$0\" " + arguments, launcher.toString())
            .directory(temp.toFile());
    builder.environment().putAll(environment);
    Cli.Run run = Cli.run(builder);
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  @Test
  void laterBuildsLoadTheirClassesFromAnArchiveAndSurviveItsDamage() throws IOException {
    Game.in(temp.resolve("game")).write("wiki/index.md", "Hello.");
    Path cache = temp.resolve("my cache");
    build(cache, "first", "");
    build(cache, "again", "");
    build(cache, "second", "-Xlog:class+load:file=classes.log");
    assertThat(temp.resolve("classes.log"))
        .content()
        .contains("SpawniteWiki source: shared objects file");
    assertThat(Game.digests(temp.resolve("second"))).isEqualTo(Game.digests(temp.resolve("first")));

    try (Stream<Path> files = Files.walk(cache)) {
      Path archive =
          files.filter(file -> file.toString().endsWith(".jsa")).findFirst().orElseThrow();
      byte[] bytes = Files.readAllBytes(archive);
      Arrays.fill(bytes, bytes.length / 4, bytes.length / 2, (byte) 0);
      Files.delete(archive);
      Files.write(archive, bytes);
    }
    build(cache, "third", "");
  }

  @Test
  void buildsWhereTheCacheCannotBeWritten() {
    Game.in(temp.resolve("game")).write("wiki/index.md", "Hello.");
    build(temp.resolve("game/wiki/index.md"), "site", "");
    assertThat(temp.resolve("site/index.html")).content().contains("Hello.");
  }

  @Test
  void runsWithTheUsersCollectorAndALocaleThatIsNotInstalled() {
    assertThat(launch(Map.of("_JAVA_OPTIONS", "-XX:+UseG1GC"), "--version").out())
        .contains(Product.VERSION);
    String name = "\"$(printf '\\303\\244')\"";
    String inFolder =
        "--version && mkdir -p %1$s/wiki && echo Hi >%1$s/wiki/index.md && sh \"$0\" check %1$s; s=$?; rm -r %1$s; exit $s";
    launch(Map.of("LC_ALL", "", "LANG", "xx_YY.UTF-8"), inFolder.formatted(name));
  }
}
