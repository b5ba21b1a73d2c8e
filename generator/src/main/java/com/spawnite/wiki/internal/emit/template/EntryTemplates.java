package com.spawnite.wiki.internal.emit.template;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.expression.ExpressionException;
import com.spawnite.wiki.internal.expression.LazyObject;
import com.spawnite.wiki.internal.expression.Template;
import com.spawnite.wiki.internal.expression.TemplateCompiler;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.view.page.Summaries;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the body of each entry's page from its kind's template, which is Markdown with tags. */
public final class EntryTemplates {
  private final Wiki whole;
  private final Problems problems;

  /** A template mostly prints the same text for both editions, so that text is parsed once. */
  private final Map<String, Page> parsed = new ConcurrentHashMap<>();

  private final List<KindTemplate> templates = new ArrayList<>();

  /**
   * One kind's template. It stands in a file of its own, or else at a place in {@code wiki.yml}.
   */
  private record KindTemplate(
      String kind, SourcePath file, @Nullable Place inSettings, Template compiled) {}

  /** Compiles the templates of a wiki from which nothing was left out, and reports faulty ones. */
  public EntryTemplates(Wiki whole, Problems problems) {
    this.whole = whole;
    this.problems = problems;
    Lazy<TemplateCompiler> compiler = new Lazy<>(() -> new TemplateCompiler(whole.messages()));
    for (KindNode kind : whole.kinds()) {
      String template = kind.style().template();
      if (template != null) {
        problems.attemptTo(() -> templates.add(compile(kind, template, compiler.get())));
      }
    }
  }

  /**
   * Runs the templates on the entries of the whole wiki, or of an edition of it.
   *
   * @param properties gives all that a template may print of an entry, declared or not
   */
  public void apply(
      GraphBuilder graph, Function<EntryNode, Map<String, @Nullable Object>> properties) {
    for (KindTemplate template : templates) {
      KindNode kind = graph.wiki().kind(template.kind());
      Map<EntryNode, String> texts = new HashMap<>();
      for (EntryNode entry : kind == null ? List.<EntryNode>of() : kind.entries()) {
        try {
          texts.put(entry, run(template, entry, properties, graph.wiki()));
        } catch (ExpressionException e) {
          problems.add(
              failure(template.file(), template.inSettings(), "fails on " + entry.id(), e));
          return;
        }
      }
      Map<EntryNode, List<Page>> made = new ConcurrentHashMap<>();
      Parallel.forEach(
          List.copyOf(texts.entrySet()),
          text -> made.put(text.getKey(), parse(template, text.getValue())));
      graph.addTemplated(template.file(), made);
    }
  }

  private KindTemplate compile(KindNode kind, String written, TemplateCompiler compiler) {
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
    try {
      String text = isText ? written : TextDecoder.read(files, file);
      return new KindTemplate(kind.name(), file, inSettings, compiler.compile(text));
    } catch (ExpressionException e) {
      throw new ProblemException(failure(file, inSettings, "is not valid", e));
    }
  }

  private static String run(
      KindTemplate template,
      EntryNode entry,
      Function<EntryNode, Map<String, @Nullable Object>> properties,
      Wiki wiki) {
    Map<String, @Nullable Object> own = describe(entry, properties.apply(entry));
    Map<String, @Nullable Object> variables = new HashMap<>(own);
    variables.put("entry", own);
    variables.put("links", byRelation(entry.links(), properties));
    variables.put("backlinks", byRelation(entry.allBacklinks(), properties));
    variables.put("page", MarkdownOutput.PAGE);
    MarkdownOutput out =
        new MarkdownOutput(value -> Summaries.ofValue(wiki.edition().rounded(value)));
    template.compiled().render(variables, out);
    return out.finish();
  }

  private List<Page> parse(KindTemplate template, String text) {
    List<Page> parts = new ArrayList<>();
    String label = whole.primary().files().label(template.file());
    Place place = Objects.requireNonNullElse(template.inSettings(), Place.of(label));
    for (String part : text.split(MarkdownOutput.PAGE, 2)) {
      // The empty line keeps a part that starts with a rule from being read as front matter.
      String markdown = "\n" + part.replace(MarkdownOutput.PAGE, "");
      Page page = parsed.computeIfAbsent(markdown, key -> whole.parse(label, markdown));
      page.problems().forEach(problem -> problems.add(Problems.moved(problem, place)));
      parts.add(page);
    }
    return parts;
  }

  /** Returns what a template or a slot reads of an entry. */
  public static Map<String, @Nullable Object> describe(
      EntryNode entry, Map<String, @Nullable Object> properties) {
    Map<String, @Nullable Object> fields =
        Plain.object(
            "id", entry.id().toString(),
            "kind", entry.kind().name(),
            "name", entry.name(),
            "title", entry.title(),
            "description", Objects.requireNonNullElse(entry.description(), ""));
    fields.put("properties", properties);
    return fields;
  }

  private static Map<String, List<Object>> byRelation(
      List<Edge> edges, Function<EntryNode, Map<String, @Nullable Object>> properties) {
    Map<String, List<Object>> byWord = new LinkedHashMap<>();
    // The links of one list stand together, whichever rules drew them.
    for (Edge edge :
        edges.stream()
            .sorted(Comparator.comparingInt(one -> one.isOwn() ? one.group() : 0))
            .toList()) {
      Map<String, @Nullable Object> link = describe(edge.node(), properties.apply(edge.node()));
      link.put("values", edge.values());
      link.put("amount", edge.values().get("amount"));
      link.put("group", edge.group() == 0 ? null : new Numeral(Integer.toString(edge.group())));
      link.put("choice", edge.isChoice());
      String word = Objects.toString(edge.word(), "");
      byWord.computeIfAbsent(word, key -> new ArrayList<>()).add(LazyObject.of(link));
    }
    return byWord;
  }

  private Problem failure(
      SourcePath file, @Nullable Place inSettings, String what, ExpressionException cause) {
    String why = what + ": " + cause.getMessage();
    Place inFile = new Place(whole.primary().files().label(file), cause.line(), 0);
    String subject = inSettings == null ? "the" : "line " + cause.line() + " of this kind's";
    return Code.INVALID_TEMPLATE.at(
        requireNonNullElse(inSettings, inFile), subject + " template " + why, cause.hint());
  }
}
