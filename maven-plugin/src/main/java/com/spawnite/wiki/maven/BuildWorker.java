package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.report.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;

/**
 * The program that {@link ForkedBuild} starts. It takes a job on standard input, and answers in
 * marked lines, since a JVM prints warnings of its own to the same stream.
 */
final class BuildWorker {
  static final String PROGRESS = "spawnite progress ";
  static final String OUTCOME = "spawnite outcome ";

  private BuildWorker() {}

  public static void main(String[] args) throws IOException {
    BuildJob job = BuildJob.readFrom(new DataInputStream(System.in));
    Thread watch = new Thread(BuildWorker::endWithMaven, "spawnite-wiki-watch");
    watch.setDaemon(true);
    watch.start();

    Outcome outcome = job.run(line -> System.out.println(PROGRESS + line));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    outcome.writeTo(new DataOutputStream(bytes));
    System.out.println(OUTCOME + Base64.getEncoder().encodeToString(bytes.toByteArray()));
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
