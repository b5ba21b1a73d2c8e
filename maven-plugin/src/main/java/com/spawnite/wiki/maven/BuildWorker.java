package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.request.WikiRequest;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The program that {@link ForkedBuild} starts. It takes a job on standard input, and answers in
 * marked lines, since a JVM prints warnings of its own to the same stream.
 */
final class BuildWorker {
  /** The argument that announces a {@link Task}, in place of a {@link BuildJob}. */
  static final String TASK = "task";

  static final String LOG = "spawnite log ";
  static final String OUTCOME = "spawnite outcome ";

  private BuildWorker() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    DataInputStream in = new DataInputStream(System.in);
    ByteArrayOutputStream outcome = new ByteArrayOutputStream();
    if (args.length == 0) {
      BuildJob job = BuildJob.readFrom(in);
      watchMaven();
      job.run(line -> log(GoalLog.Level.INFO, line)).writeTo(new DataOutputStream(outcome));
    } else {
      WikiRequest request = RequestWire.read(in);
      Task task = (Task) new ObjectInputStream(in).readObject();
      watchMaven();
      outcome.writeBytes(Objects.toString(failureOf(task, request), "").getBytes(UTF_8));
    }
    answer(OUTCOME, outcome.toByteArray());
  }

  private static @Nullable String failureOf(Task task, WikiRequest request) {
    GoalLog log = new GoalLog(BuildWorker::log, request.folder());
    try {
      return task.run(request, log);
    } catch (ProblemException e) {
      return log.fail(List.of(e.problem()));
    }
  }

  private static void log(GoalLog.Level level, String text) {
    answer(LOG + level + " ", text.getBytes(UTF_8));
  }

  /** Starts a line first, since a game's own code may have printed half of one. */
  private static void answer(String mark, byte[] bytes) {
    System.out.println("\n" + mark + Base64.getEncoder().encodeToString(bytes));
  }

  private static void watchMaven() {
    Thread watch = new Thread(BuildWorker::endWithMaven, "spawnite-wiki-watch");
    watch.setDaemon(true);
    watch.start();
  }

  /** The input ends however Maven does, and a build is safe to stop at any point. */
  private static void endWithMaven() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException brokenPipe) {
      // That is an end too.
    }
    Runtime.getRuntime().halt(1);
  }
}
