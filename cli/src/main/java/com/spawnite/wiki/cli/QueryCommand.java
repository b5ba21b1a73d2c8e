package com.spawnite.wiki.cli;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.TextResult;
import com.spawnite.wiki.request.WikiRequest;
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
  TextResult read(WikiRequest request) {
    return SpawniteWiki.query(request, text, kind);
  }
}
