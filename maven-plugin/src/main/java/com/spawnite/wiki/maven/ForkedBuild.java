package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.report.Outcome;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.logging.Log;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job in a JVM that is tuned as the launcher's is. Maven's own compiles for a long life,
 * which costs a build as much processor time as its work.
 */
record ForkedBuild(List<Path> classpath, Log log) {
  private static final long YOUNG_BYTES = 96L << 20;

  /** They are meant for Maven's JVM, and may name another collector or a debugger's port. */
  private static final List<String> JVM_OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Returns the outcome, or null where the JVM did not start or ended without one. */
  @Nullable Outcome run(BuildJob job) {
    ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
    JVM_OPTION_VARIABLES.forEach(builder.environment()::remove);
    try {
      Process worker = builder.start();
      try (DataOutputStream in = new DataOutputStream(worker.getOutputStream());
          BufferedReader out = worker.inputReader(UTF_8)) {
        job.writeTo(in);
        in.flush();
        return outcomeIn(out);
      } finally {
        worker.destroyForcibly();
      }
    } catch (IOException e) {
      log.debug(e);
      return null;
    }
  }

  private @Nullable Outcome outcomeIn(BufferedReader out) throws IOException {
    for (String line = out.readLine(); line != null; line = out.readLine()) {
      if (line.startsWith(BuildWorker.OUTCOME)) {
        return decode(line.substring(BuildWorker.OUTCOME.length()));
      } else if (line.startsWith(BuildWorker.PROGRESS)) {
        log.info(line.substring(BuildWorker.PROGRESS.length()));
      } else {
        log.debug(line);
      }
    }
    return null;
  }

  private static Outcome decode(String text) throws IOException {
    try {
      return Outcome.readFrom(
          new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text))));
    } catch (IllegalArgumentException cutShort) {
      throw new IOException(cutShort);
    }
  }

  private List<String> command() {
    long heap = Runtime.getRuntime().maxMemory();
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-XX:+UseParallelGC",
        "-XX:InitialTenuringThreshold=1",
        "-XX:MaxTenuringThreshold=1",
        "-XX:MaxNewSize=" + Math.min(YOUNG_BYTES, heap / 3),
        "-Xmx" + heap,
        "-Duser.home=" + System.getProperty("user.home"),
        "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
        "-cp",
        classpath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
        BuildWorker.class.getName());
  }
}
