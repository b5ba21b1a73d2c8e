package com.spawnite.wiki.cli;

import picocli.CommandLine.Command;

@Command(name = "mcp")
final class McpCommand extends WikiCommand {
  @Override
  public Integer call() {
    return Main.WRONG_CALL;
  }
}
