package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.manual.Flavours;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one load, and gives them in each language. */
final class PageReader {
  private final PageCache cache;
  private final Source primary;
  private final Limits limits;
  private final Progress progress;
  private final Problems problems;
  private final Translations translations = new Translations();
  private final Map<Source, Nav> navs = new HashMap<>();

  /** The pages in their sources' own languages, with drafts. */
  private final Content originals;

  /** A page's file, and its path without a language. */
  record Found(Source source, FileTree.Item item, SourcePath path) {}

  PageReader(
      Project project, PageCache cache, Messages messages, Progress progress, Problems problems) {
    this.cache = cache;
    this.primary = project.primary();
    this.limits = primary.settings().limits();
    this.progress = progress;
    this.problems = problems;
    cache.startLoad();
    List<Found> markdown = new ArrayList<>();
    List<Content.OtherFile> others = new ArrayList<>();
    Set<String> withheld = new HashSet<>();
    for (Source source : project.all()) {
      Problems own = source.equals(primary) ? problems : new Problems();
      Map<SourcePath, FileTree.Item> items =
          translations.takeFrom(
              source, PageListing.of(source, source.equals(primary), problems), own);
      Set<SourcePath> shown = new HashSet<>(items.keySet());
      Manual manual =
          new Manual(
              source,
              shown,
              (file, flavour) ->
                  parse(
                      source,
                      requireNonNull(items.get(file)),
                      new Nav(flavour, Map.of(), Nav.NONE.tool()),
                      messages),
              own);
      navs.put(source, manual.read(Flavours.ALL));
      items.forEach(
          (path, item) -> {
            SourcePath inside =
                path.isUnder(source.pagesFolder()) ? path.within(source.pagesFolder()) : path;
            boolean isPartial = manual.withheld.isPartial(inside);
            if (!shown.contains(path)) {
              translations.skip(source, path, own);
            } else if (manual.withheld.isDraft(inside) || (isPartial && !path.isMarkdown())) {
              withheld.add(source.files().label(path));
            } else if (!path.isMarkdown()) {
              others.add(new Content.OtherFile(source, item.path(), null));
            } else if (!isPartial) {
              markdown.add(new Found(source, item, path));
            }
          });
      others.addAll(PageListing.copies(source, own));
    }
    originals = new Content(parseAll(markdown, messages), others, Map.of(), false, navs, withheld);
  }

  PageParser parser() {
    return cache.parser;
  }

  /** Returns the pages in a catalog's language: each one's translation, or else its original. */
  Content inLanguage(Catalog catalog, boolean drafts) {
    Messages messages = catalog.labels().messages();
    List<Content.PageFile> translated =
        parseAll(translations.in(messages.language().tag()), messages);
    List<Content.PageFile> pages =
        Translations.merge(
            originals.pages(),
            translated,
            catalog,
            drafts,
            (source, problem) -> report(source, problem));
    pages.forEach(
        file -> file.page().problems().forEach(problem -> report(file.source(), problem)));
    if (messages.language().tag().equals(primary.settings().languages().first())) {
      UnmatchedRules.report(primary, catalog, originals, problems);
    }
    List<String> hidden =
        originals.pages().stream()
            .filter(file -> !drafts && file.page().frontMatter().draft())
            .map(file -> file.source().files().label(file.path()))
            .toList();
    return HiddenContent.remove(
            originals.with(pages, bodies(catalog)), catalog, drafts, reparser(messages), problems)
        .withholding(hidden);
  }

  private Map<EntryId, Page> bodies(Catalog catalog) {
    Map<EntryId, Page> pages = new ConcurrentHashMap<>();
    Parallel.forEach(
        catalog.entries().stream().filter(listed -> listed.body() != null).toList(),
        listed -> {
          Origin origin = listed.origin();
          Page page =
              cache.body(
                  origin, requireNonNull(listed.body()), limits, catalog.labels().messages());
          pages.put(listed.entry().id(), page);
          // Lines of this text do not match lines of the data file, so report the record's place.
          page.problems()
              .forEach(problem -> report(origin.source(), Problems.moved(problem, origin.place())));
        });
    return pages;
  }

