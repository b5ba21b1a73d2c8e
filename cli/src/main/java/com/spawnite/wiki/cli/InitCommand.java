package com.spawnite.wiki.cli;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.TextResult;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "init",
    description = "Writes a first wiki.yml from the game's data files. Never overwrites one.")
final class InitCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description = "The game's folder. Default: this one.")
  private Path game = Path.of("");

  @Override
  public Integer call() {
    CommandLine command = requireNonNull(spec).commandLine();
    TextResult result = SpawniteWiki.init(game);
    result.problems().forEach(command.getErr()::println);
    command.getOut().print(result.text());
    return result.succeeded() ? Main.OK : Main.BAD_INPUT;
  }
}
