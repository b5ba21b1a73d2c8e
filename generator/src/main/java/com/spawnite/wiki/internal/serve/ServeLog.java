package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.report.Reports;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What the command and the goal say while they serve. */
public final class ServeLog implements BiConsumer<List<String>, List<Problem>> {
  private static final int FILES_NAMED = 3;

  private final Consumer<String> lines;
  private final Consumer<List<Problem>> report;
  private Set<Problem> reported = Set.of();

  public ServeLog(Consumer<String> lines, Consumer<List<Problem>> report) {
    this.lines = lines;
    this.report = report;
  }

  public static String started(URI address, int wantedPort) {
    boolean moved = wantedPort != 0 && wantedPort != address.getPort();
    return "Serving " + address + (moved ? " (port " + wantedPort + " is busy)" : "");
  }

  public static ProblemException failed(IOException cause, Path game, String portOption) {
    return new ProblemException(
        Code.SERVER_FAILED,
        Place.of(game.toString()),
        "cannot be served: " + cause.getMessage(),
        Files.isDirectory(game) ? "choose another with " + portOption : "name the game's folder");
  }

  /** Reports a problem only when it appears, so that a new one is not lost among the old. */
  @Override
  public void accept(List<String> files, List<Problem> problems) {
    report.accept(problems.stream().filter(problem -> !reported.contains(problem)).toList());
    reported = new HashSet<>(problems);
    String what =
        files.size() > FILES_NAMED ? Words.count(files.size(), "file") : String.join(", ", files);
    // A file's name may hold what a terminal would obey.
    String line = files.isEmpty() ? "Loaded" : "Updated " + what.replaceAll("\\p{Cntrl}", "?");
    lines.accept(problems.isEmpty() ? line : line + ": " + Reports.tally(problems));
  }
}
