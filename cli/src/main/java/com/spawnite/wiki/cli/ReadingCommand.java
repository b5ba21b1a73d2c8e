package com.spawnite.wiki.cli;

import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Loader;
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

  /** Returns the whole of standard output. */
  abstract String print(Wiki wiki);

  @Override
  public Integer call() {
    WikiRequest request = request(game).build();
    try (LoadResult loaded = new Loader(request, Loader.Purpose.SITE).load()) {
      Wiki wiki = loaded.wiki();
      if (wiki == null) {
        report(loaded.problems(), request);
        return Main.BAD_INPUT;
      }
      out().print(print(wiki));
      return Main.OK;
    }
  }
}
