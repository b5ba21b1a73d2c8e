package com.spawnite.wiki.cli;

import com.spawnite.wiki.internal.shell.ServeLog;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the site, and updates it as files are saved.")
final class ServeCommand extends GameCommand {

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
    try (LiveServer server = LiveServer.builder(request).port(port).listener(log).start()) {
      say(out(), ServeLog.started(server.uri(), port));
      server.awaitClose();
      return Main.OK;
    } catch (IllegalArgumentException e) {
      say(err(), "spawnite-wiki: --port: " + e.getMessage());
      return Main.WRONG_CALL;
    } catch (IOException e) {
      err().println(ServeLog.failed(e, request.folder(), "--port"));
      return Main.BAD_INPUT;
    }
  }

  private static void say(PrintWriter to, String line) {
    to.println(line);
    to.flush();
  }
}
