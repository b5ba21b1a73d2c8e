package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Prints what changed between two versions, as patch notes. Between two versions of an engine, it
 * leads with what this module's game uses.
 */
@Mojo(name = "diff", threadSafe = true)
public final class DiffMojo extends GameMojo {
  /** The earlier version: a folder, a built site, a wiki.json, a jar, or Maven coordinates. */
  @Parameter(property = "spawnite.old")
  private @Nullable String oldVersion;

  /** The later version, in any of those forms. By default, this module as it is now. */
  @Parameter(property = "spawnite.new")
  private @Nullable String newVersion;

  /** {@code markdown} or {@code json}. */
  @Parameter(property = "spawnite.format", defaultValue = "markdown")
  private String format = "markdown";

  @Override
  boolean needsAWiki() {
    return newVersion == null;
  }

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    if (!format.equals("markdown") && !format.equals("json")) {
      throw new MojoFailureException("spawnite.format is markdown or json, not " + format);
    }
    if (oldVersion == null) {
      throw new MojoFailureException(
          "Name the earlier version with -Dspawnite.old: a folder, a built site, a wiki.json, a jar, or group:artifact:version");
    }
    String before = locate(oldVersion).toUri().toString();
    String after = (newVersion == null ? folder() : locate(newVersion)).toUri().toString();
    Map<String, String> options = Map.of("old", before, "new", after, "format", format);
    perform(new Job(Job.Goal.DIFF, options, request().build()));
  }

  @Override
  boolean hasVersions() {
    return false;
  }
}
