package com.spawnite.wiki.cli;

import com.spawnite.wiki.CheckResult;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.shell.Reports;
import com.spawnite.wiki.request.WikiRequest;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Reports problems and page coverage. Writes nothing.")
final class CheckCommand extends GameCommand {
  enum Format {
    TEXT,
    JSON;

    /** Returns the name in lower case, as shell completion offers it. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(names = "--strict", order = 1, description = "Fails on a warning too.")
  private boolean strict;

  @Option(
      names = "--format",
      paramLabel = "text|json",
      order = 2,
      description = "JSON also lists each entry that lacks a page or a description.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() {
    WikiRequest request = request(game).strict(strict).build();
    CheckResult result = SpawniteWiki.check(request);
    if (format == Format.JSON) {
      out().println(Reports.json(result));
    } else {
      report(result.problems(), request);
      Reports.coverage(result).forEach(out()::println);
      out()
          .println(
              result.succeeded()
                  ? "Found " + Reports.tally(result.problems()) + "."
                  : "Failed with " + Reports.failure(result.problems()) + ".");
    }
    return result.succeeded() ? Main.OK : Main.BAD_INPUT;
  }
}
