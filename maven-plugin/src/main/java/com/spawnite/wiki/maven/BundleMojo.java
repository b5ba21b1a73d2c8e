package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.Projects;
import com.spawnite.wiki.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.model.Build;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProjectHelper;

/** Puts an engine's wiki into its jar, at {@code dist/wiki/}. */
@Mojo(name = "bundle", defaultPhase = LifecyclePhase.PROCESS_CLASSES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class BundleMojo extends WritingMojo {
  /**
   * Makes a jar of its own, with the classifier {@code wiki}, and leaves the module's jar alone.
   */
  @Parameter(property = "spawnite.attach", defaultValue = "false")
  private boolean attach;

  @Inject private MavenProjectHelper projectHelper;

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    Build build = project().getBuild();
    Path classes = Path.of(build.getOutputDirectory());

    if (attach) {
      // An earlier build without this setting may have left a bundle, which would go stale.
      List<Problem> problems = Projects.deleteBundle(classes);
      if (!problems.isEmpty()) {
        throw log().fail(problems);
      }
      Path jar = Path.of(build.getDirectory(), build.getFinalName() + "-wiki.jar");
      write(Job.Goal.BUNDLE_IN_JAR, jar, jar.toString());
      projectHelper.attachArtifact(project(), "jar", "wiki", jar.toFile());
    } else {
      Path home = Projects.bundleFolder(classes).resolve("index.html");
      write(Job.Goal.BUNDLE_IN_FOLDER, classes, home.toUri().toString());
    }
  }

  @Override
  boolean hasVersions() {
    return false;
  }
}
