package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.WikiKinds;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Host;
import com.spawnite.wiki.internal.graph.SiteVersion;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.doc.DocPage;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.OldVersion;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The old versions of a site: it opens them, links each under today's rules, and tells every
 * version of the others.
 */
final class Releases implements AutoCloseable {
  private static final String FOLDER = "v/";

  private final WikiRequest request;
  private final Project current;
  private final List<Project> opened = new ArrayList<>();
  private final List<Release> all = new ArrayList<>();
  private final Map<String, Comparison> changes = new LinkedHashMap<>();

  /** One version. The current one and one with no site lack editions; only pages lack entries. */
  private static final class Release {
    final @Nullable String label;
    final @Nullable Editions editions;
    final Problems problems;
    final Place place;
    final @Nullable Version entries;
    @Nullable GraphBuilder first;
    @Nullable SiteVersion site;

    Release(
        @Nullable String label,
        @Nullable Editions editions,
        Problems problems,
        Place place,
        @Nullable Version entries,
        @Nullable GraphBuilder first) {
      this.label = label;
      this.editions = editions;
      this.problems = problems;
      this.place = place;
      this.entries = entries;
      this.first = first;
    }
  }

  Releases(WikiRequest request, Project current) {
    this.request = request;
    this.current = current;
  }

  /**
   * Opens every version, or throws a {@link ProblemException} that names one which cannot be read.
   */
  void open(Editions now, Editions.Linked linked, Problems problems) {
    Wiki shown = linked.graph().wiki();
    String number = current.primary().version();
    all.add(
        new Release(
            number,
            null,
            problems,
            SettingsReader.place(current.primary().files()),
            Version.of(linked.whole()),
            linked.graph()));
    Map<String, OutputPath> pictures = Host.picturesOf(shown);
    for (OldVersion version : current.primary().settings().versions()) {
      Problems own = new Problems();
      Host host =
          new Host(
              current.primary(),
              shown.title(),
              shown.nav(),
              shown.logo(),
              version.label(),
              pictures);
      Editions editions =
          own.attempt(
              () ->
                  now.ofOldVersion(
                      inputs(version, now.built(), own),
                      new Editions.Past(
                          host, FOLDER + version.label() + "/", linked.filter().get()),
                      own));
      Editions.Linked old =
          editions == null ? null : own.attempt(() -> editions.link(now.built().get(0)));
      check(version.label(), version.place(), own);
      all.add(
          new Release(
              version.label(),
              version.hasSite() ? editions : null,
              own,
              version.place(),
              version.pages() == null ? Version.of(requireNonNull(old).whole()) : null,
              version.hasSite() ? requireNonNull(old).graph() : null));
    }
    List<Release> compared = all.stream().filter(release -> release.entries != null).toList();
    for (int i = 0; i + 1 < compared.size(); i++) {
      changes.put(
          Objects.toString(compared.get(i).label, ""),
          Comparison.of(
              requireNonNull(compared.get(i + 1).entries),
              requireNonNull(compared.get(i).entries),
              linked.filter().get()));
    }
    for (Release release : all) {
      if (release.first != null) {
        addChanges(release.first, release);
        release.site = SiteVersion.of(release.label, release.first.wiki());
      }
    }
    linked.graph().addVersions(sites());
    all.get(0).first = null;
  }

  private static void check(@Nullable String label, Place place, Problems found) {
    found.sorted().stream()
        .filter(problem -> problem.severity() == Severity.ERROR)
        .findFirst()
        .ifPresent(
            cause -> {
              throw new ProblemException(
                  Code.INVALID_VERSION,
                  place,
                  "the version "
                      + label
                      + " cannot be read: "
                      + (cause.place().equals(place) ? "" : cause.place() + ": ")
                      + cause.message(),
                  cause.hint());
            });
  }

