package com.spawnite.wiki.gradle;

import com.spawnite.wiki.internal.shell.ForkedBuild;
import com.spawnite.wiki.internal.shell.GoalLog;
import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.JobRunner;
import com.spawnite.wiki.internal.shell.Projects;
import com.spawnite.wiki.request.WikiRequest;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gradle.api.Project;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.jvm.toolchain.JavaInstallationMetadata;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.jspecify.annotations.Nullable;

/** Builds, bundles, checks or serves a project's wiki. */
public abstract class WikiTask extends FolderTask {
  @Internal
  abstract Property<Job.Goal> getGoal();

  /** The Gradle properties that start with {@code spawnite.}, named as the Maven plugin's are. */
  @Internal
  public abstract MapProperty<String, String> getOptions();

  @Internal
  public abstract Property<String> getModuleName();

  @Internal
  public abstract Property<String> getModuleVersion();

  /** Where engines, Java kinds and the types that the source names are looked for. */
  @InputFiles
  public abstract ConfigurableFileCollection getClasspath();

  @Internal
  public abstract ConfigurableFileCollection getSourceRoots();

  /** The jars that each of the old versions' coordinates may stand for. */
  @Internal
  abstract MapProperty<String, FileCollection> getReleases();

  /** The Java that the project is compiled for. */
  @Internal
  public abstract Property<JavaLauncher> getLauncher();

  @Optional
  @OutputDirectory
  public abstract DirectoryProperty getOutputDirectory();

  @Override
  void run(GoalLog log) {
    Job.Goal goal = getGoal().get();
    Map<String, String> options = new HashMap<>(Map.of("format", "text", "port", "4380"));
    options.replaceAll(
        (name, otherwise) -> getOptions().getting("spawnite." + name).getOrElse(otherwise));
    options.put("started", String.valueOf(System.currentTimeMillis()));
    if (getOutputDirectory().isPresent()) {
      Path output = getOutputDirectory().get().getAsFile().toPath();
      Path site = goal == Job.Goal.SITE ? output : Projects.bundleFolder(output);
      options.put("output", output.toUri().toString());
      options.put("address", site.resolve("index.html").toUri().toString());
    }
    Job job = new Job(goal, options, request());
    if (Projects.hasJavaKinds(job.request())) {
      // A game's own code needs its folder and its Java, and must leave nothing in the daemon.
      new ForkedBuild(javaHome(), log).perform(job);
    } else {
      new JobRunner(job, log).run();
    }
  }

  private WikiRequest request() {
    String version = getModuleVersion().get();
    String url = option("url");
    String baseline = option("baseline");
    WikiRequest.Builder request =
        WikiRequest.builder(folder())
            .name(getModuleName().get())
            .version(version.equals(Project.DEFAULT_VERSION) ? null : version)
            .classpath(paths(getClasspath()))
            .url(url == null ? null : URI.create(url))
            .audience(option("audience"))
            .lang(option("lang"))
            .title(option("title"))
            .siteUrl(option("siteUrl"))
            .sourceUrl(option("sourceUrl"))
            .strict(isOn("strict"))
            .force(isOn("force"))
            .baseline(baseline == null ? null : locate(baseline));
    if (!getSourceRoots().isEmpty()) {
      request.sourceRoots(folder(), paths(getSourceRoots()));
    }
    getReleases().get().keySet().forEach(named -> request.release(named, locate(named)));
    return request.build();
  }

  /** If coordinates name a jar that has no wiki, this returns its attached wiki jar. */
  private Path locate(String pathOrCoordinates) {
    FileCollection found = getReleases().get().get(pathOrCoordinates);
    if (found == null) {
      return folder().resolve(pathOrCoordinates);
    }
    List<Path> jars = paths(found);
    if (jars.isEmpty()) {
      throw new GoalLog.Failure(
          "The version " + pathOrCoordinates + " is in none of the project's repositories");
    }
    return jars.stream().filter(Projects::hasBundle).findFirst().orElse(jars.get(0));
  }

  private Path javaHome() {
    JavaInstallationMetadata java = getLauncher().map(JavaLauncher::getMetadata).getOrNull();
    return java != null && java.getLanguageVersion().asInt() > Runtime.version().feature()
        ? java.getInstallationPath().getAsFile().toPath()
        : Path.of(System.getProperty("java.home"));
  }

  @Nullable String option(String name) {
    return getOptions().get().get("spawnite." + name);
  }

  private boolean isOn(String name) {
    return option(name) != null && !"false".equals(option(name));
  }

  private static List<Path> paths(FileCollection files) {
    return files.getFiles().stream().map(File::toPath).toList();
  }
}
