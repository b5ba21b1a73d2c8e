package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.Map;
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
   * Builds in a JVM of its own, which is faster than Maven's on a cold start. A build runs in
   * Maven's if it has a {@code url}, or if it has Java kinds and Maven's JVM has flags that they
   * may depend on.
   */
  @Parameter(property = "spawnite.fork", defaultValue = "true")
  private boolean fork;

  /** Runs a build and logs it, ending with the address of what was written. */
  void write(Job.Goal goal, Path output, String address)
      throws MojoExecutionException, MojoFailureException {
    String started = String.valueOf(System.currentTimeMillis());
    WikiRequest request =
        request()
            .strict(strict)
            .force(force)
            .baseline(baseline == null ? null : locate(baseline))
            .title(title)
            .siteUrl(siteUrl)
            .sourceUrl(sourceUrl)
            .build();
    Map<String, String> options =
        Map.of("output", output.toUri().toString(), "address", address, "started", started);
    Job job = new Job(goal, options, request);
    perform(job, fork && (toolchainFor(request) != null || runsAnywhere(request)));
  }
}
