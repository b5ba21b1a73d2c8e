package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.base.ProblemException;
import com.spawnite.wiki.internal.pipeline.Folders;
import com.spawnite.wiki.internal.report.Reports;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** What every goal shares: the module's folder, its engines, and reporting. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public abstract class GameMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  /** The folder that holds {@code wiki/}, {@code registries/} and {@code wiki.yml}. */
  @Parameter(defaultValue = "${project.basedir}", required = true)
  private File directory;

  /** The address of a running game's dev server, to read the entries from. */
  @Parameter(property = "spawnite.url")
  private @Nullable URI url;

  /** Skips the goal. */
  @Parameter(property = "spawnite.skip", defaultValue = "false")
  private boolean skip;

  @Inject private ProjectDependenciesResolver dependencies;
  @Inject private RepositorySystem repositories;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipped, as spawnite.skip asks.");
    } else if (needsAWiki() && url == null && !Folders.hasWiki(folder())) {
      String skipped = "Skipped: this module has no wiki/, registries/ or wiki.yml.";
      if (session.getProjects().size() > 1) {
        getLog().info(skipped);
      } else {
        getLog().warn(skipped + " Write wiki/index.md, or run mvn spawnite:init.");
      }
    } else {
      try {
        run();
      } catch (ProblemException e) {
        report(List.of(e.problem()));
        throw failure(List.of(e.problem()));
      } catch (OutOfMemoryError e) {
        throw new MojoFailureException("Out of memory; give Java more, as in MAVEN_OPTS=-Xmx4g");
      }
    }
  }

  /** Does the goal's work. A {@link ProblemException} is reported, and fails the build. */
  abstract void run() throws MojoExecutionException, MojoFailureException;

  /** Tells whether a module that has no wiki is skipped. */
  boolean needsAWiki() {
    return true;
  }

  MavenProject project() {
    return project;
  }

  MavenSession session() {
    return session;
  }

  Path folder() {
    return directory.toPath().toAbsolutePath().normalize();
  }

  /** Starts the request for this module, with the engines among its dependencies. */
  WikiRequest.Builder request() throws MojoExecutionException {
    WikiRequest.Builder request =
        WikiRequest.builder(folder())
            .name(project.getArtifactId())
            .version(project.getVersion())
            .url(url);
    new ModuleDependencies(session, dependencies).addTo(request, project);
    return request;
  }

  /** Returns the path, from the module's folder; or else the jar that Maven coordinates name. */
  Path locate(String pathOrCoordinates) throws MojoFailureException {
    return new ReleaseFinder(repositories, session, project).find(pathOrCoordinates);
  }

  /** Logs the errors and warnings. */
  void report(List<Problem> problems) {
    report(problems, false);
  }

  /**
   * Logs the errors and warnings.
   *
   * @param strict whether warnings fail the build, and so must show under {@code -q} too
   */
  void report(List<Problem> problems, boolean strict) {
    for (Problem problem : problems) {
      for (String line : Reports.line(problem, folder()).split("\n")) {
        if (problem.severity() == Severity.ERROR
            || (strict && problem.severity() == Severity.WARNING)) {
          getLog().error(line);
        } else if (problem.severity() == Severity.WARNING) {
          getLog().warn(line);
        }
      }
    }
  }

  static MojoFailureException failure(List<Problem> problems) {
    return new MojoFailureException("The wiki has " + Reports.failure(problems) + "; see above");
  }
}
