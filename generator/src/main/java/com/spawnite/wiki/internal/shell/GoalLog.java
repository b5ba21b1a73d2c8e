package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A goal's log, in whichever JVM it runs. It names the folder's files from where the build started.
 */
public record GoalLog(BiConsumer<GoalLog.Level, String> sink, Path folder, Path start) {
  public GoalLog(BiConsumer<GoalLog.Level, String> sink, Path folder) {
    this(sink, folder, Path.of("").toAbsolutePath());
  }

  public enum Level {
    DEBUG,
    INFO,
    WARNING,
    ERROR,
    RESULT,
    /** Has no text, and tells that the build changed no file. */
    UNCHANGED
  }

  /**
   * Fails the goal. It stands in for the build tool's exception, which a forked JVM does not have.
   */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String reason) {
      super(reason, null, false, false);
    }
  }

  public void info(String line) {
    sink.accept(Level.INFO, line);
  }

  void debug(Object detail) {
    sink.accept(Level.DEBUG, detail.toString());
  }

  /** Prints to standard output. */
  void result(String text) {
    sink.accept(Level.RESULT, text);
  }

  /**
   * Logs the errors and warnings.
   *
   * @param strict whether warnings fail the build, and so must show under {@code -q} too
   */
  void report(List<Problem> problems, boolean strict) {
    for (Problem problem : problems) {
      boolean isWarning = problem.severity() == Severity.WARNING;
      boolean fails = problem.severity() == Severity.ERROR || (strict && isWarning);
      Level level = fails ? Level.ERROR : isWarning ? Level.WARNING : Level.INFO;
      if (Reports.isPrinted(problem)) {
        for (String line : Reports.line(problem, folder, start).split("\n")) {
          sink.accept(level, line);
        }
      }
    }
  }

  /** Logs the problems, and returns the exception that fails the goal. */
  public Failure fail(List<Problem> problems) {
    report(problems, false);
    return failure(problems);
  }

  static Failure failure(List<Problem> problems) {
    return new Failure("The wiki has " + Reports.failure(problems) + "; see above");
  }
}
