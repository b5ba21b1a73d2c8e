package com.spawnite.wiki.cli;

import picocli.CommandLine.Command;

@Command(name = "query")
final class QueryCommand extends WikiCommand {
  @Override
  public Integer call() {
    return Main.WRONG_CALL;
  }
}
