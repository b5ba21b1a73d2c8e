package com.spawnite.wiki.cli;

import com.spawnite.wiki.internal.agent.WikiTools;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.request.WikiRequest;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "mcp",
    description = "Serves the wiki to an agent, by MCP on standard input and output.")
final class McpCommand extends WikiCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description = "The game's folder. Default: this one.")
  private Path game = Path.of("");

  @Override
  public Integer call() throws InterruptedException {
    WikiRequest request = request(game).build();
    FolderTree.requireGameFolder(request.folder());
    McpJsonMapper json = McpJsonDefaults.getMapper();
    McpStreams streams = new McpStreams(json, System.in, new FileOutputStream(FileDescriptor.out));
    try (WikiTools tools = new WikiTools(request)) {
      // The transport's own bound on a message would end the session; the JSON parser has one too.
      McpSyncServer server =
          McpServer.sync(
                  new StdioServerTransportProvider(
                      json, streams.input(), streams.output(), Integer.MAX_VALUE))
              // One call at a time, as they came. From several threads, writes would be out of
              // order, and the SDK ends the session when a reply waits 100 ms for another.
              .immediateExecution(true)
              .serverInfo("spawnite-wiki", Product.VERSION)
              .instructions(McpToolList.INSTRUCTIONS)
              .capabilities(ServerCapabilities.builder().tools(false).build())
              .tools(McpToolList.of(tools))
              .build();
      streams.awaitEnd();
      server.closeGracefully();
    }
    return Main.OK;
  }
}
