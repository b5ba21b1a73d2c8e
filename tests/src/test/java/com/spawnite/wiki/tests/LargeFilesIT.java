package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.WikiBundle;
import com.spawnite.wiki.api.WikiServer;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A film that is larger than the heap, on each way that a file takes. */
@Timeout(120)
class LargeFilesIT {
  private static final List<String> HEAP = List.of("-Xmx48m");
  private static final long SIZE = 64L << 20;

  @TempDir Path folder;

  @Test
  void aFilmIsBuiltRebuiltBundledAndServed() throws IOException {
    Game.in(folder)
        .write("forge/engine/index.md", "![Film](film.mp4)")
        .write("game/wiki/index.md", "Hi.");
    Path film = folder.resolve("forge/engine/film.mp4");
    endWith(film, "one");
    run("build", "game", "--engine", "forge", "--out", "site");
    endWith(film, "two");
    run("bundle", "forge", "--jar", "forge.jar");
    run("build", "game", "--engine", "forge.jar", "--out", "site", "--force");
    assertThat(Files.mismatch(film, folder.resolve("site/engine/film.mp4"))).isEqualTo(-1);

    for (String engine : List.of("forge", "forge.jar")) {
      String[] serve = {
        "serve", folder + "/game", "--engine", folder + "/" + engine, "--port", "0"
      };
      try (Serving server = new Serving(Cli.command(HEAP, serve))) {
        assertServesTheFilm(URI.create(server.address()));
      }
    }
    URL[] jar = {folder.resolve("forge.jar").toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(jar, null);
        WikiServer server = WikiServer.start(WikiBundle.all(loader).get(0), 0)) {
      assertServesTheFilm(server.uri());
    }
  }

  private static void assertServesTheFilm(URI site) throws IOException {
    URL film = site.resolve("engine/film.mp4").toURL();
    try (InputStream in = film.openStream()) {
      assertThat(in.transferTo(OutputStream.nullOutputStream())).isEqualTo(SIZE);
    }
    URLConnection range = film.openConnection();
    range.setRequestProperty("Range", "bytes=" + (SIZE - 3) + "-" + (SIZE - 2));
    try (InputStream in = range.getInputStream()) {
      assertThat(in).hasContent("tw");
    }
  }

  private static void endWith(Path film, String ending) throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(film.toFile(), "rw")) {
      sparse.seek(SIZE - ending.length());
      sparse.write(ending.getBytes(UTF_8));
    }
  }

  private void run(String... args) {
    Cli.Run run = Cli.run(new ProcessBuilder(Cli.command(HEAP, args)).directory(folder.toFile()));
    assertThat(run.status()).as(run.err()).isZero();
  }
}
