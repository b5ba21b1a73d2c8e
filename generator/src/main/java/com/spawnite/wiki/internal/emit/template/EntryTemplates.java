package com.spawnite.wiki.internal.emit.template;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.emit.html.frame.MessageFunctions;
import com.spawnite.wiki.internal.emit.html.frame.Slots;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import io.pebbletemplates.pebble.PebbleEngine;
import io.pebbletemplates.pebble.error.PebbleException;
import io.pebbletemplates.pebble.extension.core.DisallowExtensionCustomizerBuilder;
import io.pebbletemplates.pebble.extension.escaper.SafeString;
import io.pebbletemplates.pebble.loader.MemoryLoader;
import io.pebbletemplates.pebble.node.ForNode;
import io.pebbletemplates.pebble.template.PebbleTemplate;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the body of each entry's page from its kind's template, which is Markdown with Pebble. */
public final class EntryTemplates {
  private static final int LONGEST_OUTPUT = 1 << 20;

  /**
   * Stands for the written page. Printed values have no control characters, so none can hold it.
   */
  private static final String PAGE = "\u0001";

  private static final String HINT =
      "a template reads entry, properties, links, backlinks and page, as in {{ properties.price }} or {% for link in links.needs %}";

  private final Wiki whole;
  private final Problems problems;
  private final PageParser parser = new PageParser();

  /** A template mostly prints the same text for both editions, so that text is parsed once. */
  private final Map<PageParser.Input, Page> parsed = new ConcurrentHashMap<>();

  private final List<Template> templates = new ArrayList<>();

  /** An entry's properties are converted once, however many neighbours read them. */
  private final Map<EntryNode, Object> properties = new ConcurrentHashMap<>();

  /**
   * One kind's template. It stands in a file of its own, or else at a place in {@code wiki.yml}.
   */
  private record Template(
      String kind, SourcePath file, @Nullable Place inSettings, PebbleTemplate compiled) {}

  /** Compiles the templates of a wiki from which nothing was left out, and reports faulty ones. */
  public EntryTemplates(Wiki whole, Problems problems) {
    this.whole = whole;
    this.problems = problems;
    for (KindNode kind : whole.kinds()) {
      String template = kind.style().template();
      try {
        if (template != null) {
          templates.add(compile(kind, template));
        }
      } catch (ProblemException e) {
        problems.add(e.problem());
      }
    }
  }

  /** Runs the templates on the entries of the whole wiki, or of an edition of it. */
  public void apply(GraphBuilder graph) {
    for (Template template : templates) {
      KindNode kind = graph.wiki().kind(template.kind());
      Map<EntryNode, List<Page>> made = new ConcurrentHashMap<>();
      List<EntryNode> entries = kind == null ? List.of() : kind.entries();
      Map<EntryNode, Problem> failures = new ConcurrentHashMap<>();
      Parallel.forEach(
          entries,
          entry -> {
            try {
              made.put(entry, run(template, entry));
            } catch (IOException | RuntimeException e) {
              failures.put(
                  entry,
                  failure(template.file(), template.inSettings(), "fails on " + entry.id(), e));
            }
          });
      entries.stream()
          .map(failures::get)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(problems::add);
      graph.addTemplated(template.file(), made);
    }
  }

  private Template compile(KindNode kind, String written) {
    FileTree files = whole.primary().files();
    boolean isText = written.contains("\n") || written.contains("{");
    SourcePath file = isText ? SettingsReader.file(files) : SourcePath.ROOT.resolve(written);
    if (file == null || (!isText && !files.isFile(file))) {
      throw new ProblemException(
          Code.INVALID_TEMPLATE,
          kind.style().place(),
          "the template " + written + " is not there",
          "give its path from the game's folder");
    }
    Place inSettings = isText ? kind.style().place() : null;
    MemoryLoader loader = new MemoryLoader();
    loader.addTemplate(kind.name(), isText ? written : TextDecoder.decode(files.read(file)));
    try {
      return new Template(kind.name(), file, inSettings, engine(loader).getTemplate(kind.name()));
    } catch (PebbleException e) {
      throw new ProblemException(failure(file, inSettings, "is not valid", e));
    }
  }

