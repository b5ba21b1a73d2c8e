package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Reports problems and page coverage. Writes nothing. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends GameMojo {
  /** Fails on a warning too. */
  @Parameter(property = "spawnite.strict", defaultValue = "false")
  private boolean strict;

  /** {@code text}, or {@code json} on standard output. */
  @Parameter(property = "spawnite.format", defaultValue = "text")
  private String format = "text";

  @Override
  void run() throws MojoExecutionException, MojoFailureException {

    perform(new Job(Job.Goal.CHECK, Map.of("format", format), request().strict(strict).build()));
  }
}
