package com.spawnite.wiki.cli;

import com.spawnite.wiki.internal.agent.WikiQuery;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.value.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "query", description = "Prints the wiki as JSON, with the files of its pages.")
final class QueryCommand extends ReadingCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "TEXT",
      description = "Keeps the entries whose name, kind or description contains this, in any case.")
  private @Nullable String text;

  @Option(names = "--kind", paramLabel = "KIND", order = 1, description = "Keeps one kind.")
  private @Nullable String kind;

  @Override
  String print(Wiki wiki) {
    return Json.pretty(WikiQuery.json(wiki, text, kind)) + "\n";
  }
}
