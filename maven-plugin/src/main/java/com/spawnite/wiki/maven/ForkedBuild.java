package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.report.Outcome;
import com.spawnite.wiki.request.WikiRequest;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.logging.Log;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job in a JVM that is tuned as the launcher's is. Maven's own compiles for a long life,
 * which costs a build as much processor time as its work.
 */
record ForkedBuild(Path javaHome, List<Path> classpath, Log log) {
  private static final long YOUNG_BYTES = 96L << 20;

  /** They are meant for Maven's JVM, and may name another collector or a debugger's port. */
  private static final List<String> JVM_OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Returns the outcome, or null where the JVM did not start or ended without one. */
  @Nullable Outcome run(BuildJob job) {
    byte[] answer = ask(command(), job::writeTo).orElse(null);
    try {
      return answer == null
          ? null
          : Outcome.readFrom(new DataInputStream(new ByteArrayInputStream(answer)));
    } catch (IOException cutShort) {
      log.debug(cutShort);
      return null;
    }
  }

  /** Returns why the task failed, which is empty if it did not; or null as for a job. */
  @Nullable String run(Task task, WikiRequest request) {
    byte[] answer =
        ask(
                Stream.concat(command().stream(), Stream.of(BuildWorker.TASK)).toList(),
                in -> {
                  RequestWire.write(in, request);
                  new ObjectOutputStream(in).writeObject(task);
                })
            .orElse(null);
    return answer == null ? null : new String(answer, UTF_8);
  }

  private interface Question {
    void writeTo(DataOutputStream in) throws IOException;
  }

  private Optional<byte[]> ask(List<String> command, Question question) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    JVM_OPTION_VARIABLES.forEach(builder.environment()::remove);
    try {
      Process worker = builder.start();
      try (DataOutputStream in = new DataOutputStream(worker.getOutputStream());
          BufferedReader out = worker.inputReader(UTF_8)) {
        question.writeTo(in);
        in.flush();
        return outcomeIn(out);
      } finally {
        worker.destroyForcibly();
      }
    } catch (IOException | IllegalArgumentException e) {
      log.debug(e);
      return Optional.empty();
    }
  }

  private Optional<byte[]> outcomeIn(BufferedReader out) throws IOException {
    for (String line = out.readLine(); line != null; line = out.readLine()) {
      if (line.startsWith(BuildWorker.OUTCOME)) {
        return Optional.of(
            Base64.getDecoder().decode(line.substring(BuildWorker.OUTCOME.length())));
      } else if (line.startsWith(BuildWorker.LOG)) {
        String[] levelAndText = line.substring(BuildWorker.LOG.length()).split(" ", 2);
        GameMojo.print(
            log,
            GoalLog.Level.valueOf(levelAndText[0]),
            new String(Base64.getDecoder().decode(levelAndText[1]), UTF_8));
      } else if (!line.isEmpty()) {
        log.debug(line);
      }
    }
    return Optional.empty();
  }

  private List<String> command() {
    long heap = Runtime.getRuntime().maxMemory();
    return List.of(
        javaHome.resolve("bin").resolve("java").toString(),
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
