package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.report.Reports;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/** Where a goal's words go, in whichever JVM it runs. Paths are shown from the folder. */
record GoalLog(BiConsumer<GoalLog.Level, String> sink, Path folder) {
  enum Level {
    INFO,
    WARNING,
    ERROR,
    RESULT
  }

  void info(String line) {
    sink.accept(Level.INFO, line);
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
      for (String line : Reports.line(problem, folder).split("\n")) {
        if (problem.severity() == Severity.ERROR
            || (strict && problem.severity() == Severity.WARNING)) {
          sink.accept(Level.ERROR, line);
        } else if (problem.severity() == Severity.WARNING) {
          sink.accept(Level.WARNING, line);
        }
      }
    }
  }

  /** Logs the problems, and returns why they fail the goal. */
  String fail(List<Problem> problems) {
    report(problems, false);
    return failure(problems);
  }

  static String failure(List<Problem> problems) {
    return "The wiki has " + Reports.failure(problems) + "; see above";
  }
}
