package com.spawnite.wiki.maven;

import java.io.File;
import java.util.List;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/** The modules of a build, with those that {@code -pl} leaves out and Maven then hides. */
final class Reactor implements WorkspaceReader {
  private final MavenSession session;
  private final List<MavenProject> modules;
  private final WorkspaceRepository repository = new WorkspaceRepository("spawnite-reactor");

  Reactor(MavenSession session) {
    this.session = session;
    List<MavenProject> all = session.getAllProjects();
    modules =
        all == null || all.size() == session.getProjects().size()
            ? session.getProjects()
            : all.stream().filter(module -> !isOnlyInstalled(module)).toList();
  }

  List<MavenProject> modules() {
    return modules;
  }

  @Nullable MavenProject moduleOf(Artifact artifact) {
    return modules.stream()
        .filter(module -> module.getGroupId().equals(artifact.getGroupId()))
        .filter(module -> module.getArtifactId().equals(artifact.getArtifactId()))
        .filter(module -> module.getVersion().equals(artifact.getBaseVersion()))
        .findFirst()
        .orElse(null);
  }

  /** Returns a session in which the POM of every module is found. */
  RepositorySystemSession repositorySession() {
    RepositorySystemSession mavens = session.getRepositorySession();
    return session.getProjects().containsAll(modules)
        ? mavens
        : new DefaultRepositorySystemSession(mavens).setWorkspaceReader(this);
  }

  @Override
  public WorkspaceRepository getRepository() {
    return repository;
  }

  @Override
  public @Nullable File findArtifact(Artifact artifact) {
    MavenProject module = moduleOf(artifact);
    return module != null && artifact.getExtension().equals("pom") ? module.getFile() : null;
  }

  @Override
  public List<String> findVersions(Artifact artifact) {
    return modules.stream()
        .filter(module -> module.equals(moduleOf(artifact.setVersion(module.getVersion()))))
        .map(MavenProject::getVersion)
        .toList();
  }

  /** Tells whether a module is outside this build, and has an installed jar but no class folder. */
  private boolean isOnlyInstalled(MavenProject module) {
    RepositorySystemSession repositories = session.getRepositorySession();
    String jar =
        repositories
            .getLocalRepositoryManager()
            .getPathForLocalArtifact(RepositoryUtils.toArtifact(module.getArtifact()));
    return !session.getProjects().contains(module)
        && new File(module.getBuild().getSourceDirectory()).exists()
        && !new File(module.getBuild().getOutputDirectory()).exists()
        && new File(repositories.getLocalRepository().getBasedir(), jar).exists();
  }
}
