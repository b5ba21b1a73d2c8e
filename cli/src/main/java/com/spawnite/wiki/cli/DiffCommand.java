package com.spawnite.wiki.cli;

import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.DiffJson;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.pipeline.Versions;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Prints what changed between two versions, as patch notes.")
final class DiffCommand extends WikiCommand {
  enum Format {
    MARKDOWN,
    JSON;

    /** As completion offers it. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A game's or an engine's folder, a built site, a wiki.json or a jar.")
  private Path before = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      description = "The later version, in any of those forms.")
  private Path after = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "markdown|json",
      order = 1,
      description = "Default: markdown.")
  private Format format = Format.MARKDOWN;

  @Option(
      names = "--game",
      paramLabel = "GAME",
      order = 2,
      description =
          "Between two engine versions, leads with what this game uses. Default: this folder, if it is a game.")
  private @Nullable Path game;

  @Override
  public Integer call() {
    WikiRequest request = request(Path.of("")).build();
    Versions.Result result = new Versions(request).compare(before, after, game);
    report(result.problems(), request);
    Comparison comparison = result.comparison();
    if (comparison == null) {
      return Main.BAD_INPUT;
    }
    out()
        .print(format == Format.JSON ? DiffJson.text(comparison) : PatchNotes.markdown(comparison));
    out().flush();
    return Main.OK;
  }
}
