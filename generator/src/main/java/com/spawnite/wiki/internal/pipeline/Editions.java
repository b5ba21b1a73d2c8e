package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.emit.template.EntryTemplates;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.picture.PictureLooks;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.WikiRequest;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The third stage: links a project's inputs into the edition that a request asks for, in one
 * language at a time.
 */
final class Editions {
  private final WikiRequest request;
  private final Purpose purpose;
  final Inputs inputs;

  private final Loader.@Nullable Baseline baseline;
  private final Problems problems;
  private final PictureLooks looks = new PictureLooks();
  private Map<OutputPath, String> firstTitles = Map.of();
  private @Nullable Version firstVersion;

  Editions(
      WikiRequest request,
      Purpose purpose,
      Inputs inputs,
      Loader.@Nullable Baseline baseline,
      Problems problems) {
    this.request = request;
    this.purpose = purpose;
    this.inputs = inputs;

    this.baseline = baseline;
    this.problems = problems;
  }

  /** Returns the site's languages, of which the first is at its root. */
  List<String> built() {
    List<String> read = inputs.languages();
    return request.lang() != null && purpose != Purpose.BUNDLE
        ? read.subList(read.size() - 1, read.size())
        : read;
  }

  /**
   * Links the language at the root, or returns null after an error. The first is linked in any
   * case, for its titles.
   */
  @Nullable GraphBuilder root() {
    String first = inputs.languages().get(0);
    return first.equals(built().get(0)) || link(first) != null ? link(built().get(0)) : null;
  }

  @Nullable GraphBuilder link(String language) {
    Catalog catalog = inputs.catalogs().apply(language);
    Content read = inputs.pages().inLanguage(catalog, purpose == Purpose.PREVIEW);
    // If a registry could not be read, linking would report every link to its entries.
    if (problems.hasErrors()) {
      return null;
    }
    boolean isFirst = language.equals(inputs.languages().get(0));
    Source primary = inputs.project().primary();
    HiddenContent.Reparser reparser = inputs.pages().reparser(catalog.labels().messages());
    Content content = purpose == Purpose.BUNDLE ? HiddenContent.forBundle(read, reparser) : read;
    Edition edition =
        new Edition(
            catalog.styles(),
            catalog.labels().messages(),
            new SiteLanguages(
                isFirst ? inputs.languages() : built(),
                language,
                isFirst ? Map.of() : firstTitles));
    GraphBuilder graph = graph(catalog, content, edition, problems);
    if (purpose == Purpose.BUNDLE && inputs.project().all().size() > 1 && primary.isEngine()) {
      // The first graph checked the add-on's links into its engine. The bundle omits the engine.
      graph = graph(catalog.of(primary), content.of(primary), edition, new Problems());
    }
    Wiki whole = graph.wiki();
    EntryTemplates templates = new EntryTemplates(whole, problems);
    templates.apply(graph, EntryNode::properties);
    boolean isForPlayers = isForPlayers(primary);
    Lazy<EditionFilter> filter = new Lazy<>(() -> new EditionFilter(whole, content, isForPlayers));
    if (isForPlayers && !problems.hasErrors()) {
      // The whole wiki was checked, so that a link to what players do not get is no fault.
      Edition players = edition.forPlayers(filter.get().entries(), primary.settings().twins());
      graph =
          graph(filter.get().catalog(), filter.get().content(reparser), players, new Problems());
      templates.apply(graph, filter.get()::printable);
    }
    if (isFirst && inputs.languages().size() > 1) {
      firstTitles = titlesOf(graph.wiki());
    }
    if (baseline != null) {
      Version now = Version.of(whole);
      firstVersion = isFirst ? now : requireNonNull(firstVersion);
      // If the baseline lacks a language, every title would differ, so the first is compared.
      Version own = isFirst ? null : baseline.in(language);
      addNews(
          graph,
          Comparison.of(
              own != null ? own : requireNonNull(baseline.in(null)),
              own != null ? now : firstVersion,
              filter.get()));
    }
    return graph;
  }

  private GraphBuilder graph(Catalog catalog, Content content, Edition edition, Problems found) {
    return new GraphBuilder(
        inputs.project().all(), catalog, content, inputs.pages().parser(), edition, looks, found);
  }

  private static void addNews(GraphBuilder graph, Comparison changes) {
    graph.addNews(
        graph.wiki().parse("What's new", PatchNotes.page(changes, graph.wiki())), changes.marks());
  }

  private boolean isForPlayers(Source primary) {
    String asked = request.audience();
    if (asked != null && !List.of("players", "developers").contains(asked)) {
      throw new ProblemException(
          Code.INVALID_SETTING,
          Place.of("audience"),
          "there is no audience \"" + asked + "\"",
          "write players or developers");
    }
    return (purpose == Purpose.SITE || purpose == Purpose.PREVIEW)
        && (asked == null ? primary.settings().players() : asked.equals("players"));
  }

  private static Map<OutputPath, String> titlesOf(Wiki wiki) {
    Map<OutputPath, String> titles = new HashMap<>();
    Stream.of(wiki.entries(), wiki.kinds(), wiki.pages())
        .flatMap(Collection::stream)
        .forEach(node -> titles.putIfAbsent(node.url(), node.title()));
    return titles;
  }
}
