package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Projects;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.DependencyNode;
import org.jspecify.annotations.Nullable;

/**
 * Finds a module's engines and its class path. Modules of the same reactor are never resolved, so a
 * goal works on a tree where nothing has been built yet.
 */
record ModuleDependencies(Reactor reactor, ProjectDependenciesResolver resolver) {
  private static final String PLUGIN = "com.spawnite:spawnite-maven-plugin";
  private static final Set<String> JAR_TYPES = Set.of("jar", "zip");

  /**
   * Adds a module's class path, its source roots and its engines.
   *
   * @param withTests whether its tests' classes and dependencies are wanted too
   */
  void addTo(WikiRequest.Builder request, MavenProject project, Path folder, boolean withTests)
      throws MojoExecutionException {
    List<Artifact> artifacts = artifactsOf(project, false);
    Set<Path> classpath = new LinkedHashSet<>(classpath(project, artifacts));
    if (withTests) {
      classpath.add(Path.of(project.getBuild().getTestOutputDirectory()));
      classpath.addAll(classpath(project, artifactsOf(project, true)));
    }
    request.classpath(List.copyOf(classpath)).sourceRoots(folder, sourceRoots(project));
    addEngines(request, artifacts, new HashSet<>());
  }

  /** An aggregator's source is that of all its modules. */
  private static List<Path> sourceRoots(MavenProject project) {
    return Stream.concat(
            Stream.of(project),
            Stream.ofNullable(project.getCollectedProjects()).flatMap(List::stream))
        .flatMap(module -> module.getCompileSourceRoots().stream())
        .map(Path::of)
        .toList();
  }

  /** Adds each engine after those that it depends on. */
  private void addEngines(
      WikiRequest.Builder request, List<Artifact> artifacts, Set<MavenProject> seen)
      throws MojoExecutionException {
    List<MavenProject> used = artifacts.stream().map(reactor::moduleOf).toList();
    for (MavenProject module : reactor.modules()) {
      PluginExecution bundling = bundlingOf(module);
      if (bundling == null || !used.contains(module) || !seen.add(module)) {
        continue;
      }
      Path folder = folderOf(module, bundling);
      if (Projects.hasWiki(folder)) {
        List<Artifact> own = artifactsOf(module, false);
        List<Artifact> shared =
            own.stream().filter(artifact -> used.contains(reactor.moduleOf(artifact))).toList();
        addEngines(request, shared, seen);
        request
            .sourceRoots(folder, sourceRoots(module))
            .engine(folder, module.getArtifactId(), module.getVersion(), classpath(module, own));
      }
    }
  }

  private List<Path> classpath(MavenProject project, List<Artifact> artifacts) {
    Set<Path> paths =
        new LinkedHashSet<>(List.of(Path.of(project.getBuild().getOutputDirectory())));
    for (Artifact artifact : artifacts) {
      MavenProject module = reactor.moduleOf(artifact);
      if (module != null) {
        paths.add(Path.of(module.getBuild().getOutputDirectory()));
      } else if (artifact.getFile() != null && JAR_TYPES.contains(artifact.getExtension())) {
        paths.add(artifact.getFile().toPath());
      }
    }
    return List.copyOf(paths);
  }

  private List<Artifact> artifactsOf(MavenProject project, boolean withTests)
      throws MojoExecutionException {
    Predicate<DependencyNode> isWanted =
        node ->
            node.getDependency() != null
                && (withTests || !node.getDependency().getScope().equals("test"));
    DefaultDependencyResolutionRequest request =
        new DefaultDependencyResolutionRequest(project, reactor.repositorySession());
    request.setResolutionFilter(
        (node, parents) -> isWanted.test(node) && reactor.moduleOf(node.getArtifact()) == null);
    try {
      List<Artifact> artifacts = new ArrayList<>();
      collect(resolver.resolve(request).getDependencyGraph(), isWanted, artifacts);
      return artifacts;
    } catch (DependencyResolutionException e) {
      throw new MojoExecutionException(e.getMessage(), e);
    }
  }

  private static void collect(
      DependencyNode node, Predicate<DependencyNode> isWanted, List<Artifact> artifacts) {
    for (DependencyNode child : node.getChildren()) {
      if (isWanted.test(child)) {
        artifacts.add(child.getArtifact());
      }
      collect(child, isWanted, artifacts);
    }
  }

  private static @Nullable PluginExecution bundlingOf(MavenProject module) {
    Plugin plugin = module.getPlugin(PLUGIN);
    return plugin == null
        ? null
        : plugin.getExecutions().stream()
            .filter(execution -> execution.getGoals().contains("bundle"))
            .findFirst()
            .orElse(null);
  }

  private static Path folderOf(MavenProject module, PluginExecution bundling) {
    Xpp3Dom directory =
        bundling.getConfiguration() instanceof Xpp3Dom configuration
            ? configuration.getChild("directory")
            : null;
    String folder = directory == null || directory.getValue() == null ? "" : directory.getValue();
    return module.getBasedir().toPath().resolve(folder);
  }
}
