package com.spawnite.wiki.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.CheckResult;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Digest;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Purpose;
import com.spawnite.wiki.internal.pipeline.Versions;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a game into a folder, builds it, edits it and builds it again. */
public final class Game {
  private final Path folder;
  private final WikiRequest.Builder request;

  private Game(Path folder) {
    this.folder = folder;
    this.request = WikiRequest.builder(folder);
  }

  /** An empty game. */
  public static Game in(Path folder) {
    unchecked(() -> Files.createDirectories(folder));
    return new Game(folder);
  }

  /** A copy of one of the project's folders. */
  public static Game copyOf(String repositoryPath, Path folder) {
    Path from = Repository.path(repositoryPath);
    Game game = in(folder);
    snapshot(from)
        .forEach(
            (path, bytes) -> {
              if (!path.startsWith("target/")) {
                game.write(path, bytes);
              }
            });
    if (repositoryPath.equals("engine-pages")) {
      // A copy is outside the reactor, whose api module the original documents.
      game.write(
          "wiki.yml",
          unchecked(() -> Files.readString(from.resolve("wiki.yml")))
              .replaceAll("(?m)^(api|javaSources):.*", ""));
    }
    return game;
  }

  /** The meadow fixture, in {@code game} under the folder, with its engine in {@code engine}. */
  public static Game meadow(Path folder) {
    Game engine = copyOf("tests/fixtures/meadow/engine", folder.resolve("engine"));
    return copyOf("tests/fixtures/meadow/game", folder.resolve("game"))
        .with(request -> request.engine(engine.folder()));
  }

  public Path folder() {
    return folder;
  }

  /** Where {@link #build} writes. */
  public Path site() {
    return folder.resolve("target/dist/wiki");
  }

  public Game with(Consumer<WikiRequest.Builder> options) {
    options.accept(request);
    return this;
  }

  public WikiRequest request() {
    return request.build();
  }

  public Game write(String path, String text) {
    return write(path, text.getBytes(UTF_8));
  }

  public Game write(String path, byte[] bytes) {
    Path file = NativePaths.resolve(folder, path);
    unchecked(
        () ->
            Files.write(
                Files.createDirectories(file.getParent()).resolve(file.getFileName()), bytes));
    return this;
  }

  public Game delete(String path) {
    unchecked(() -> Files.deleteIfExists(NativePaths.resolve(folder, path)));
    return this;
  }

  public BuildResult tryBuild() {
    return SpawniteWiki.build(request(), site());
  }

  /** Builds, and fails the test on an error. */
  public BuildResult build() {
    BuildResult result = tryBuild();
    assertThat(result.succeeded()).as("the build succeeds: %s", result.problems()).isTrue();
    return result;
  }

  public CheckResult check() {
    return SpawniteWiki.check(request());
  }

  /** The errors and warnings. */
  public List<Problem> problems() {
    return check().problems().stream()
        .filter(problem -> problem.severity() != Severity.INFO)
        .toList();
  }

  /** The linked wiki, with nothing written. */
  public Wiki wiki() {
    LoadResult loaded = Versions.loader(request(), Purpose.READING, null).load();
    assertThat(loaded.wiki()).as("the wiki loads: %s", loaded.problems()).isNotNull();
    return loaded.wiki();
  }

  /** The text of a built file. */
  public String output(String path) {
    return unchecked(() -> Files.readString(NativePaths.resolve(site(), path)));
  }

  /** The built page of an entry, written {@code kind:name}. */
  public Path pageOf(String id) {
    return site().resolve(SiteLayout.entry(EntryId.parse(id).orElseThrow()).value());
  }

  /** Every file under a folder, by its path from there. */
  public static SortedMap<String, byte[]> snapshot(Path folder) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(folder.toUri().relativize(file.toUri()).getPath(), Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  /** A hash of every file under a folder, for comparing two sites. */
  public static SortedMap<String, String> digests(Path folder) {
    SortedMap<String, String> digests = new TreeMap<>();
    snapshot(folder)
        .forEach((path, bytes) -> digests.put(path, Digest.sha256(bytes).substring(0, 12)));
    return digests;
  }

  private interface Io<T> {
    T run() throws IOException;
  }

  private static <T> T unchecked(Io<T> action) {
    try {
      return action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
