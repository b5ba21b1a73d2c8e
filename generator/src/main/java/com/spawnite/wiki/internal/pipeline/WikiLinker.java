package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.emit.template.EntryTemplates;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.link.PictureLooks;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.WikiRequest;
import java.util.List;
import java.util.function.Supplier;

/** Links one language's entries and pages into the edition that a request asks for. */
record WikiLinker(
    WikiRequest request,
    Loader.Purpose purpose,
    boolean isPublished,
    List<Source> sources,
    PictureLooks looks,
    PageReader pages) {

  /** The linked edition, and the whole wiki that was checked for it. */
  record Linked(GraphBuilder graph, Wiki whole, Supplier<EditionFilter> filter) {
    Wiki wiki() {
      return graph.wiki();
    }

    /** Adds <i>What's new</i>. */
    void addNews(Version before, Version now) {
      Comparison changes = Comparison.of(before, now, filter.get());
      String notes = PatchNotes.page(changes, wiki());
      graph.addNews(
          new PageParser()
              .parse(
                  new PageParser.Input(
                      "What's new", notes, false, false, Limits.DEFAULT, wiki().messages())),
          changes.marks());
    }
  }

  Linked link(Catalog catalog, Content read, SiteLanguages languages, Problems problems) {
    Source primary = sources.get(sources.size() - 1);
    HiddenContent.Reparser reparser = pages.reparser(primary, catalog.labels().messages());
    Content content = purpose == Loader.Purpose.BUNDLE ? forBundle(read, reparser) : read;
    Edition edition = new Edition(primary, catalog.labels(), languages, problems);
    GraphBuilder graph = new GraphBuilder(sources, catalog, content, edition, looks, problems);
    if (purpose == Loader.Purpose.BUNDLE && sources.size() > 1 && primary.isEngine()) {
      // The first graph checked the add-on's links into its engine. The bundle omits the engine.
      List<Catalog.Listed> own =
          catalog.entries().stream().filter(listed -> listed.origin().equals(primary)).toList();
      graph =
          new GraphBuilder(
              sources,
              catalog.with(catalog.kinds(), own, catalog.world()),
              content.of(primary),
              edition,
              looks,
              new Problems());
    }
    Wiki whole = graph.wiki();
    EntryTemplates templates = new EntryTemplates(whole, problems);
    templates.apply(graph, EntryNode::properties);
    boolean isForPlayers = isForPlayers(primary);
    Lazy<EditionFilter> filter = new Lazy<>(() -> new EditionFilter(whole, content, isForPlayers));
    if (isForPlayers && !problems.hasErrors()) {
      // The whole wiki was checked, so that a link to what players do not get is no fault.
      Edition players = edition.forPlayers(filter.get().entries(), primary.settings().twins());
      Catalog shown = filter.get().catalog();
      graph =
          new GraphBuilder(
              sources, shown, filter.get().content(reparser), players, looks, new Problems());
      templates.apply(graph, entry -> filter.get().printable(entry));
    }
    return new Linked(graph, whole, filter);
  }

  /**
   * A bundle holds a page with its includes in it, so one for players must hold none for
   * developers.
   */
  private static Content forBundle(Content content, HiddenContent.Reparser reparser) {
    return content.with(
        content.pages().stream()
            .map(
                page ->
                    reparser.without(
                        page,
                        file ->
                            "players".equals(page.page().frontMatter().audience())
                                && (EditionFilter.isForDevelopers(file)
                                    || (file.frontMatter().audience() == null
                                        && content.pages().stream()
                                            .anyMatch(
                                                other -> other.written().equals(file.path()))))))
            .toList(),
        content.bodies());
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
    return isPublished && (asked == null ? primary.settings().players() : asked.equals("players"));
  }
}