  /** A preset brings other people's templates, so they can call no Java and loop only over data. */
  private PebbleEngine engine(MemoryLoader loader) {
    return new PebbleEngine.Builder()
        .loader(loader)
        .newLineTrimming(false)
        .defaultLocale(
            whole.language().isEnglish()
                ? Locale.ROOT
                : Locale.forLanguageTag(whole.language().tag()))
        .extension(new MessageFunctions(whole.messages()))
        .maxRenderedSize(LONGEST_OUTPUT)
        .methodAccessValidator(
            (object, method) ->
                object instanceof ForNode.LoopVariables
                    && method.getDeclaringClass() == ForNode.LoopVariables.class)
        .addEscapingStrategy("markdown", MarkdownText::escape)
        .defaultEscapingStrategy("markdown")
        .registerExtensionCustomizer(
            new DisallowExtensionCustomizerBuilder()
                .disallowedTokenParserTags(
                    List.of(
                        "macro",
                        "include",
                        "import",
                        "from",
                        "extends",
                        "embed",
                        "block",
                        "parallel",
                        "cache"))
                .disallowedFunctionKeys(List.of("range"))
                .disallowedBinaryOperatorSymbols(List.of(".."))
                .build())
        .build();
  }

  private List<Page> run(Template template, EntryNode entry) throws IOException {
    Map<String, Object> own = describe(entry);
    Map<String, Object> variables = new HashMap<>(own);
    variables.put("entry", own);
    variables.put("links", byRelation(entry.links()));
    variables.put("backlinks", byRelation(entry.allBacklinks()));
    variables.put("page", new SafeString(PAGE));
    StringWriter out = new StringWriter();
    template.compiled().evaluate(out, variables);
    List<Page> parts = new ArrayList<>();
    for (String part : out.toString().split(PAGE, 2)) {
      String label = whole.primary().files().label(template.file());
      // The empty line keeps a part that starts with a rule from being read as front matter.
      Page page =
          parsed.computeIfAbsent(
              new PageParser.Input(
                  label,
                  "\n" + part.replace(PAGE, ""),
                  false,
                  false,
                  whole.settings().limits(),
                  whole.messages()),
              parser::parse);
      page.problems()
          .forEach(
              problem ->
                  problems.add(
                      new Problem(
                          problem.code(),
                          problem.severity(),
                          Objects.requireNonNullElse(template.inSettings(), Place.of(label)),
                          problem.message(),
                          problem.hint())));
      parts.add(page);
    }
    return parts;
  }

  /** A template reads every property, since its author decides what it prints. */
  private Map<String, Object> describe(EntryNode entry) {
    EntryNode unfiltered = Objects.requireNonNullElse(whole.entry(entry.id()), entry);
    return Map.of(
        "id", entry.id().toString(),
        "kind", entry.kind().name(),
        "name", entry.name(),
        "title", entry.title(),
        "description", Objects.requireNonNullElse(entry.description(), ""),
        "properties",
            properties.computeIfAbsent(
                unfiltered, key -> requireNonNull(Slots.withDecimals(key.properties()))));
  }

  private Map<String, List<Object>> byRelation(List<Edge> edges) {
    Map<String, List<Object>> byWord = new LinkedHashMap<>();
    for (Edge edge : edges) {
      Map<String, @Nullable Object> link = new HashMap<>(describe(edge.node()));
      link.put("values", Slots.withDecimals(edge.values()));
      link.put("amount", Slots.withDecimals(edge.values().get("amount")));
      byWord
          .computeIfAbsent(Objects.toString(edge.word(), ""), word -> new ArrayList<>())
          .add(link);
    }
    return byWord;
  }

  private Problem failure(
      SourcePath file, @Nullable Place inSettings, String what, Exception cause) {
    int line =
        cause instanceof PebbleException pebble
            ? Objects.requireNonNullElse(pebble.getLineNumber(), 0)
            : 0;
    String why =
        cause instanceof PebbleException pebble ? pebble.getPebbleMessage() : cause.getMessage();
    return inSettings == null
        ? Code.INVALID_TEMPLATE.at(
            new Place(whole.primary().files().label(file), line, 0),
            "the template " + what + ": " + why,
            HINT)
        : Code.INVALID_TEMPLATE.at(
            inSettings, "line " + line + " of this kind's template " + what + ": " + why, HINT);
  }
}
