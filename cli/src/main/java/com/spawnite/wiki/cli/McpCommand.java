package com.spawnite.wiki.cli;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.shell.McpTools;
import com.spawnite.wiki.internal.shell.Reports;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "mcp",
    description = "Serves the wiki to an agent, by MCP on standard input and output.")
final class McpCommand extends GameCommand {

  @Override
  public Integer call() throws InterruptedException {
    List<McpTools.Tool> tools = McpTools.of(request(game).build(), err()::println);
    if (tools.isEmpty()) {
      return Main.BAD_INPUT;
    }
    McpJsonMapper json = McpJsonDefaults.getMapper();
    McpStreams streams = new McpStreams(json, System.in, new FileOutputStream(FileDescriptor.out));

    // The transport's own bound on a message would end the session; the JSON parser has one too.
    McpSyncServer server =
        McpServer.sync(
                new StdioServerTransportProvider(
                    json, streams.input(), streams.output(), Integer.MAX_VALUE))
            // One call at a time, as they came. From several threads, writes would be out of
            // order, and the SDK ends the session when a reply waits 100 ms for another.
            .immediateExecution(true)
            .serverInfo("spawnite-wiki", Reports.VERSION)
            .instructions(McpTools.INSTRUCTIONS)
            .capabilities(ServerCapabilities.builder().tools(false).build())
            .tools(tools.stream().map(McpCommand::specification).toList())
            .build();
    streams.awaitEnd();
    server.closeGracefully();
    return Main.OK;
  }

  private static SyncToolSpecification specification(McpTools.Tool tool) {
    ToolAnnotations hints =
        ToolAnnotations.builder()
            .readOnlyHint(!tool.writes())
            .destructiveHint(tool.writes())
            .idempotentHint(true)
            .openWorldHint(false)
            .build();
    Tool.Builder described =
        Tool.builder(tool.name(), tool.schema()).description(tool.description());
    return new SyncToolSpecification(
        described.annotations(hints).build(), (exchange, request) -> call(tool, request));
  }

  private static CallToolResult call(McpTools.Tool tool, CallToolRequest request) {
    McpTools.Reply reply = tool.call().apply(requireNonNullElse(request.arguments(), Map.of()));
    return CallToolResult.builder().addTextContent(reply.text()).isError(reply.isError()).build();
  }
}
