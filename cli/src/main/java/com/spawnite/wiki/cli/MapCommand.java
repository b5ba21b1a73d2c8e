package com.spawnite.wiki.cli;

import picocli.CommandLine.Command;

@Command(name = "map")
final class MapCommand extends WikiCommand {
  @Override
  public Integer call() {
    return Main.WRONG_CALL;
  }
}
