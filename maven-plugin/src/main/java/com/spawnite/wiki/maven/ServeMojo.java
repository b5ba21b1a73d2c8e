package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.Projects;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Serves the site, and updates it as files are saved, until Maven is stopped. */
@Mojo(name = "serve", threadSafe = true)
public final class ServeMojo extends GameMojo {
  /** The port to try first; 0 takes any. */
  @Parameter(property = "spawnite.port", defaultValue = "4380")
  private int port;

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    if (isAnEngineOfALaterModule()) {
      getLog().info("Skipped: a module that depends on this one is served, with this manual.");
      return;
    }
    perform(new Job(Job.Goal.SERVE, Map.of("port", String.valueOf(port)), request().build()));
  }

  /** The goal never returns, so serving an engine would keep Maven from reaching its game. */
  private boolean isAnEngineOfALaterModule() {
    return session().getProjectDependencyGraph().getDownstreamProjects(project(), true).stream()
        .anyMatch(module -> Projects.hasWiki(module.getBasedir().toPath()));
  }
}
