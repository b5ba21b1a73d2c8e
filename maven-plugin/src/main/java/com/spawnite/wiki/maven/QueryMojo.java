package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.Job;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Prints the wiki as JSON, which is all that {@code mvn -B -q} leaves on standard output. */
@Mojo(name = "query", threadSafe = true)
public final class QueryMojo extends GameMojo {
  /** Keeps the entries whose name, kind or description contains this, in any case. */
  @Parameter(property = "spawnite.query")
  private @Nullable String query;

  /** Keeps one kind. */
  @Parameter(property = "spawnite.kind")
  private @Nullable String kind;

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    Map<String, String> options = new HashMap<>();
    options.put("query", query);
    options.put("kind", kind);
    options.values().removeIf(Objects::isNull);
    perform(new Job(Job.Goal.QUERY, options, request().build()));
  }

  @Override
  boolean hasVersions() {
    return false;
  }
}
