package com.spawnite.wiki.cli;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.internal.shell.ClassArchive;
import com.spawnite.wiki.internal.shell.Reports;
import com.spawnite.wiki.internal.shell.TimedProgress;
import com.spawnite.wiki.request.WikiRequest;
import java.io.Console;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code build} and {@code bundle} share. */
abstract class WritingCommand extends WikiCommand {
  @Option(names = "--strict", order = 10, description = "Fails on a warning too.")
  private boolean strict;

  @Option(
      names = "--baseline",
      paramLabel = "OLD",
      order = 11,
      description =
          "Adds a What's new page, against a game's folder, a built site, a wiki.json or a jar.")
  private @Nullable Path baseline;

  @Option(names = "--force", order = 12, description = "Builds even where nothing seems changed.")
  private boolean force;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      order = 20,
      description = "Overrides title in wiki.yml.")
  private @Nullable String title;

  @Option(
      names = "--site-url",
      paramLabel = "URL",
      order = 21,
      description = "Overrides siteUrl in wiki.yml.")
  private @Nullable String siteUrl;

  @Option(
      names = "--source-url",
      paramLabel = "URL",
      order = 22,
      description = "Overrides sourceUrl in wiki.yml.")
  private @Nullable String sourceUrl;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      order = 23,
      description = "The name in the manifest. Default: package.json's, else the title.")
  private @Nullable String name;

  @Option(
      names = "--release",
      paramLabel = "VERSION",
      order = 24,
      description = "The version in the manifest. Default: package.json's.")
  private @Nullable String release;

  /** Runs a build and reports it, ending with the address of what was written. */
  int write(Path folder, Function<WikiRequest, BuildResult> build, String verb, String address) {
    long start = System.nanoTime();
    boolean asBar = isTerminal();
    Consumer<String> show = text -> err().append(text).append(asBar ? "" : "\n").flush();
    TimedProgress progress = new TimedProgress(show, asBar, System::currentTimeMillis);
    WikiRequest request =
        request(folder)
            .strict(strict)
            .force(force)
            .baseline(baseline)
            .title(title)
            .siteUrl(siteUrl)
            .sourceUrl(sourceUrl)
            .name(name)
            .version(release)
            .progress(progress)
            .build();
    BuildResult result = build.apply(request);
    progress.finish();
    report(result.problems(), request);
    if (!result.succeeded()) {
      err().println("Failed with " + Reports.failure(result.problems()) + ".");
      return Main.BAD_INPUT;
    }
    out().println(verb + " " + Reports.summary(result, (System.nanoTime() - start) / 1_000_000));
    out().println(address);
    if (result.filesWritten() > 0) {
      out().flush();
      ClassArchive.update();
    }
    return Main.OK;
  }

  /**
   * From Java 22 on there is a console even where output is piped, and it has a method that tells.
   */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal() {
    Console console = System.console();
    if (console == null || "dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
