package com.spawnite.wiki.cli;

import com.spawnite.wiki.SpawniteWiki;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "build", description = "Writes the site, and prints its address.")
final class BuildCommand extends WritingCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description = "The game's folder. Default: this one.")
  private Path game = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      order = 1,
      description = "Where the site goes. Default: GAME/target/dist/wiki.")
  private @Nullable Path out;

  @Override
  public Integer call() {
    Path folder =
        (out != null ? out : game.resolve("target/dist/wiki")).toAbsolutePath().normalize();
    String home = folder.resolve("index.html").toUri().toString();
    return write(game, request -> SpawniteWiki.build(request, folder), "Built", home);
  }
}
