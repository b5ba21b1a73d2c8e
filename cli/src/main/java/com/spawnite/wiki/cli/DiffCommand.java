package com.spawnite.wiki.cli;

import picocli.CommandLine.Command;

@Command(name = "diff")
final class DiffCommand extends WikiCommand {
  @Override
  public Integer call() {
    return Main.WRONG_CALL;
  }
}
