package com.spawnite.wiki.gradle;

import com.spawnite.wiki.internal.shell.Job;
import com.spawnite.wiki.internal.shell.Projects;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Registers the tasks, and tells them what the project knows. */
public final class SpawnitePlugin implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    DirectoryProperty build = project.getLayout().getBuildDirectory();
    register(project, "spawniteWiki", Job.Goal.SITE, "Writes the wiki, and prints its address.")
        .configure(
            task ->
                task.getOutputDirectory()
                    .convention(
                        project
                            .getLayout()
                            .getProjectDirectory()
                            .dir(task.getOptions().getting("spawnite.out"))
                            .orElse(build.dir("dist/wiki"))));
    register(project, "spawniteCheck", Job.Goal.CHECK, "Reports problems and page coverage.");
    register(project, "spawniteServe", Job.Goal.SERVE, "Serves the wiki as files are saved.");
    project
        .getTasks()
        .register(
            "spawniteInit", InitTask.class, task -> task.describe("Writes a first wiki.yml."));
    TaskProvider<WikiTask> bundle =
        register(
            project, "spawniteBundle", Job.Goal.BUNDLE_IN_FOLDER, "Puts the wiki into the jar.");
    bundle.configure(task -> task.getOutputDirectory().convention(build.dir("spawnite/bundle")));
    project.getPluginManager().withPlugin("java", java -> addToJar(project, bundle));
  }

  private static TaskProvider<WikiTask> register(
      Project project, String name, Job.Goal goal, String description) {
    return project
        .getTasks()
        .register(
            name,
            WikiTask.class,
            task -> {
              task.describe(description);
              task.getGoal().set(goal);
              task.getOptions()
                  .putAll(project.getProviders().gradlePropertiesPrefixedBy("spawnite."));
              task.getModuleName().convention(project.getName());
              task.getModuleVersion()
                  .convention(project.provider(() -> project.getVersion().toString()));
              task.getSourceRoots().from((Callable<List<File>>) () -> sourceRoots(project));
              task.getReleases().putAll(project.provider(() -> ReleaseJars.of(project, task)));
              project.getPluginManager().withPlugin("java", java -> addClasses(project, task));
            });
  }

  /** A parent's source is that of all its projects. */
  private static List<File> sourceRoots(Project project) {
    return project.getAllprojects().stream()
        .map(part -> part.getExtensions().findByType(SourceSetContainer.class))
        .filter(Objects::nonNull)
        .flatMap(sets -> Stream.ofNullable(sets.findByName("main")))
        .flatMap(main -> main.getJava().getSrcDirs().stream())
        .toList();
  }

  private static void addClasses(Project project, WikiTask task) {
    JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
    SourceSet main = java.getSourceSets().getByName("main");
    SourceSet test = java.getSourceSets().getByName("test");
    Callable<Object> testKinds =
        () ->
            test.getResources().getSrcDirs().stream()
                    .map(File::toPath)
                    .anyMatch(Projects::declaresKinds)
                ? test.getRuntimeClasspath()
                : List.of();
    task.getClasspath().from(main.getRuntimeClasspath(), main.getCompileClasspath(), testKinds);
    task.getLauncher()
        .convention(
            project
                .getExtensions()
                .getByType(JavaToolchainService.class)
                .launcherFor(java.getToolchain()));
  }

  /** An engine's jar always holds its manual. A game's holds its wiki only if the task is run. */
  private static void addToJar(Project project, TaskProvider<WikiTask> bundle) {
    TaskProvider<Jar> jar = project.getTasks().named("jar", Jar.class);
    bundle.configure(task -> task.finalizedBy(jar));
    jar.configure(
        task -> {
          Path folder = bundle.get().folder();
          task.dependsOn(Projects.isEngine(folder) ? List.of(bundle) : List.of());
        });
    project
        .getGradle()
        .getTaskGraph()
        .whenReady(
            graph -> {
              if (graph.hasTask(bundle.get())) {
                jar.get().from(bundle.get().getOutputDirectory());
              }
            });
  }
}
