package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What the command and the goal say while they serve. */
public final class ServeLog implements LiveServer.Listener {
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

  public static Problem failed(IOException cause, Path game, String portOption) {
    return Code.SERVER_FAILED.at(
        Place.of(game.toString()),
        "cannot be served: " + cause.getMessage(),
        Files.isDirectory(game) ? "choose another with " + portOption : "name the game's folder");
  }

  /** Reports a problem only when it appears, so that a new one is not lost among the old. */
  @Override
  public void loaded(List<String> files, List<Problem> problems) {
    report.accept(problems.stream().filter(problem -> !reported.contains(problem)).toList());
    reported = new HashSet<>(problems);
    String what =
        files.size() > FILES_NAMED ? Words.count(files.size(), "file") : String.join(", ", files);
    // A file's name may hold what a terminal would obey.
    String line = files.isEmpty() ? "Loaded" : "Updated " + what.replaceAll("\\p{Cntrl}", "?");
    lines.accept(problems.isEmpty() ? line : line + ": " + Reports.tally(problems));
  }
}
