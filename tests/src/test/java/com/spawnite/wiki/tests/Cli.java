package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the command line as a process. */
public final class Cli {
  private Cli() {}

  /** What a finished process left. */
  public record Run(int status, String out, String err) {}

  /** The packaged jar where the build names it; else, as in an IDE, the classes of this JVM. */
  public static List<String> command(List<String> jvmFlags, String... args) {
    List<String> command =
        new ArrayList<>(List.of(java(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(jvmFlags);
    String jar = System.getProperty("cli.jar");
    command.addAll(
        jar != null
            ? List.of("-jar", jar)
            : List.of("-cp", System.getProperty("java.class.path"), "com.spawnite.wiki.cli.Main"));
    command.addAll(List.of(args));
    return command;
  }

  public static List<String> command(String... args) {
    return command(List.of(), args);
  }

  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  public static Run run(Path folder, String... args) {
    return run(new ProcessBuilder(command(args)).directory(folder.toFile()));
  }

  /** Runs a process to its end; one that hangs is ended and fails the test. */
  public static Run run(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("out", ".txt");
      Path err = Files.createTempFile("err", ".txt");
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", builder.command()).isTrue();
        return new Run(
            process.exitValue(),
            new String(Files.readAllBytes(out), UTF_8),
            new String(Files.readAllBytes(err), UTF_8));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