  private List<SiteVersion> sites() {
    List<SiteVersion> sites =
        all.stream().map(release -> release.site).filter(Objects::nonNull).toList();
    return sites.size() > 1 ? sites : List.of();
  }

  /** Completes the current version in a further language. */
  void addTo(GraphBuilder graph) {
    if (!all.isEmpty()) {
      addChanges(graph, all.get(0));
      graph.addVersions(sites());
    }
  }

  /** Returns a way to link each old version in each language. Each may be used once. */
  List<Supplier<GraphBuilder>> parts(List<String> languages) {
    List<Supplier<GraphBuilder>> parts = new ArrayList<>();
    for (Release release : all) {
      for (String language : release.editions == null ? List.<String>of() : languages) {
        parts.add(
            () -> {
              GraphBuilder graph = release.first;
              release.first = null;
              if (graph == null) {
                Editions.Linked linked =
                    release.problems.attempt(() -> requireNonNull(release.editions).link(language));
                check(release.label, release.place, release.problems);
                graph = requireNonNull(linked).graph();
                addChanges(graph, release);
              }
              graph.addVersions(sites());
              return graph;
            });
      }
    }
    return parts;
  }

  /** Gives a version its <i>What's new</i> and its entries' histories, from itself backwards. */
  private void addChanges(GraphBuilder graph, Release release) {
    Wiki wiki = graph.wiki();
    Map<String, Comparison> own = new LinkedHashMap<>();
    changes.entrySet().stream()
        .dropWhile(change -> !change.getKey().equals(Objects.toString(release.label, "")))
        .forEach(
            change ->
                own.put(
                    change.getKey().isEmpty()
                        ? wiki.messages().get("version.current")
                        : change.getKey(),
                    change.getValue()));
    if (own.isEmpty()) {
      return;
    }
    if (wiki.news() == null) {
      graph.addNews(
          wiki.parse("What's new", PatchNotes.page(own, wiki)),
          own.values().iterator().next().marks());
    }
    Map<EntryNode, Page> lists = new ConcurrentHashMap<>();
    Parallel.forEach(
        List.copyOf(PatchNotes.histories(own, wiki).entrySet()),
        list ->
            lists.put(
                requireNonNull(wiki.entry(list.getKey())),
                wiki.parse("History", list.getValue().toString())));
    graph.addHistory(lists);
    Map<EntryId, Map<String, String>> since = new HashMap<>();
    own.forEach(
        (label, change) ->
            change
                .addedMembers()
                .forEach(
                    (type, members) ->
                        members.forEach(
                            member ->
                                since
                                    .computeIfAbsent(type, id -> new HashMap<>())
                                    .putIfAbsent(member, label))));
    since.forEach(
        (id, members) -> {
          EntryNode type = wiki.entry(id);
          if (type != null && type.isApi()) {
            graph.replaceText(
                requireNonNull(type.page()),
                DocPage.of(
                    requireNonNull(type.listed().doc()).withSince(members),
                    type.origin().place(),
                    wiki.messages()));
          }
        });
  }

  private Inputs inputs(OldVersion version, List<String> languages, Problems problems) {
    ReleaseFiles files = new ReleaseFiles(request, current, version, problems);
    Project project = current.with(files.source, problems);
    opened.add(project);
    // Today's classes would list today's entries, so a folder that declares Java kinds is refused.
    try (JavaKinds kinds =
        new JavaKinds(
            project,
            new WikiKinds(),
            project.stamps(),
            version.pages() == null ? problems : new Problems())) {
      CatalogReader reader =
          new CatalogReader(
              new CatalogReader.Input(
                  project.all(), kinds.bySource(), project.builds(), null, files.dump),
              problems);
      return new Inputs(
          project,
          languages,
          language -> reader.read(language, problems),
          Loader.readPages(project, new PageCache(false), (stage, done, total) -> {}, problems));
    }
  }

  @Override
  public void close() {
    opened.forEach(project -> project.primary().files().close());
  }
}
