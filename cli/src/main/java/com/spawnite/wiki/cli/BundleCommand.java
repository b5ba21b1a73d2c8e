package com.spawnite.wiki.cli;

import com.spawnite.wiki.SpawniteWiki;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bundle", description = "Puts an engine's wiki into its jar, at dist/wiki/.")
final class BundleCommand extends WritingCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "ENGINE",
      description = "The engine's folder. Default: this one.")
  private Path engine = Path.of("");

  @Option(
      names = "--jar",
      required = true,
      paramLabel = "FILE",
      order = 1,
      description = "The jar to add to, or to make.")
  private Path jar = Path.of("");

  @Override
  public Integer call() {
    String address = jar.toAbsolutePath().normalize().toString();
    return write(engine, request -> SpawniteWiki.bundleIntoJar(request, jar), "Bundled", address);
  }
}
