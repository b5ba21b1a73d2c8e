package com.spawnite.wiki;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Counts, and notes one by one, the entries that lack a page or a description. */
final class CoverageCheck {
  private CoverageCheck() {}

  /**
   * Counts the game's own pages and texts in a further language, and notes each page that it lacks.
   */
  static CheckResult.Translation ofTranslation(Wiki wiki, Problems problems) {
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
            page.source().files().place(page.written()),
            "has no translation into " + language,
            "write " + TranslatedPath.file(page.source(), page.path(), language));
      }
    }
    Map<String, Boolean> texts = wiki.catalog().texts();
    return new CheckResult.Translation(
        language,
        pages.size(),
        translated,
        texts.size(),
        texts.keySet().stream().filter(key -> !texts.getOrDefault(key, true)).toList());
  }

  static List<CheckResult.Coverage> run(Wiki wiki, Problems problems) {
    List<CheckResult.Coverage> coverage = new ArrayList<>();
    for (KindNode kind : wiki.kinds()) {
      List<EntryNode> own =
          kind.entries().stream()
              .filter(entry -> !entry.isMissingFromRegistry() && !entry.isStub())
              .filter(
                  entry ->
                      entry.tier() == Tier.GAME && entry.origin().source().equals(wiki.primary()))
              .toList();
      int withPage = 0;
      int withDescription = 0;
      for (EntryNode entry : own) {
        if (entry.page() != null || entry.reference() != null) {
          withPage++;
        } else if (!entry.isEngine()) {
          problems.add(
              Code.MISSING_PAGE,
              entry.origin().place(),
              entry.id() + " has no page",
              "write " + entry.pagePath());
        }
        if (entry.description() != null) {
          withDescription++;
        } else {
          problems.add(
              Code.MISSING_DESCRIPTION,
              entry.origin().place(),
              entry.id() + " has no description",
              "add a description to its registration, or to its page's front matter");
        }
      }
      if (!own.isEmpty()) {
        coverage.add(new CheckResult.Coverage(kind.name(), own.size(), withPage, withDescription));
      }
    }
    return coverage;
  }

  /** Returns the files beside a wiki's own pages that it does not publish. */
  static Set<SourcePath> unpublished(Wiki wiki) {
    Set<SourcePath> files = new TreeSet<>();
    wiki.assets().offered().stream()
        .filter(
            asset ->
                asset.source().equals(wiki.primary())
                    && asset.path().isUnder(wiki.primary().pagesFolder()))
        .forEach(asset -> files.add(asset.path()));
    wiki.assets().published().forEach(asset -> files.remove(asset.path()));
    return files;
  }
}
