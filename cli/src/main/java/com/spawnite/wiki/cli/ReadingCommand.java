package com.spawnite.wiki.cli;

import com.spawnite.wiki.TextResult;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** A command that prints something of a game's wiki. Warnings are for {@code check} to report. */
abstract class ReadingCommand extends WikiCommand {
  @Option(
      names = "--game",
      paramLabel = "GAME",
      order = 10,
      description = "The game's folder. Default: this one.")
  private Path game = Path.of("");

  abstract TextResult read(WikiRequest request);

  @Override
  public Integer call() {
    WikiRequest request = request(game).build();
    TextResult result = read(request);
    if (!result.succeeded()) {
      report(result.problems(), request);
      return Main.BAD_INPUT;
    }
    out().print(result.text());
    return Main.OK;
  }
}
