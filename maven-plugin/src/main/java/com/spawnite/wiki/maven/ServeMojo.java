package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.pipeline.Folders;
import com.spawnite.wiki.internal.serve.ServeLog;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Serves the site, and updates it as files are saved, until Maven is stopped. */
@Mojo(name = "serve", threadSafe = true)
public final class ServeMojo extends GameMojo {
  /** The port to try first; 0 takes any. */
  @Parameter(property = "spawnite.port", defaultValue = "4380")
  private int port;

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    if (isAnEngineOfALaterModule()) {
      getLog().info("Skipped: a module that depends on this one is served, with this manual.");
      return;
    }
    perform(new Serve(port), request().build());
  }

  /** The goal never returns, so serving an engine would keep Maven from reaching its game. */
  private boolean isAnEngineOfALaterModule() {
    return session().getProjectDependencyGraph().getDownstreamProjects(project(), true).stream()
        .anyMatch(module -> Folders.hasWiki(module.getBasedir().toPath()));
  }

  record Serve(int port) implements Task {
    @Override
    public @Nullable String run(WikiRequest request, GoalLog log) {
      ServeLog events = new ServeLog(log::info, problems -> log.report(problems, false));
      try (LiveServer server =
          LiveServer.builder(request).port(port).listener(events::accept).start()) {
        // Also under -q, where the address is all that the user waits for.
        log.result(ServeLog.started(server.uri(), port));
        server.awaitClose();
      } catch (IllegalArgumentException e) {
        return "spawnite.port: " + e.getMessage();
      } catch (IOException e) {
        throw ServeLog.failed(e, request.folder(), "-Dspawnite.port");
      } catch (InterruptedException stopped) {
        Thread.currentThread().interrupt();
      }
      return null;
    }
  }
}
