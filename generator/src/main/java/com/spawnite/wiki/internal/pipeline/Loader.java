package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.emit.template.EntryTemplates;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.WikiRequest;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads and checks all that a request names. One loader keeps its parsed pages, so a second load
 * parses only what changed. It runs one load at a time.
 */
public final class Loader {
  /** What the wiki is for. */
  public enum Purpose {
    SITE,
    /** The dev server, which shows drafts too. */
    PREVIEW,
    /** A bundle, which carries only its own part of the wiki. */
    BUNDLE
  }

  private final WikiRequest request;
  private final Purpose purpose;
  private final @Nullable Path output;
  private final @Nullable Supplier<Version> baseline;
  private final PageReader pages = new PageReader();

  Loader(
      WikiRequest request,
      Purpose purpose,
      @Nullable Path output,
      @Nullable Supplier<Version> baseline) {
    this.request = request;
    this.purpose = purpose;
    this.output = output;
    this.baseline = baseline;
  }

  public LoadResult load() {
    return load(UnaryOperator.identity());
  }

  /**
   * Loads the wiki. Bad input never throws.
   *
   * @param live may put a running game's world and kinds in place of those that were found
   */
  public synchronized LoadResult load(UnaryOperator<CatalogReader.Input> live) {
    Problems problems = new Problems();
    FileStamps stamps = new FileStamps();
    Sources sources = new Sources(request, purpose == Purpose.BUNDLE, output, stamps, problems);
    LoadResult loaded = new LoadResult(sources, stamps, problems);
    // Without one of its engines, a game would be told of faults that it does not have.
    if (!sources.isWhole()) {
      return loaded;
    }
    try (JavaKinds kinds = new JavaKinds(sources, request.kinds(), stamps, problems)) {
      loaded.javaKinds = kinds.classNames(sources.primary());
      loaded.dependsOnFilesAlone = kinds.isEmpty() && request.url() == null && baseline == null;
      checkThereIsAWiki(sources, kinds);
      URI url = request.url();
      String dump =
          url == null ? null : RunningGame.dump(url, sources.primary().settings().limits());
      CatalogReader.Input input =
          new CatalogReader.Input(sources.all(), kinds.bySource(), null, dump);
      Catalog catalog = CatalogReader.read(live.apply(input), problems);
      if (purpose == Purpose.PREVIEW && loaded.dependsOnFilesAlone && !problems.hasErrors()) {
        loaded.entries = new LoadResult.Entries(catalog, problems.sorted(), stamps.copy());
      }
      addPages(loaded, catalog);
    } catch (ProblemException e) {
      problems.add(e.problem());
    }
    return loaded;
  }

  /**
   * Loads as {@link #load()} does, but keeps the entries of an earlier preview where no file that
   * they came from has changed. The two then share their sources.
   */
  public synchronized LoadResult loadAfter(LoadResult earlier) {
    LoadResult.Entries kept = earlier.entries;
    if (kept == null || !request.kinds().kinds().isEmpty() || !kept.stamps().stillHold()) {
      return load();
    }
    LoadResult loaded = earlier.rewoundTo(kept);
    try {
      addPages(loaded, kept.catalog());
    } catch (ProblemException e) {
      loaded.collector().add(e.problem());
    }
    return loaded;
  }

  /** Parses a page's file as it is now, or returns null where it is gone, empty or unreadable. */
  public @Nullable Page readAgain(PageNode page, Wiki wiki) {
    return pages.readAgain(page.source(), page.path(), wiki.primary());
  }

  private void addPages(LoadResult loaded, Catalog catalog) {
    Problems problems = loaded.collector();
    List<Source> sources = loaded.sources();
    Content content =
        pages.read(sources, catalog, purpose == Purpose.PREVIEW, request.progress(), problems);
    // If a registry could not be read, linking would report every link to its entries.
    if (!problems.hasErrors()) {
      GraphBuilder graph = link(sources, catalog, content, problems);
      loaded.wiki = graph.wiki();
      loaded.previewGraph = purpose == Purpose.PREVIEW ? graph : null;
    }
  }

  private GraphBuilder link(
      List<Source> sources, Catalog catalog, Content content, Problems problems) {
    Source primary = sources.get(sources.size() - 1);
    Edition edition = new Edition(primary, problems);
    GraphBuilder graph = new GraphBuilder(sources, catalog, content, edition, problems);
    if (purpose == Purpose.BUNDLE && sources.size() > 1 && primary.isEngine()) {
      // The first graph checked the add-on's links into its engine. The bundle omits the engine.
      graph =
          new GraphBuilder(
              sources, ownPart(catalog, primary), content.of(primary), edition, new Problems());
    }
    Wiki whole = graph.wiki();
    EntryTemplates templates = new EntryTemplates(whole, problems);
    templates.apply(graph);
    PlayersFilter filter = isForPlayers(primary) ? new PlayersFilter(whole) : null;
    if (filter != null && !problems.hasErrors()) {
      // The whole wiki was checked, so that a link to what players do not get is no fault.
      Edition players = edition.forPlayers(filter.entries(), primary.settings().twins());
      graph =
          new GraphBuilder(
              sources, filter.catalog(), filter.content(content), players, new Problems());
      templates.apply(graph);
    }
    if (baseline != null) {
      Comparison changes = new Comparison(baseline.get(), Version.of(whole), List.of());
      if (filter != null) {
        changes.retain(filter);
      }
      graph.addNews(
          new PageParser()
              .parse(
                  new PageParser.Input(
                      "What's new",
                      PatchNotes.page(changes, graph.wiki()),
                      false,
                      false,
                      Limits.DEFAULT,
                      graph.wiki().messages())),
          changes.marks());
    }
    return graph;
  }

  /** Only a built or a served site has an audience: checks, queries and bundles see everything. */
  private boolean isForPlayers(Source primary) {
    String asked = request.audience();
    if (asked != null && !List.of("players", "developers").contains(asked)) {
      throw new ProblemException(
          Code.INVALID_SETTING,
          Place.of("audience"),
          "there is no audience \"" + asked + "\"",
          "write players or developers");
    }
    boolean isSite = purpose == Purpose.PREVIEW || (purpose == Purpose.SITE && output != null);
    return isSite && (asked == null ? primary.settings().players() : asked.equals("players"));
  }

  private static Catalog ownPart(Catalog catalog, Source source) {
    List<Catalog.Listed> own =
        catalog.entries().stream().filter(listed -> listed.origin().equals(source)).toList();
    return new Catalog(
        catalog.kinds(), own, catalog.world(), catalog.relations(), catalog.bundleFiles());
  }

  private void checkThereIsAWiki(Sources sources, JavaKinds kinds) {
    FolderTree.requireGameFolder(request.folder());
    if (!Folders.hasWiki(sources.primary().files())
        && sources.all().size() == 1
        && kinds.isEmpty()
        && request.url() == null) {
      Path above = request.folder().getParent();
      throw new ProblemException(
          Code.NO_WIKI,
          Place.of(request.folder().toString()),
          "has no wiki/, registries/ or wiki.yml",
          above != null && Folders.hasWiki(above)
              ? "the folder above has; run this there"
              : "write wiki/index.md, or run init to describe the game's data files");
    }
  }
}
