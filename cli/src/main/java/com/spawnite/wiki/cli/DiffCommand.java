package com.spawnite.wiki.cli;

import com.spawnite.wiki.DiffFormat;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.TextResult;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Prints what changed between two versions, as patch notes.")
final class DiffCommand extends WikiCommand {

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A game's or an engine's folder, a built site, a wiki.json or a jar.")
  private Path before = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      description = "The later version, in any of those forms.")
  private Path after = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "markdown|json",
      order = 1,
      description = "Default: markdown.")
  private DiffFormat format = DiffFormat.MARKDOWN;

  @Option(
      names = "--game",
      paramLabel = "GAME",
      order = 2,
      description =
          "Between two engine versions, leads with what this game uses. Default: this folder, if it is a game.")
  private @Nullable Path game;

  @Override
  public Integer call() {
    WikiRequest request = request(Path.of("")).build();
    TextResult result = SpawniteWiki.diff(request, before, after, game, format);
    report(result.problems(), request);
    out().print(result.text());
    return result.succeeded() ? Main.OK : Main.BAD_INPUT;
  }
}
