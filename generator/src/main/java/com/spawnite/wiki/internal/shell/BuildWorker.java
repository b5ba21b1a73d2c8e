package com.spawnite.wiki.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.util.regex.Pattern;

/**
 * The program that {@link ForkedBuild} starts. It reads a {@link Job} as one line of JSON. Each
 * line of its answer starts with a mark, because a JVM prints warnings of its own to the same
 * stream.
 */
final class BuildWorker {
  static final String MARK = "spawnite ";

  /** The last line of the answer. Its text is why the goal failed, or empty if it succeeded. */
  static final String END = "END";

  /** Starts the name of each option of a job that is one of the build tool's system properties. */
  static final String PROPERTY = "property:";

  /** These describe the JVM itself, which may be a toolchain's. */
  private static final Pattern OWN_PROPERTY =
      Pattern.compile(
          "(java\\.(home|class|version|vendor|vm|runtime|specification|library)|sun\\.|jdk\\.module|user\\.dir|spawnite\\.classes).*");

  private BuildWorker() {}

  public static void main(String[] args) throws IOException {
    Job job = Job.fromJson(new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine());
    job.options()
        .forEach(
            (option, value) -> {
              String name = option.substring(Math.min(option.length(), PROPERTY.length()));
              if (option.startsWith(PROPERTY) && !OWN_PROPERTY.matcher(name).matches()) {
                System.setProperty(name, value);
              }
            });
    Thread watch = new Thread(BuildWorker::endWithParent, "spawnite-wiki-watch");
    watch.setDaemon(true);
    watch.start();
    GoalLog log =
        new GoalLog(
            (level, text) -> answer(level.name(), text), job.request().folder(), job.path("start"));
    try {
      new JobRunner(job, log).run();
      answer(END, "");
    } catch (GoalLog.Failure e) {
      answer(END, String.valueOf(e.getMessage()));
    }
  }

  /** Starts a new line first, because a game's own code may have printed half of one. */
  private static void answer(String type, String text) {
    System.out.println("\n" + MARK + type + " " + URLEncoder.encode(text, UTF_8));
  }

  /** Standard input ends when the build tool does, and a build is safe to stop at any point. */
  private static void endWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException brokenPipe) {
      // A broken pipe also means that the build tool has ended.
    }
    Runtime.getRuntime().halt(1);
  }
}
