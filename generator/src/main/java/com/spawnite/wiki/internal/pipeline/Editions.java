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
import com.spawnite.wiki.internal.graph.Host;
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
  private final @Nullable Past past;
  final Releases releases;
  private final Problems problems;
  private final PictureLooks looks;
  private Map<OutputPath, String> firstTitles = Map.of();
  private @Nullable Version firstVersion;

  /**
   * What makes this an old version.
   *
   * @param base its folder in the site
   * @param today what the current version shows
   */
  record Past(Host host, String base, Version.Filter today) {}

  /** A wiki as its edition has it, and with nothing taken out. */
  record Linked(GraphBuilder graph, Wiki whole, Lazy<EditionFilter> filter) {}

  Editions(
      WikiRequest request,
      Purpose purpose,
      Inputs inputs,
      Loader.@Nullable Baseline baseline,
      @Nullable Past past,
      PictureLooks looks,
      Problems problems) {
    this.looks = looks;
    this.past = past;
    this.releases = new Releases(request, inputs.project());
    this.request = request;
    this.purpose = purpose;
    this.inputs = inputs;

    this.baseline = baseline;
    this.problems = problems;
  }

  /** Returns the site's languages, of which the first is at its root. */
  List<String> built() {
    List<String> read = inputs.languages();
    return request.lang() != null && past == null && purpose != Purpose.BUNDLE
        ? read.subList(read.size() - 1, read.size())
        : read;
  }

  /**
   * Links the language at the root, or returns null after an error. The first is linked in any
   * case, for its titles.
   */
  @Nullable GraphBuilder root() {
    String first = inputs.languages().get(0);
    Linked root = first.equals(built().get(0)) || link(first) != null ? link(built().get(0)) : null;
    if (root != null
        && !problems.hasErrors()
        && purpose != Purpose.BUNDLE
        && purpose != Purpose.READING
        && !inputs.project().primary().settings().versions().isEmpty()) {
      releases.open(this, root, problems);
    }
    return root == null ? null : root.graph;
  }

  @Nullable GraphBuilder further(String language) {
    Linked linked = link(language);
    if (linked != null) {
      releases.addTo(linked.graph);
    }
    return linked == null ? null : linked.graph;
  }

  Editions ofOldVersion(Inputs old, Past version, Problems found) {
    return new Editions(request, purpose, old, null, version, new PictureLooks(), found);
  }

  @Nullable Linked link(String language) {
    Catalog catalog = inputs.catalogs().apply(language);
    Content read = inputs.pages().inLanguage(catalog, purpose == Purpose.PREVIEW && past == null);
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
                isFirst ? Map.of() : firstTitles,
                past == null ? "" : past.base));
    GraphBuilder graph = graph(catalog, content, edition, null, problems);
    if (purpose == Purpose.BUNDLE && inputs.project().all().size() > 1 && primary.isEngine()) {
      // The first graph checked the add-on's links into its engine. The bundle omits the engine.
      graph = graph(catalog.of(primary), content.of(primary), edition, null, new Problems());
    }
    Wiki whole = graph.wiki();
    EntryTemplates templates = new EntryTemplates(whole, problems);
    templates.apply(graph, EntryNode::properties);
    boolean isForPlayers = past == null ? isForPlayers(primary) : past.today.isForPlayers();
    Lazy<EditionFilter> filter =
        new Lazy<>(
            () ->
                new EditionFilter(whole, content, isForPlayers, past == null ? null : past.today));
    if ((isForPlayers || past != null) && !problems.hasErrors()) {
      // The whole wiki was checked, so that a link to what is taken out is no fault.
      Host host = past == null ? null : past.host;
      Edition shown =
          isForPlayers
              ? edition.forPlayers(
                  filter.get().entries(),
                  (host == null ? primary : host.source()).settings().twins())
              : edition;
      graph =
          graph(
              filter.get().catalog(), filter.get().content(reparser), shown, host, new Problems());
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
    return new Linked(graph, whole, filter);
  }

  private GraphBuilder graph(
      Catalog catalog, Content content, Edition edition, @Nullable Host host, Problems found) {
    return new GraphBuilder(
        inputs.project().all(),
        catalog,
        content,
        inputs.pages().parser(),
        edition,
        host,
        looks,
        found);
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
