package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.internal.agent.ToolException;
import com.spawnite.wiki.internal.agent.WikiTools;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The six tools as an agent sees them: their descriptions, their arguments and their errors. */
public final class McpTools {
  public static final String INSTRUCTIONS =
      """
      The wiki of this game and the manual of its engine, read from the files as they are now. An \
      entry is one thing that the game has, named kind:name. Start with read_wiki path="index". \
      Use search_wiki for how something works, and read_game_wiki for exact data. To document \
      the game, call check_wiki, then write_wiki_page for each entry that it lists.""";

  private static final String WRITE = "write_wiki_page";
  private static final int LONGEST_ERROR = 8000;
  private static final Map<String, Object> PAGE =
      Map.of("type", "integer", "minimum", 1, "description", "Which page of a long reply, from 1.");
  private static final Map<String, Object> SCOPE =
      Map.of(
          "type", "string",
          "enum", List.of("game", "engine", "reference"),
          "description",
              "Keeps only the game's own, or only the engine's (engine or reference). Both by default.");

  /** One tool. Its schema is the JSON Schema of its arguments. */
  public record Tool(
      String name,
      String description,
      Map<String, Object> schema,
      boolean writes,
      Function<Map<String, Object>, Reply> call) {}

  /** A tool's answer, or its reason for giving none. */
  public record Reply(String text, boolean isError) {}

  private McpTools() {}

  /** Returns the tools for a game, or reports that the request's folder cannot be a game's. */
  public static List<Tool> of(WikiRequest request, Consumer<Problem> report) {
    try {
      FolderTree.requireGameFolder(request.folder());
      return of(new WikiTools(request));
    } catch (ProblemException e) {
      report.accept(e.problem());
      return List.of();
    }
  }

  private static List<Tool> of(WikiTools tools) {
    return List.of(
        tool(
            "read_game_wiki",
            """
            Lists the game's and the engine's entries as JSON, with their properties and links. \
            An entry that has a page has its file in pagePath. Narrow a large game with query or \
            kind. Next: read_wiki for an entry's prose and backlinks, or write_wiki_page where a \
            game's entry has no pagePath.""",
            Map.of(
                "query",
                    text("Text that the name, the kind or the description contains, in any case."),
                "kind", text("Keeps one kind, such as item."),
                "page", PAGE),
            List.of(),
            call -> tools.readGameWiki(call.text("query"), call.text("kind"), call.page())),
        tool(
            WRITE,
            """
            Writes the whole page of one of the game's entries, or with neither kind nor name the \
            game's overview. It replaces the page, so to change one, first call read_wiki with its \
            pagePath. The earlier text is kept under .spawnite/history. Link with [[item:potion]], \
            and quote a property with :value[item:potion]{use.cooldownSeconds} so that it cannot \
            go stale. Replies with the path and the page's problems: fix those and write again.""",
            Map.of(
                "kind", text("The entry's kind, such as item."),
                "name", text("The entry's name as read_game_wiki gives it, such as potion."),
                "markdown",
                    text(
                        "The page's whole text. The site adds the title, the properties and the map.")),
            List.of("markdown"),
            call ->
                tools.writePage(call.text("kind"), call.text("name"), call.required("markdown"))),
        tool(
            "search_wiki",
            """
            Searches the entries and the full text of the game's pages and the engine's manual, \
            ranked as on the site. Give a few keywords rather than a question; kind:item narrows \
            it. best is the top result; a guess matches only with a typo. Next: read_wiki with a \
            result's path.""",
            Map.of(
                "query", text("Keywords, code names, or their beginnings."),
                "scope", SCOPE,
                "page", PAGE),
            List.of("query"),
            call -> tools.search(call.required("query"), call.text("scope"), call.page())),
        tool(
            "read_wiki",
            """
            Reads a page or one section as Markdown. An entry's page has its facts, prose, \
            properties, links, backlinks and map. Given a file under wiki/, it returns that file \
            as written, which is the text to edit for write_wiki_page.""",
            Map.of(
                "path",
                text(
                    "index, item, item:potion, engine/behaviours/stats#the-formula, wiki/item/potion.md, or any path from search_wiki or list_wiki."),
                "page",
                PAGE),
            List.of("path"),
            call -> tools.read(call.required("path"), call.page())),
        tool(
            "list_wiki",
            """
            Lists the written pages with their paths, titles and descriptions: the overview, the \
            guides, the entries' pages and the engine's manual. Next: read_wiki with a path. For \
            every entry, with a page or not, use read_game_wiki.""",
            Map.of("scope", SCOPE, "page", PAGE),
            List.of(),
            call -> tools.list(call.text("scope"), call.page())),
        tool(
            "check_wiki",
            """
            Reports the wiki's problems, each with its file, line and a hint, and the game's \
            entries that have no page. Next: fix the problems, and call write_wiki_page for those \
            entries.""",
            Map.of("page", PAGE),
            List.of(),
            call -> tools.check(call.page())));
  }

  /** The arguments of a call, which the SDK has checked against the tool's schema. */
  private record Call(Map<String, Object> arguments) {
    /** Agents often send an empty string for an argument that they mean to leave out. */
    @Nullable String text(String name) {
      return arguments.get(name) instanceof String text && !text.isEmpty() ? text : null;
    }

    String required(String name) {
      return Objects.requireNonNullElse(text(name), "");
    }

    int page() {
      return arguments.get("page") instanceof Number page ? page.intValue() : 1;
    }
  }

  private static Tool tool(
      String name,
      String description,
      Map<String, Object> arguments,
      List<String> required,
      Function<Call, String> answer) {
    // A misspelt argument is refused: left out silently, it would make write_wiki_page replace the
    // overview.
    Map<String, Object> schema =
        Plain.whole("type", "object", "properties", new TreeMap<>(arguments), "required", required);
    schema.put("additionalProperties", false);
    return new Tool(
        name, description, schema, name.equals(WRITE), given -> reply(answer, new Call(given)));
  }

  /** A refusal is a result and not a protocol error, since only results reach the model. */
  private static Reply reply(Function<Call, String> answer, Call call) {
    String error;
    try {
      return new Reply(answer.apply(call), false);
    } catch (ToolException refusal) {
      error = String.valueOf(refusal.getMessage());
    } catch (ProblemException failure) {
      error = failure.problem().toString();
    } catch (VirtualMachineError | LinkageError fatal) {
      // Left to the SDK, this would end the one thread that reads the calls.
      error = "The call failed: " + fatal;
    }
    return new Reply(Words.cut(error, LONGEST_ERROR), true);
  }

  private static Map<String, Object> text(String description) {
    return Map.of("type", "string", "description", description);
  }
}
