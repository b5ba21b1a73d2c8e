package com.spawnite.wiki.cli;

import picocli.CommandLine.Command;

@Command(name = "init")
final class InitCommand extends WikiCommand {
  @Override
  public Integer call() {
    return Main.WRONG_CALL;
  }
}
