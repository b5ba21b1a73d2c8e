package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.agent.WikiQuery;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.request.WikiRequest;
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
    perform(new Query(query, kind), request().build());
  }

  record Query(@Nullable String text, @Nullable String kind) implements Task {
    @Override
    public @Nullable String run(WikiRequest request, GoalLog log) {
      try (LoadResult loaded = new Loader(request, Loader.Purpose.SITE).load()) {
        Wiki wiki = loaded.wiki();
        if (wiki == null) {
          return log.fail(loaded.problems());
        }
        log.result(Json.pretty(WikiQuery.json(wiki, text, kind)));
        return null;
      }
    }
  }
}
