package com.spawnite.wiki;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.emit.SharedFiles;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts, and notes one by one, what lacks a page, a description, a translation or a use. */
final class CoverageCheck {
  private final LoadResult loaded;
  private final Problems problems;
  private final List<CheckResult.Coverage> coverage = new ArrayList<>();
  private final List<CheckResult.Translation> translations = new ArrayList<>();

  CoverageCheck(LoadResult loaded) {
    this.loaded = loaded;
    this.problems = loaded.collector();
  }

  CheckResult run(WikiRequest request) {
    Wiki wiki = loaded.wiki();
    if (wiki != null) {
      problems.attemptTo(() -> checkSite(wiki));
      wiki.kinds().stream().filter(kind -> !kind.isApi()).forEach(kind -> countEntries(kind, wiki));
    }
    List<Problem> found = loaded.problems();
    return new CheckResult(
        SiteWriter.passes(found, request),
        found,
        coverage,
        translations,
        wiki == null ? null : countComments(wiki));
  }

  /** Lists the site's files in each language, which checks the theme and the assets. */
  private void checkSite(Wiki wiki) {
    SharedFiles shared = new SharedFiles(wiki, null, problems);
    Set<SourcePath> unused = unpublished(wiki);
    if (wiki.languages().isTranslation()) {
      translations.add(ofTranslation(wiki));
    }
    for (String language : loaded.furtherLanguages()) {
      GraphBuilder graph = loaded.graphIn(language);
      if (graph != null) {
        shared.addLanguage(graph.wiki(), problems);
        translations.add(ofTranslation(graph.wiki()));
        unused.retainAll(unpublished(graph.wiki()));
      }
    }
    FileTree files = wiki.primary().files();
    unused.removeIf(file -> loaded.stamps().read().contains(files.onDisk(file)));
    for (SourcePath file : unused) {
      problems.add(
          Code.UNUSED_FILE,
          files.place(file),
          "nothing uses this file, so it is not published",
          "link to it, or name it under copy in wiki.yml");
    }
  }

  /**
   * Counts the game's own pages and texts in a further language, and notes each page that it lacks.
   */
  private CheckResult.Translation ofTranslation(Wiki wiki) {
    String language = wiki.language().tag();
    List<PageNode> pages =
        wiki.pages().stream()
            .filter(page -> page.language() != null && page.source().equals(wiki.primary()))
            .toList();
    int translated = 0;
    for (PageNode page : pages) {
      if (wiki.language().isSameAs(requireNonNull(page.language()))) {
        translated++;
      } else {
        problems.add(
            Code.UNTRANSLATED_PAGE,
            page.place(),
            "has no translation into " + language,
            "write " + TranslatedPath.file(page.source(), page.path(), language));
      }
    }
    Map<String, Boolean> texts = wiki.catalog().texts();
    List<String> missing =
        texts.keySet().stream().filter(key -> !texts.getOrDefault(key, true)).toList();
    return new CheckResult.Translation(language, pages.size(), translated, texts.size(), missing);
  }

  private static CheckResult.@Nullable Api countComments(Wiki wiki) {
    List<Doc> all =
        wiki.entries().stream()
            .filter(entry -> entry.isApi() && entry.origin().source().equals(wiki.primary()))
            .map(entry -> requireNonNull(entry.listed().doc()))
            .flatMap(doc -> Stream.concat(Stream.of(doc), doc.members().stream()))
            .filter(doc -> !doc.anchors().isEmpty() && !doc.group().equals(Doc.INHERITED))
            .toList();
    return all.isEmpty()
        ? null
        : new CheckResult.Api(all.size(), (int) all.stream().filter(Doc::isBare).count());
  }

  private void countEntries(KindNode kind, Wiki wiki) {
    List<EntryNode> own =
        kind.entries().stream()
            .filter(entry -> !entry.isMissingFromRegistry() && !entry.isStub())
            .filter(entry -> entry.tier() == Tier.GAME)
            .filter(entry -> entry.origin().source().equals(wiki.primary()))
            .toList();
    int withPage = 0;
    int withDescription = 0;
    for (EntryNode entry : own) {
      Place place = entry.origin().place();
      if (entry.ownOrManualPage() != null) {
        withPage++;
      } else if (!entry.isEngine()) {
        String hint = "write " + entry.pagePath();
        problems.add(Code.MISSING_PAGE, place, entry.id() + " has no page", hint);
      }
      if (entry.description() != null) {
        withDescription++;
      } else {
        String hint = "add a description to its registration, or to its page's front matter";
        problems.add(Code.MISSING_DESCRIPTION, place, entry.id() + " has no description", hint);
      }
    }
    if (!own.isEmpty()) {
      coverage.add(new CheckResult.Coverage(kind.name(), own.size(), withPage, withDescription));
    }
  }

  /** Returns the files beside a wiki's own pages that it does not publish. */
  private static Set<SourcePath> unpublished(Wiki wiki) {
    Set<SourcePath> files = new TreeSet<>();
    wiki.assets().offered().stream()
        .filter(asset -> asset.source().equals(wiki.primary()))
        .filter(asset -> asset.path().isUnder(wiki.primary().pagesFolder()))
        .forEach(asset -> files.add(asset.path()));
    wiki.assets().published().forEach(asset -> files.remove(asset.path()));
    return files;
  }
}
