package com.spawnite.wiki.gradle;

import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.Projects;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.file.FileCollection;

/** Finds the jars of other versions in the project's repositories. */
final class ReleaseJars {
  private ReleaseJars() {}

  /** Returns, for all the coordinates that a task needs, their jar and their attached wiki jar. */
  static Map<String, FileCollection> of(Project project, WikiTask task) {
    // Gradle keeps this answer until a file that was read through it changes.
    for (String name : List.of("wiki.yml", "wiki.yaml")) {
      project
          .getProviders()
          .fileContents(project.getLayout().getProjectDirectory().file(name))
          .getAsBytes()
          .getOrNull();
    }
    boolean hasVersions = task.getGoal().get() != Job.Goal.BUNDLE_IN_FOLDER;
    Stream<String> versions =
        hasVersions ? Projects.releasesOf(task.folder()).values().stream() : Stream.empty();
    return Stream.concat(versions, Stream.ofNullable(task.option("baseline")))
        .filter(Projects::isCoordinates)
        .distinct()
        .collect(
            Collectors.toMap(
                named -> named,
                named -> project.files(jar(project, named), jar(project, named + ":wiki"))));
  }

  private static FileCollection jar(Project project, String coordinates) {
    Configuration alone =
        project
            .getConfigurations()
            .detachedConfiguration(project.getDependencies().create(coordinates + "@jar"));
    // Gradle would put this project in the place of its own earlier version.
    alone.getResolutionStrategy().getUseGlobalDependencySubstitutionRules().set(false);
    return alone
        .getIncoming()
        .artifactView(
            view -> view.lenient(true).componentFilter(ModuleComponentIdentifier.class::isInstance))
        .getFiles();
  }
}
