package com.spawnite.wiki.cli;

import picocli.CommandLine.Command;

@Command(name = "serve")
final class ServeCommand extends WikiCommand {
  @Override
  public Integer call() {
    return Main.WRONG_CALL;
  }
}
