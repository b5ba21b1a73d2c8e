package com.spawnite.wiki.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An engine that shows its manual with nothing but the packaged api jar. */
class EngineJvmIT {
  private static final String MAIN =
      """
      package forge;

      import com.spawnite.wiki.api.*;

      public class Main {
        public static void main(String[] args) throws Exception {
          WikiBundle bundle = args.length > 0 ? WikiBundle.named(args[0]) : WikiBundle.of(Main.class);
          if (WikiBundle.all(Main.class.getClassLoader()).size() != 1) throw new AssertionError();
          System.out.println(WikiServer.start(bundle, 0).uri());
        }
      }
      """;

  @RegisterExtension final Tabs tabs = new Tabs();
  @TempDir Path temp;

  private static String jarOf(String module) throws IOException {
    try (Stream<Path> files = Files.list(Repository.path(module + "/target"))) {
      return files
          .map(Path::toString)
          .filter(name -> name.matches(".*\\d(-SNAPSHOT)?\\.jar"))
          .findFirst()
          .orElseThrow();
    }
  }

  private static void run(String tool, String... args) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }

  private static String joined(Object... entries) {
    return Stream.of(entries).map(String::valueOf).collect(Collectors.joining(File.pathSeparator));
  }

  private Path compileModule() throws IOException {
    Game.in(temp)
        .write("src/Main.java", MAIN)
        .write("src/module-info.java", "module forge { requires com.spawnite.wiki.api; }");
    Path classes = temp.resolve("My Engine #2");
    run(
        "javac",
        "-p",
        jarOf("api"),
        "-d",
        classes.toString(),
        temp.resolve("src/Main.java").toString(),
        temp.resolve("src/module-info.java").toString());
    return classes;
  }

  @Test
  void browserReadsAndSearchesTheManualFromTheJar() throws IOException {
    String classpath = joined(jarOf("api"), jarOf("engine-pages"), compileModule());
    Serving engine =
        tabs.closeLast(
            new Serving(List.of(Cli.java(), "-cp", classpath, "forge.Main", "engine-pages")));
    Page page = tabs.open(engine.address() + "engine/world/");
    assertThat(page.locator("h1")).containsText(Pattern.compile("world", Pattern.CASE_INSENSITIVE));

    page.locator("[role=search] input").fill("modifier");
    page.locator("[role=listbox] a[href*='engine/behaviours/stats.html']").first().click();

    assertThat(page.locator("h1")).containsText("Stats");
    page.waitForLoadState();
    assertThat((String) page.evaluate("fetch('/__spawnite/engine/world/').then(r => r.text())"))
        .isEqualTo(Files.readString(Repository.path("engine-pages/engine/world.md")));
  }

  @ParameterizedTest
  @CsvSource({"-cp, folder", "-cp, jar", "-p, folder", "-p, jar"})
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void engineFindsItsOwnBundle(String path, String form) throws IOException {
    Path classes = compileModule();
    Game source =
        Game.in(temp.resolve("engine")).write("engine/剣.md", "# Swords\n\n## Edge\n\nKeen.");
    assertThat(SpawniteWiki.bundleIntoFolder(source.request(), classes).succeeded()).isTrue();
    Path jar = temp.resolve("forge 1.jar");
    run("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");

    String entries = joined(jarOf("api"), form.equals("jar") ? jar : classes);
    List<String> command = new ArrayList<>(List.of(Cli.java(), path, entries));
    command.addAll(path.equals("-p") ? List.of("-m", "forge/forge.Main") : List.of("forge.Main"));
    try (Serving engine = new Serving(command)) {
      URI home = URI.create(engine.address());
      for (String address : List.of("engine/%E5%89%A3/", "__spawnite/engine/%E5%89%A3/")) {
        try (InputStream page = home.resolve(address).toURL().openStream()) {
          assertThat(page).asString(UTF_8).contains("Swords", "Keen.");
        }
      }
    }
  }
}
