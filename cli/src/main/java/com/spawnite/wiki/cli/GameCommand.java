package com.spawnite.wiki.cli;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command whose one parameter is the game's folder. */
abstract class GameCommand extends WikiCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description = "The game's folder. Default: this one.")
  Path game = Path.of("");
}
