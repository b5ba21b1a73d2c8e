package com.spawnite.wiki.maven;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Finds the JDK that a module is compiled with. */
record Toolchains(ToolchainManager manager, MavenSession session, MavenProject project) {
  /**
   * Returns the JDK's home if it is newer than Maven's. Maven's JVM can run older classes itself.
   */
  @Nullable Path newerJava() {
    // A goal that is run alone has no build context, so the last step reads the POM.
    return askedForBy("maven-compiler-plugin", "jdkToolchain")
        .or(() -> Optional.ofNullable(manager.getToolchainFromBuildContext("jdk", session)))
        .or(() -> askedForBy("maven-toolchains-plugin", "toolchains", "jdk"))
        .map(toolchain -> toolchain.findTool("java"))
        .map(java -> Path.of(java).getParent())
        .map(Path::getParent)
        .filter(Toolchains::isNewer)
        .orElse(null);
  }

  private Optional<Toolchain> askedForBy(String artifactId, String... path) {
    Plugin plugin = project.getPlugin("org.apache.maven.plugins:" + artifactId);
    if (plugin == null) {
      return Optional.empty();
    }
    return Stream.<ConfigurationContainer>concat(plugin.getExecutions().stream(), Stream.of(plugin))
        .flatMap(container -> matching((Xpp3Dom) container.getConfiguration(), path))
        .findFirst();
  }

  private Stream<Toolchain> matching(@Nullable Xpp3Dom element, String... path) {
    for (String name : path) {
      element = element == null ? null : element.getChild(name);
    }
    if (element == null) {
      return Stream.empty();
    }
    Map<String, String> requirements = new HashMap<>();
    for (Xpp3Dom requirement : element.getChildren()) {
      requirements.put(requirement.getName(), requirement.getValue());
    }
    return manager.getToolchains(session, "jdk", requirements).stream();
  }

  private static boolean isNewer(Path home) {
    Properties release = new Properties();
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      release.load(in);
      String version = release.getProperty("JAVA_VERSION", "").replace("\"", "");
      return Runtime.Version.parse(version).feature() > Runtime.version().feature();
    } catch (IOException | IllegalArgumentException olderThanJava9) {
      return false;
    }
  }
}
