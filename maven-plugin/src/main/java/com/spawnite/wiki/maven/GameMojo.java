package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.shell.ForkedBuild;
import com.spawnite.wiki.internal.shell.GoalLog;
import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.JobRunner;
import com.spawnite.wiki.internal.shell.Projects;
import com.spawnite.wiki.request.WikiRequest;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** What every goal shares: the module's folder, its engines, and reporting. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public abstract class GameMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  /** The folder that holds {@code wiki/}, {@code registries/} and {@code wiki.yml}. */
  @Parameter(defaultValue = "${project.basedir}", required = true)
  private File directory;

  /** The address of a running game's dev server, to read the entries from. */
  @Parameter(property = "spawnite.url")
  private @Nullable URI url;

  /** Overrides {@code audience} in {@code wiki.yml}: {@code players} or {@code developers}. */
  @Parameter(property = "spawnite.audience")
  private @Nullable String audience;

  /** Reads the wiki in this language alone, such as {@code de} or {@code pt-BR}. */
  @Parameter(property = "spawnite.lang")
  private @Nullable String lang;

  /** Skips the goal. */
  @Parameter(property = "spawnite.skip", defaultValue = "false")
  private boolean skip;

  @Inject private ProjectDependenciesResolver dependencies;
  @Inject private RepositorySystem repositories;
  @Inject private ToolchainManager toolchains;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipped, as spawnite.skip asks.");
    } else if (needsAWiki() && url == null && !Projects.hasWiki(folder())) {
      String skipped = "Skipped: this module has no wiki/, registries/ or wiki.yml.";
      if (session.getProjects().size() > 1) {
        getLog().info(skipped);
      } else {
        getLog().warn(skipped + " Write wiki/index.md, or run mvn spawnite:init.");
      }
    } else {
      try {
        run();
      } catch (GoalLog.Failure e) {
        throw new MojoFailureException(e.getMessage());
      } catch (OutOfMemoryError e) {
        throw new MojoFailureException("Out of memory; give Java more, as in MAVEN_OPTS=-Xmx4g");
      }
    }
  }

  /** Does the goal's work. A {@link GoalLog.Failure} fails the build. */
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
            .audience(audience)
            .lang(lang)
            .name(project.getArtifactId())
            .version(project.getVersion())
            .url(url);
    // Before the tests are compiled, their classes would be those of an earlier build.
    boolean withTests =
        !"process-classes".equals(execution.getLifecyclePhase())
            && Projects.declaresKinds(Path.of(project.getBuild().getTestOutputDirectory()));
    new ModuleDependencies(new Reactor(session), dependencies)
        .addTo(request, project, folder(), withTests);
    for (Map.Entry<String, String> version :
        (hasVersions() ? Projects.releasesOf(folder()) : Map.<String, String>of()).entrySet()) {
      try {
        request.release(version.getValue(), locate(version.getValue()));
      } catch (MojoFailureException e) {
        throw new GoalLog.Failure(
            "The version "
                + version.getKey()
                + " in wiki.yml cannot be resolved. "
                + e.getMessage());
      }
    }
    return request;
  }

  /** Tells whether the goal opens the old versions. */
  boolean hasVersions() {
    return true;
  }

  /** Returns the path, from the module's folder; or else the jar that Maven coordinates name. */
  Path locate(String pathOrCoordinates) throws MojoFailureException {
    return new ReleaseFinder(repositories, session, project).find(pathOrCoordinates);
  }

  /** Returns the home of the toolchain that the request's Java kinds need, if they need one. */
  @Nullable Path toolchainFor(WikiRequest request) {
    Path home = new Toolchains(toolchains, session, project).newerJava();
    return home != null && Projects.hasJavaKinds(request) ? home : null;
  }

  /** Runs a job in Maven's JVM, unless its Java kinds need the module's toolchain or its folder. */
  void perform(Job job) {
    WikiRequest request = job.request();
    boolean isElsewhere = !folder().equals(Path.of("").toAbsolutePath());
    boolean needsFolder = isElsewhere && Projects.hasJavaKinds(request) && runsAnywhere(request);
    perform(job, needsFolder || toolchainFor(request) != null);
  }

  /** Runs a job in a JVM of its own, or in Maven's. */
  void perform(Job job, boolean fork) {
    if (fork) {
      Path toolchain = toolchainFor(job.request());
      Path java = toolchain != null ? toolchain : Path.of(System.getProperty("java.home"));
      new ForkedBuild(java, log()).perform(job);
    } else {
      new JobRunner(job, log()).run();
    }
  }

  static boolean runsAnywhere(WikiRequest request) {
    return ForkedBuild.runsAnywhere(
        request, () -> ManagementFactory.getRuntimeMXBean().getInputArguments());
  }

  GoalLog log() {
    return new GoalLog((level, text) -> print(getLog(), level, text), folder());
  }

  private static void print(Log log, GoalLog.Level level, String text) {
    switch (level) {
      case UNCHANGED -> {}
      case DEBUG -> log.debug(text);
      case INFO -> log.info(text);
      case WARNING -> log.warn(text);
      case ERROR -> log.error(text);
      case RESULT -> {
        // Scripts read a result, so it bypasses Maven's log and is UTF-8 in any locale.
        System.out.writeBytes((text + "\n").getBytes(UTF_8));
        System.out.flush();
      }
    }
  }
}
