package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sites that the reading tests share, each built on first use. */
enum Sites {
  /** The meadow fixture, with guides of every sort and a hub, in a folder with an awkward name. */
  MEADOW(Sites::meadow),
  /** The sample game, on the reference engine's jar. */
  LANTERNFALL(Sites::lanternfall),
  ENGINE(folder -> Game.copyOf("engine-pages", folder)),
  PAGES_ONLY(
      folder ->
          Game.in(folder)
              .write("wiki/index.md", "# Field notes\n\nAll that we know of the marsh.\n")
              .write("wiki/birds.md", "Herons, mostly.\n")),
  VERSIONED(
      folder ->
          Game.in(folder)
              .write("wiki.yml", "versions: {'1.0': {pages: old}}\nredirects: {boats/: sailing.md}")
              .write("wiki/sailing.md", "# Sailing\n\n## Wind\n\nToday.")
              .write("old/sailing.md", "# Old sailing\n\n## Wind\n\nLong ago.")),
  WORKSHOP(folder -> Game.copyOf("tests/fixtures/workshop", folder)),
  THEMED(Sites::themed),
  HOSTILE(HostileGame::in);

  static final String AXE = "Axe \"Mk<2>\" & (old)";

  @SuppressWarnings("ImmutableEnumChecker")
  private final Lazy<Game> game;

  Sites(Function<Path, Game> source) {
    game =
        new Lazy<>(
            () -> {
              Game written = source.apply(temporaryFolder().resolve("My Games/wiki #2"));
              written.build();
              return written;
            });
  }

  Path folder() {
    return game.get().site();
  }

  /** Returns the address of a page, or of an entry written {@code kind:name}, from the root. */
  String address(String page) {
    return page.matches("[^:]*\\.html.*")
        ? page
        : folder().toUri().relativize(game.get().pageOf(page).toUri()).getRawPath();
  }

  /** Returns the address of every HTML file. */
  List<String> pages() {
    return Game.snapshot(folder()).keySet().stream()
        .filter(file -> file.endsWith(".html"))
        .toList();
  }

  private static Game meadow(Path folder) {
    Game before = Game.meadow(folder.resolveSibling("before"));
    before.build();
    Game game = Game.meadow(folder).with(request -> request.baseline(before.site()));
    Game.snapshot(Repository.path("tests/fixtures/reading")).forEach(game::write);
    StringBuilder spells = new StringBuilder("name,school,power\n");
    for (int i = 1; i <= 230; i++) {
      spells.append("spell").append(i).append(",fire,").append(i).append('\n');
    }
    return game.write("data/spells.csv", spells.toString());
  }

  private static Game lanternfall(Path folder) {
    Game engine = Game.copyOf("engine-pages", folder.resolveSibling("engine"));
    Path jar = folder.resolveSibling("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).succeeded()).isTrue();
    delete(engine.folder());
    return Game.copyOf("samples/lanternfall", folder).with(request -> request.engine(jar));
  }

  private static Game themed(Path folder) {
    Game game = Game.meadow(folder);
    Game.in(folder.resolve("engine")).write("wiki.yml", "siteUrl: https://engine.example/\n");
    return game.write(
            "wiki.yml",
            """
            title: Ember
            logo: logo.svg
            accent: "#e8590c"
            sourceUrl: https://code.example/ember/{path}
            theme:
              tokens:
                all: { radius: 2px }
                dark: { background: "#1a1020" }
              css: [wiki.css]
              slots: { head: head.peb, header: header.peb, footer: footer.peb, afterEntry: after.peb }
            """)
        .write("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>")
        .write("wiki.css", "h1 { font-size: 50px; }")
        .write("wiki/extra.js", "document.documentElement.dataset.extra = 'ran';")
        .write(
            "head.peb",
            """
            <meta name="subject" content="{{ page.title }}">
            <script src="{{ root }}assets/extra.js"></script>""")
        .write("header.peb", "<a href=\"{{ root }}index.html\">Play</a>")
        .write("footer.peb", "{% set name = site.title %}Made for {{ name }}")
        .write(
            "after.peb",
            "<p id=\"after\">Stacks of {{ entry.properties.maxStack | default(1) }}</p>");
  }

  private static Path temporaryFolder() {
    try {
      Path folder = Files.createTempDirectory("site");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
