package com.spawnite.wiki.cli;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.TextResult;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.request.WikiRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "map", description = "Prints an entry's map as a Mermaid flowchart.")
final class MapCommand extends ReadingCommand {
  @Parameters(
      paramLabel = "KIND:NAME",
      converter = Parser.class,
      description = "The entry, such as item:potion.")
  private @Nullable EntryId id;

  @Override
  TextResult read(WikiRequest request) {
    return SpawniteWiki.map(request, requireNonNull(id));
  }

  static final class Parser implements ITypeConverter<EntryId> {
    @Override
    public EntryId convert(String text) {
      return EntryId.parse(text)
          .orElseThrow(
              () -> new TypeConversionException("write the kind and the name, as in item:potion"));
    }
  }
}
