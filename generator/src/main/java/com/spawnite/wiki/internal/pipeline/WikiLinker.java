package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.emit.template.EntryTemplates;
import com.spawnite.wiki.internal.graph.Content;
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
import org.jspecify.annotations.Nullable;

/** Links one language's entries and pages into the edition that a request asks for. */
record WikiLinker(
    WikiRequest request,
    Loader.Purpose purpose,
    boolean isPublished,
    List<Source> sources,
    PictureLooks looks) {

  /** The linked edition, and the whole wiki that was checked for it. */
  record Linked(GraphBuilder graph, Wiki whole, @Nullable PlayersFilter filter) {
    Wiki wiki() {
      return graph.wiki();
    }

    /** Adds <i>What's new</i>. */
    void addNews(Comparison changes) {
      if (filter != null) {
        changes.retain(filter);
      }
      String notes = PatchNotes.page(changes, wiki());
      graph.addNews(
          new PageParser()
              .parse(
                  new PageParser.Input(
                      "What's new", notes, false, false, Limits.DEFAULT, wiki().messages())),
          changes.marks());
    }
  }

  Linked link(Catalog catalog, Content content, SiteLanguages languages, Problems problems) {
    Source primary = sources.get(sources.size() - 1);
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
    templates.apply(graph);
    PlayersFilter filter = isForPlayers(primary) ? new PlayersFilter(whole) : null;
    if (filter != null && !problems.hasErrors()) {
      // The whole wiki was checked, so that a link to what players do not get is no fault.
      Edition players = edition.forPlayers(filter.entries(), primary.settings().twins());
      graph =
          new GraphBuilder(
              sources, filter.catalog(), filter.content(content), players, looks, new Problems());
      templates.apply(graph);
    }
    return new Linked(graph, whole, filter);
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
