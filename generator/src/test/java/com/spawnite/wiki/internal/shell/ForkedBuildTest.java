package com.spawnite.wiki.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.request.WikiRequest;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ForkedBuildTest {
  private static final String CLASSPATH = System.getProperty("java.class.path");

  @TempDir Path temp;
  private final List<String> forkedLog = new ArrayList<>();
  private WikiRequest request;

  @BeforeEach
  void writeGame() throws IOException {
    write("My Game #2/wiki/index.md", "# 剣\n\nSee [the forge](鍛冶.md).");
    write("My Game #2/registries/items.json", "{\"rope\": {\"maxStack\": 2}}");
    write("before/registries/items.json", "{\"rope\": {\"maxStack\": 1}}");
    write("engine/engine/knots.md", "# Knots");
    request =
        WikiRequest.builder(temp.resolve("My Game #2"))
            .name("game")
            .version("2.0")
            .title("Épée")
            .siteUrl("https://game.example/")
            .sourceUrl("https://code.example/{path}")
            .baseline(temp.resolve("before"))
            .classpath(List.of(temp.resolve("classes")))
            .engine(temp.resolve("engine"), "engine", "1.0", List.of(temp.resolve("engine/out")))
            .build();
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(temp.resolve(path).getParent());
    Files.writeString(temp.resolve(path), text);
  }

  private ForkedBuild on(String classpath) {
    return new ForkedBuild(
        Path.of(System.getProperty("java.home")),
        Stream.of(classpath.split(File.pathSeparator)).map(Path::of).toList(),
        new GoalLog(
            (level, text) -> {
              if (level == GoalLog.Level.INFO || level == GoalLog.Level.WARNING) {
                forkedLog.add(level + " " + text);
              }
            },
            request.folder()));
  }

  private Job site(WikiRequest request) {
    return job(Job.Goal.SITE, temp.resolve("site"), request);
  }

  private static Job job(Job.Goal goal, Path output, WikiRequest request) {
    return new Job(
        goal,
        Map.of(
            "output",
            output.toUri().toString(),
            "address",
            "here",
            "started",
            "0",
            "start",
            output.toUri().toString()),
        request);
  }

  private static List<String> withoutTimes(List<String> log) {
    return log.stream()
        .filter(line -> !line.matches("INFO .*: \\d+ of \\d+"))
        .map(line -> line.replaceFirst(" in [\\d.]+ s", ""))
        .toList();
  }

  @Test
  void failureArrivesWithItsReason() {
    Job strict = site(request.toBuilder().strict(true).build());
    assertThatThrownBy(() -> on(CLASSPATH).run(strict))
        .isInstanceOf(GoalLog.Failure.class)
        .hasMessageContaining("which a strict run does not allow");
  }

  @ParameterizedTest
  @EnumSource(names = {"SITE", "BUNDLE_IN_FOLDER", "BUNDLE_IN_JAR"})
  void givesWhatThisJvmGives(Job.Goal goal) throws IOException {
    Path here = temp.resolve("here");
    Path there = temp.resolve("there");
    List<String> expected = new ArrayList<>();
    GoalLog log = new GoalLog((level, text) -> expected.add(level + " " + text), request.folder());
    new JobRunner(job(goal, here, request), log).run();

    assertThat(on(CLASSPATH).run(job(goal, there, request))).isTrue();
    assertThat(expected.toString()).contains("鍛冶.md", "files written");
    assertThat(withoutTimes(forkedLog)).isEqualTo(withoutTimes(expected));
    try (Stream<Path> files = Files.walk(here)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(there.resolve(here.relativize(file))).hasSameBinaryContentAs(file));
    }
  }

  @Test
  void jobArrivesWithAllOfItsRequest() throws IOException {
    Job job =
        site(
            request.toBuilder()
                .strict(true)
                .force(true)
                .audience("players")
                .lang("de")
                .url(URI.create("http://game.example/"))
                .build());
    Job read = Job.fromJson(job.toJson());

    // An option that a request gains fails the first of these until it is set, then the second.
    assertThat(job.request()).extracting("values").hasNoNullFieldsOrProperties();
    assertThat(read)
        .usingRecursiveComparison()
        .ignoringFields("request.values.progress", "request.values.kinds")
        .isEqualTo(job);
  }

  @Test
  void jvmThatCannotStartGivesNoOutcome() {
    assertThat(on(temp.resolve("nothing").toString()).run(site(request))).isFalse();
  }

  @Test
  void connectionsStayInMavenAndSoDoesAGamesCodeUnderADebugger() throws IOException {
    List<String> debugger = List.of("-agentlib:jdwp=transport=dt_socket");
    assertThat(ForkedBuild.runsAnywhere(request, () -> debugger)).isTrue();
    URI game = URI.create("http://127.0.0.1:4380/");
    assertThat(ForkedBuild.runsAnywhere(request.toBuilder().url(game).build(), List::of)).isFalse();

    write("engine/out/META-INF/services/com.spawnite.wiki.api.WikiKind", "engine.Knots");
    assertThat(ForkedBuild.runsAnywhere(request, () -> List.of("-Xmx1g"))).isTrue();
    assertThat(ForkedBuild.runsAnywhere(request, () -> debugger)).isFalse();
  }

  @Test
  @Timeout(120)
  void workerEndsWithMaven() throws Exception {
    Path lockFile = Files.createDirectories(temp.resolve("site")).resolve(".spawnite-lock");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process worker =
        new ProcessBuilder(java, "-cp", CLASSPATH, BuildWorker.class.getName()).start();
    // While the folder is locked, the build cannot end by itself.
    try (FileChannel lock = FileChannel.open(lockFile, CREATE, WRITE)) {
      lock.lock();
      try (Writer in = worker.outputWriter(UTF_8)) {
        in.write(site(request).toJson() + "\n");
      }
      assertThat(worker.waitFor()).isEqualTo(1);
      assertThat(worker.getErrorStream()).asString(UTF_8).doesNotContain("Exception");
    } finally {
      worker.destroyForcibly();
    }
  }
}
