package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Projects;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;

/** Finds another version of a wiki, by its path or by its Maven coordinates. */
record ReleaseFinder(RepositorySystem repositories, MavenSession session, MavenProject project) {
  /** If coordinates name a jar that has no wiki, this returns its attached wiki jar. */
  Path find(String pathOrCoordinates) throws MojoFailureException {
    if (!Projects.isCoordinates(pathOrCoordinates)) {
      return project.getBasedir().toPath().resolve(pathOrCoordinates);
    }
    Artifact named = new DefaultArtifact(pathOrCoordinates);
    Path jar = null;
    String failure = "";
    try {
      jar = resolve(named);
    } catch (ArtifactResolutionException e) {
      failure = String.valueOf(e.getMessage());
    }
    if (jar != null && Projects.hasBundle(jar)) {
      return jar;
    }
    try {
      return resolve(
          new DefaultArtifact(
              named.getGroupId(), named.getArtifactId(), "wiki", "jar", named.getVersion()));
    } catch (ArtifactResolutionException noneAttached) {
      if (jar == null) {
        throw new MojoFailureException("Cannot find " + pathOrCoordinates + ": " + failure);
      }
      return jar;
    }
  }

  private Path resolve(Artifact artifact) throws ArtifactResolutionException {
    ArtifactRequest request =
        new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), null);
    ArtifactResult found = repositories.resolveArtifact(session.getRepositorySession(), request);
    return found.getArtifact().getFile().toPath();
  }
}