  HiddenContent.Reparser reparser(Messages messages) {
    return (file, isWithheld) -> {
      List<Page.Included> includes = file.page().includes();
      // Every include is tested, since the test may report it.
      if (includes.stream().filter(isWithheld).toList().isEmpty()) {
        return file;
      }
      Source source = file.source();
      FileTree.Item item = requireNonNull(source.files().find(file.written()));
      Page page =
          cache.parse(
              source,
              item,
              navOf(source),
              limits,
              messages,
              isWithheld.or(included -> !includes.contains(included)));
      return file.with(file.written().equals(file.path()) ? page : page.translating(file.page()));
    };
  }

  private List<Content.PageFile> parseAll(List<Found> all, Messages messages) {
    AtomicInteger done = new AtomicInteger();
    List<Optional<Content.PageFile>> parsed =
        Parallel.map(
            all,
            found -> {
              progress.report("Reading pages", done.incrementAndGet(), all.size());
              Source source = found.source();
              SourcePath file = found.item().path();
              TranslatedPath marked = TranslatedPath.of(source, file);
              LanguageSettings languages = source.settings().languages();
              String language =
                  marked == null ? languages.first() : languages.find(marked.language());
              return parse(source, found.item(), navOf(source), messages)
                  .map(
                      page ->
                          new Content.PageFile(
                              source, found.path(), addressOf(found, all), page, file, language));
            });
    return parsed.stream().flatMap(Optional::stream).toList();
  }

  private Optional<Page> parse(Source source, FileTree.Item item, Nav nav, Messages messages) {
    Page page = problems.attempt(() -> cache.file(source, item, nav, limits, messages));
    if (page != null && source.equals(primary)) {
      // Such a page is a draft, whose other problems are never reported.
      page.problems().stream().filter(PageReader::isUnclear).forEach(problems::add);
    }
    return Optional.ofNullable(page);
  }

  private Nav navOf(Source source) {
    return navs.getOrDefault(source, Nav.NONE);
  }

  /** A GitHub wiki's Home.md is the front page, where there is no other. */
  private SourcePath addressOf(Found found, List<Found> all) {
    Source source = found.source();
    SourcePath path = found.path();
    boolean isHome =
        path.equals(source.pagesFolder().child("Home.md"))
            && (!navOf(source).flavour().equals(Flavour.NONE)
                || source.settings().pages().folder() != null)
            && all.stream()
                .noneMatch(
                    other ->
                        other.source().equals(source)
                            && other.path().parent().equals(path.parent())
                            && PagePaths.isIndex(other.path().stem()));
    return isHome ? PagePaths.top(source).child("index.md") : PagePaths.address(source, path);
  }

  /** Parses a page's file as it is now, or returns null where it is gone, empty or unreadable. */
  @Nullable Page readAgain(Source source, SourcePath path, Messages messages) {
    // The source's own tree remembers the file as it was.
    FileTree disk = new FolderTree(requireNonNull(source.files().onDisk(SourcePath.ROOT)));
    FileTree.Item item = disk.find(path);
    Page page =
        item == null || item.size() == 0
            ? null
            : new Problems()
                .attempt(() -> cache.file(source, item, navOf(source), limits, messages));
    // Only a whole load knows which includes are withheld.
    return page != null && page.includes().isEmpty() && Objects.equals(item, disk.find(path))
        ? page
        : null;
  }

  /** A game cannot mend its engine's pages, so it hears only of their errors. */
  private void report(Source source, Problem problem) {
    if (!isUnclear(problem) && (source.equals(primary) || problem.severity() == Severity.ERROR)) {
      problems.add(problem);
    }
  }

  private static boolean isUnclear(Problem problem) {
    return problem.code().equals(Code.UNCLEAR_HIDING.id());
  }
}
