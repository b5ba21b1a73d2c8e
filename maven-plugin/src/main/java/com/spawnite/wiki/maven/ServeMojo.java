package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.pipeline.Folders;
import com.spawnite.wiki.internal.serve.ServeLog;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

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
    ServeLog log = new ServeLog(getLog()::info, this::report);
    try (LiveServer server =
        LiveServer.builder(request().build()).port(port).listener(log::accept).start()) {
      // Also under -q, where the address is all that the user waits for.
      StandardOutput.println(ServeLog.started(server.uri(), port));
      server.awaitClose();
    } catch (IllegalArgumentException e) {
      throw new MojoFailureException("spawnite.port: " + e.getMessage(), e);
    } catch (IOException e) {
      throw ServeLog.failed(e, folder(), "-Dspawnite.port");
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** The goal never returns, so serving an engine would keep Maven from reaching its game. */
  private boolean isAnEngineOfALaterModule() {
    return session().getProjectDependencyGraph().getDownstreamProjects(project(), true).stream()
        .anyMatch(module -> Folders.hasWiki(module.getBasedir().toPath()));
  }
}
