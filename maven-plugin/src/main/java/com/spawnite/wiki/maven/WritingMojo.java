package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.report.Outcome;
import com.spawnite.wiki.internal.report.Reports;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What {@code wiki} and {@code bundle} share. */
public abstract class WritingMojo extends GameMojo {
  /** Fails on a warning too. */
  @Parameter(property = "spawnite.strict", defaultValue = "false")
  private boolean strict;

  /** Builds even where no input seems to have changed. */
  @Parameter(property = "spawnite.force", defaultValue = "false")
  private boolean force;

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

  /**
   * Builds in a JVM of its own, which is faster than Maven's on a cold start. A build that has Java
   * kinds or a {@code url} runs in Maven's, unless the kinds need a newer toolchain.
   */
  @Parameter(property = "spawnite.fork", defaultValue = "true")
  private boolean fork;

  /** Runs a build and logs it, ending with the address of what was written. */
  void write(BuildJob.Form form, Path output, String address)
      throws MojoExecutionException, MojoFailureException {
    long start = System.nanoTime();
    WikiRequest request =
        request()
            .strict(strict)
            .force(force)
            .baseline(baseline == null ? null : locate(baseline))
            .title(title)
            .siteUrl(siteUrl)
            .sourceUrl(sourceUrl)
            .build();
    Outcome outcome = outcomeOf(new BuildJob(form, output, request));
    log().report(outcome.problems(), strict);
    if (!outcome.succeeded()) {
      throw new MojoFailureException(GoalLog.failure(outcome.problems()));
    }
    String verb = form == BuildJob.Form.SITE ? "Built " : "Bundled ";
    getLog().info(verb + Reports.summary(outcome, System.nanoTime() - start));
    getLog().info(address);
  }

  private Outcome outcomeOf(BuildJob job) {
    Path toolchain = toolchainFor(job.request());
    if (fork && (toolchain != null || job.runsAnywhere())) {
      Path java = toolchain != null ? toolchain : Path.of(System.getProperty("java.home"));
      Outcome outcome = new ForkedBuild(java, PluginClasspath.find(), getLog()).run(job);
      if (outcome != null) {
        return outcome;
      }
      getLog()
          .info("A JVM of its own gave no result (-X shows why), so the build runs in Maven's.");
    }
    return job.run(getLog()::info);
  }
}
