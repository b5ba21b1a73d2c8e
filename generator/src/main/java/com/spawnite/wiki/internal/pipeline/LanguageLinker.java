package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links the wiki of one load in any of its languages, and keeps none of them. */
final class LanguageLinker {
  private final List<String> read;
  private final List<String> built;
  private final Function<String, Catalog> catalogs;
  private final Function<Catalog, Content> pages;
  private final WikiLinker linker;
  private final Loader.@Nullable Baseline baseline;
  private final Problems problems;
  private Map<OutputPath, String> firstTitles = Map.of();
  private @Nullable Version firstVersion;

  /**
   * Prepares for some languages. The first has to be linked before any other.
   *
   * @param read the first language, and the others that are wanted
   * @param built those of them that the site has
   */
  LanguageLinker(
      List<String> read,
      List<String> built,
      Function<String, Catalog> catalogs,
      Function<Catalog, Content> pages,
      WikiLinker linker,
      Loader.@Nullable Baseline baseline,
      Problems problems) {
    this.read = read;
    this.built = built;
    this.catalogs = catalogs;
    this.pages = pages;
    this.linker = linker;
    this.baseline = baseline;
    this.problems = problems;
  }

  /** Returns the site's languages, of which the first is at its root. */
  List<String> built() {
    return built;
  }

  Catalog entries(String language) {
    return catalogs.apply(language);
  }

  /** Returns null after an error. */
  @Nullable GraphBuilder link(String language) {
    Catalog catalog = entries(language);
    Content content = pages.apply(catalog);
    // If a registry could not be read, linking would report every link to its entries.
    if (problems.hasErrors()) {
      return null;
    }
    boolean isFirst = language.equals(read.get(0));
    SiteLanguages languages =
        isFirst
            ? new SiteLanguages(read, language, Map.of())
            : new SiteLanguages(built, language, firstTitles);
    WikiLinker.Linked linked = linker.link(catalog, content, languages, problems);
    if (isFirst && read.size() > 1) {
      firstTitles = titlesOf(linked.wiki());
    }
    if (baseline != null) {
      Version now = Version.of(linked.whole());
      firstVersion = isFirst && read.size() > 1 ? now : firstVersion;
      // If the baseline lacks a language, every title would differ, so the first is compared.
      Version own = isFirst ? null : baseline.in(language);
      linked.addNews(
          own != null ? own : requireNonNull(baseline.in(null)),
          own != null || isFirst ? now : requireNonNull(firstVersion));
    }
    return linked.graph();
  }

  private static Map<OutputPath, String> titlesOf(Wiki wiki) {
    Map<OutputPath, String> titles = new HashMap<>();
    Stream.of(wiki.entries(), wiki.kinds(), wiki.pages())
        .flatMap(Collection::stream)
        .forEach(node -> titles.putIfAbsent(node.url(), node.title()));
    return titles;
  }
}
