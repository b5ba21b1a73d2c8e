package com.spawnite.wiki.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.shell.Reports;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code spawnite-wiki} command. */
@Command(
    name = "spawnite-wiki",
    description = "Turns a game's registries and Markdown into a linked, searchable, offline wiki.",
    version = "spawnite-wiki " + Reports.VERSION,
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100)
public final class Main {
  static final int OK = 0;
  static final int BAD_INPUT = 1;
  static final int WRONG_CALL = 2;

  private Main() {}

  /** Runs a command, and exits with its status. */
  public static void main(String[] args) {
    // The output is UTF-8 in any locale, since scripts read it.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), false, UTF_8);
    // What a game's Java kinds print is no part of a result, nor of the MCP protocol.
    System.setOut(System.err);
    System.exit(run(out, err, args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine root = new CommandLine(new Main());
    Map<String, Supplier<Object>> commands = commands();
    // Reading a command's annotations is slow, so only the one that is called is read.
    if (args.length > 0 && commands.containsKey(args[0]) && !args[0].equals("completion")) {
      commands.keySet().retainAll(List.of(args[0]));
    }
    commands.forEach((name, command) -> root.addSubcommand(name, command.get()));
    root.setOut(out).setErr(err).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    root.setParameterExceptionHandler(
        (wrong, given) -> {
          err.println("spawnite-wiki: " + withoutIndexes(String.valueOf(wrong.getMessage())));
          CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
          err.println(
              "See `" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
          return WRONG_CALL;
        });

    try {
      if (args.length == 0) {
        root.usage(err);
        return WRONG_CALL;
      }
      return root.execute(args);
    } catch (OutOfMemoryError e) {
      err.println("spawnite-wiki: out of memory\n  hint: give Java more, as in JAVA_OPTS=-Xmx4g");
      return BAD_INPUT;
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Picocli counts the arguments from 0, which tells a user nothing. */
  private static String withoutIndexes(String message) {
    return message
        .replaceFirst("^Unmatched (arguments?) \\w+ index \\d+", "Unknown $1")
        .replaceFirst("positional parameter at index \\d+ \\((.*?)\\)", "$1");
  }

  private static Map<String, Supplier<Object>> commands() {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("build", BuildCommand::new);
    commands.put("serve", ServeCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("init", InitCommand::new);
    commands.put("bundle", BundleCommand::new);
    commands.put("query", QueryCommand::new);
    commands.put("map", MapCommand::new);
    commands.put("diff", DiffCommand::new);
    commands.put("mcp", McpCommand::new);
    commands.put("completion", CompletionCommand::new);
    return commands;
  }
}
