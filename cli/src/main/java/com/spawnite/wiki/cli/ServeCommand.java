package com.spawnite.wiki.cli;

import com.spawnite.wiki.internal.serve.ServeLog;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serve", description = "Serves the site, and updates it as files are saved.")
final class ServeCommand extends WikiCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description = "The game's folder. Default: this one.")
  private Path game = Path.of("");

  @Option(
      names = "--port",
      paramLabel = "N",
      order = 1,
      description = "The port to try first; 0 takes any. Default: ${DEFAULT-VALUE}.")
  private int port = LiveServer.DEFAULT_PORT;

  @Override
  public Integer call() throws InterruptedException {
    WikiRequest request = request(game).build();
    ServeLog log = new ServeLog(line -> say(err(), line), problems -> report(problems, request));
    try (LiveServer server = LiveServer.builder(request).port(port).listener(log::accept).start()) {
      say(out(), ServeLog.started(server.uri(), port));
      server.awaitClose();
      return 0;
    } catch (IllegalArgumentException e) {
      say(err(), "spawnite-wiki: --port: " + e.getMessage());
      return Main.WRONG_CALL;
    } catch (IOException e) {
      throw ServeLog.failed(e, request.folder(), "--port");
    }
  }

  private static void say(PrintWriter to, String line) {
    to.println(line);
    to.flush();
  }
}
