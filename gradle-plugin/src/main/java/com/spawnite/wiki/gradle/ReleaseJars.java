package com.spawnite.wiki.gradle;

import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.Projects;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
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

  private static Set<File> jar(Project project, String coordinates) {
    // Gradle would put this project in the place of its own earlier version. Gradle 8 does so even
    // without the substitution rules, as long as the project has the version's group.
    Object group = project.getGroup();
    project.setGroup(group + ".current");
    try {
      Configuration alone =
          project
              .getConfigurations()
              .detachedConfiguration(project.getDependencies().create(coordinates + "@jar"));
      alone.getResolutionStrategy().getUseGlobalDependencySubstitutionRules().set(false);
      return alone.getIncoming().artifactView(view -> view.lenient(true)).getFiles().getFiles();
    } finally {
      project.setGroup(group);
    }
  }
}
