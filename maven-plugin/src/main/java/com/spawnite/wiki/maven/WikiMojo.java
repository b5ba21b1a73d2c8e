package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Writes the game's site, with the manuals of the engines that it depends on, and prints its
 * address.
 */
@Mojo(name = "wiki", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class WikiMojo extends WritingMojo {
  /** Where the site goes. */
  @Parameter(
      property = "spawnite.out",
      defaultValue = "${project.build.directory}/dist/wiki",
      required = true)
  private File outputDirectory;

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    Path output = outputDirectory.toPath().toAbsolutePath().normalize();
    write(Job.Goal.SITE, output, output.resolve("index.html").toUri().toString());
  }
}
