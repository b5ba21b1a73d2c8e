package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.output.OutputFolder;
import java.nio.file.Path;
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
    Path inClasses = classes.resolve(JarTree.BUNDLE_FOLDER);
    if (attach) {
      // What a build without this setting left would go into the module's jar, ever staler.
      new OutputFolder(inClasses, true, new FileStamps()).clear();
      Path jar = Path.of(build.getDirectory(), build.getFinalName() + "-wiki.jar");
      write(BuildJob.Form.BUNDLE_IN_JAR, jar, jar.toString());
      projectHelper.attachArtifact(project(), "jar", "wiki", jar.toFile());
    } else {
      write(
          BuildJob.Form.BUNDLE_IN_FOLDER,
          classes,
          inClasses.resolve("index.html").toUri().toString());
    }
  }
}
