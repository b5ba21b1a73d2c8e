package com.spawnite.wiki.maven;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.internal.report.Reports;
import com.spawnite.wiki.internal.report.TimedProgress;
import com.spawnite.wiki.request.WikiRequest;
import java.util.function.Function;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What {@code wiki} and {@code bundle} share. */
public abstract class WritingMojo extends GameMojo {
  /** Fails on a warning too. */
  @Parameter(property = "spawnite.strict", defaultValue = "false")
  private boolean strict;

  /**
   * An earlier version, for a What's new page: a game's folder, a built site, a {@code wiki.json},
   * a jar, or Maven coordinates.
   */
  @Parameter(property = "spawnite.baseline")
  private @Nullable String baseline;

  /** Overrides {@code title} in {@code wiki.yml}. */
  @Parameter(property = "spawnite.title")
  private @Nullable String title;

  /** Overrides {@code siteUrl} in {@code wiki.yml}. */
  @Parameter(property = "spawnite.siteUrl")
  private @Nullable String siteUrl;

  /** Overrides {@code sourceUrl} in {@code wiki.yml}. */
  @Parameter(property = "spawnite.sourceUrl")
  private @Nullable String sourceUrl;

  /** Runs a build and logs it, ending with the address of what was written. */
  void write(Function<WikiRequest, BuildResult> build, String verb, String address)
      throws MojoExecutionException, MojoFailureException {
    long start = System.nanoTime();
    BuildResult result =
        build.apply(
            request()
                .strict(strict)
                .baseline(baseline == null ? null : locate(baseline))
                .title(title)
                .siteUrl(siteUrl)
                .sourceUrl(sourceUrl)
                .progress(new TimedProgress(getLog()::info, false, System::currentTimeMillis))
                .build());
    report(result.problems(), strict);
    if (!result.succeeded()) {
      throw failure(result.problems());
    }
    getLog().info(verb + " " + Reports.summary(result, System.nanoTime() - start));
    getLog().info(address);
  }
}
