package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.report.Outcome;
import com.spawnite.wiki.request.WikiRequest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ForkedBuildTest {
  private static final String CLASSPATH = System.getProperty("java.class.path");

  @TempDir Path temp;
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

  private static ForkedBuild on(String classpath) {
    return new ForkedBuild(
        Path.of(System.getProperty("java.home")),
        Stream.of(classpath.split(File.pathSeparator)).map(Path::of).toList(),
        new SystemStreamLog());
  }

  private BuildJob site(WikiRequest request) {
    return new BuildJob(BuildJob.Form.SITE, temp.resolve("site"), request);
  }

  @ParameterizedTest
  @EnumSource
  void givesWhatThisJvmGives(BuildJob.Form form) throws IOException {
    Path here = temp.resolve("here");
    Path there = temp.resolve("there");
    Outcome expected = new BuildJob(form, here, request).run(line -> {});

    Outcome forked = on(CLASSPATH).run(new BuildJob(form, there, request));

    assertThat(expected.succeeded()).isTrue();
    assertThat(expected.problems().toString()).contains("鍛冶.md");
    assertThat(forked).isEqualTo(expected);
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
    BuildJob job =
        site(
            request.toBuilder()
                .strict(true)
                .force(true)
                .url(URI.create("http://game.example/"))
                .build());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    job.writeTo(new DataOutputStream(bytes));

    BuildJob read =
        BuildJob.readFrom(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

    // An option that a request gains fails the first of these until it is set, then the second.
    assertThat(job.request()).extracting("values").hasNoNullFieldsOrProperties();
    assertThat(read)
        .usingRecursiveComparison()
        .ignoringFields("request.values.progress", "request.values.kinds")
        .isEqualTo(job);
  }

  @Test
  void jvmThatCannotStartGivesNoOutcome() {
    assertThat(on(temp.resolve("nothing").toString()).run(site(request))).isNull();
  }

  @Test
  void gamesOwnCodeAndConnectionsStayInMaven() throws IOException {
    assertThat(site(request).runsAnywhere()).isTrue();
    URI game = URI.create("http://127.0.0.1:4380/");
    assertThat(site(request.toBuilder().url(game).build()).runsAnywhere()).isFalse();

    write("engine/out/META-INF/services/com.spawnite.wiki.api.WikiKind", "engine.Knots");
    assertThat(site(request).runsAnywhere()).isFalse();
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
      try (DataOutputStream in = new DataOutputStream(worker.getOutputStream())) {
        site(request).writeTo(in);
      }
      assertThat(worker.waitFor()).isEqualTo(1);
      assertThat(worker.getErrorStream()).asString(UTF_8).doesNotContain("Exception");
    } finally {
      worker.destroyForcibly();
    }
  }
}
