package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.graph.nav.NavReader;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Parses the pages of a build. It keeps them, so that a later build parses only what changed. */
final class PageReader {
  private final PageParser parser = new PageParser();
  private final boolean keepsAll;
  private final BodyReader bodies;
  private volatile Map<String, Kept> earlier = Map.of();
  private volatile Map<String, Kept> files = Map.of();
  private volatile Map<Source, Nav> navs = Map.of();

  /** Everything that decides what a file parses to. */
  private record Key(
      long version,
      long size,
      boolean unsafeHtml,
      Limits limits,
      Messages messages,
      Nav.Tool tool) {}

  private record Kept(Key key, Page page, List<Problem> encodingProblems) {}

  /**
   * A page's file.
   *
   * @param path its path without a language
   */
  record Found(Source source, FileTree.Item item, SourcePath path) {}

  /**
   * The pages of one load in their sources' own languages, with drafts, and their translations.
   *
   * @param messages those that the pages were parsed with
   * @param emptied the pages whose text was let go, because a translation stands in for it
   */
  record Originals(
      Source primary,
      Messages messages,
      Content content,
      Translations translations,
      Set<Page> emptied) {}

  /**
   * Makes a reader.
   *
   * @param keepsAll whether it also keeps parsed translations and entries' prose for the next load;
   *     a build has no next load, and saves the memory
   */
  PageReader(boolean keepsAll) {
    this.keepsAll = keepsAll;
    this.bodies = new BodyReader(parser, keepsAll);
  }

  Originals read(List<Source> sources, Messages messages, Progress progress, Problems problems) {
    Source primary = sources.get(sources.size() - 1);
    earlier = files;
    files = new ConcurrentHashMap<>();
    bodies.startLoad();
    List<Found> markdown = new ArrayList<>();
    List<Content.OtherFile> others = new ArrayList<>();
    Map<Source, Nav> read = new HashMap<>();
    Translations translations = new Translations();
    Set<String> withheld = new HashSet<>();
    for (Source source : sources) {
      Problems own = source.equals(primary) ? problems : new Problems();
      Map<SourcePath, FileTree.Item> items =
          translations.takeFrom(
              source, PageListing.of(source, source.equals(primary), problems), own);
      NavReader.Result nav =
          NavReader.read(
              source,
              items.keySet(),
              (file, tool) ->
                  parse(
                      new Found(source, requireNonNull(items.get(file)), file),
                      tool,
                      primary,
                      messages,
                      false,
                      problems),
              own);
      read.put(source, nav.nav());
      items.keySet().removeAll(nav.files());
      nav.files().forEach(file -> translations.skip(source, file, own));
      items.forEach(
          (path, item) -> {
            SourcePath inside =
                path.isUnder(source.pagesFolder()) ? path.within(source.pagesFolder()) : path;
            boolean isPartial = nav.withheld().isPartial(inside);
            if (nav.withheld().isDraft(inside) || (isPartial && !path.isMarkdown())) {
              withheld.add(source.files().label(path));
            } else if (!path.isMarkdown()) {
              others.add(new Content.OtherFile(source, item.path(), null));
            } else if (!isPartial) {
              markdown.add(new Found(source, item, path));
            }
          });
      others.addAll(PageListing.copies(source, own));
    }
    navs = read;
    List<Content.PageFile> pages = parseAll(markdown, primary, messages, true, progress, problems);
    return new Originals(
        primary,
        messages,
        new Content(new ArrayList<>(pages), others, Map.of(), false, read, withheld),
        translations,
        Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  /** Returns the pages in a catalog's language: each one's translation, or else its original. */
  Content inLanguage(
      Originals originals, Catalog catalog, boolean drafts, Progress progress, Problems problems) {
    Messages messages = catalog.labels().messages();
    Source primary = originals.primary();
    List<Found> found = originals.translations().in(messages.language().tag());
    if (!keepsAll && !found.isEmpty()) {
      emptyTranslated(originals, found);
    }
    List<Content.PageFile> pages =
        Translations.merge(
            originals.content().pages(),
            parseAll(found, primary, messages, keepsAll, progress, problems),
            catalog,
            drafts,
            (source, problem) -> {
              if (source.equals(primary)) {
                problems.add(problem);
              }
            });
    if (!originals.emptied().isEmpty()) {
      pages =
          Parallel.map(
              pages,
              file ->
                  originals.emptied().contains(file.page())
                      ? parseAgain(file, originals, problems)
                      : file);
    }
    for (Content.PageFile file : pages) {
      report(file.page(), file.source().equals(primary), UnaryOperator.identity(), problems);
    }
    Set<String> hidden = new HashSet<>();
    for (Content.PageFile file :
        drafts ? List.<Content.PageFile>of() : originals.content().pages()) {
      if (file.page().frontMatter().draft()) {
        hidden.add(file.source().files().label(file.path()));
      }
    }
    Content content = originals.content().with(pages, bodies.read(catalog, primary, problems));
    if (messages.language().tag().equals(primary.settings().languages().first())) {
      UnmatchedRules.report(primary, catalog, originals.content(), problems);
    }
    return HiddenContent.remove(content, catalog, drafts, reparser(primary, messages), problems)
        .withholding(hidden);
  }

  HiddenContent.Reparser reparser(Source primary, Messages messages) {
    return (file, isWithheld) -> {
      // Every include is tested, since the test may report it.
      if (file.page().includes().stream().filter(isWithheld).toList().isEmpty()) {
        return file;
      }
      Source source = file.source();
      String text = TextDecoder.decode(source.files().read(file.written()));
      PageParser.Input input =
          input(source, file.written(), text, toolOf(source), primary, messages);
      Page page =
          parser.parse(
              input,
              source.files(),
              file.written(),
              isWithheld.or(
                  included -> file.page().includes().stream().noneMatch(included::equals)));
      return file.with(file.written().equals(file.path()) ? page : page.translating(file.page()));
    };
  }

  private static PageParser.Input input(
      Source source,
      SourcePath file,
      String text,
      Nav.Tool tool,
      Source primary,
      Messages messages) {
    return new PageParser.Input(
        source.files().label(file),
        text,
        file.extension().equals("mdx"),
        allowsAnyHtml(source),
        primary.settings().limits(),
        messages,
        tool == Nav.Tool.GITHUB_WIKI,
        tool == Nav.Tool.MKDOCS);
  }

  /**
   * Frees the originals of these translations, so that a language takes no more room than the
   * first.
   */
  private void emptyTranslated(Originals originals, List<Found> translations) {
    Set<String> labels = new HashSet<>();
    translations.forEach(found -> labels.add(found.source().files().label(found.path())));
    files.keySet().removeAll(labels);
    originals
        .content()
        .pages()
        .replaceAll(
            file -> {
              if (!labels.contains(file.source().files().label(file.written()))
                  || originals.emptied().contains(file.page())) {
                return file;
              }
              Page empty = file.page().withoutText();
              originals.emptied().add(empty);
              return file.with(empty);
            });
  }

  private Content.PageFile parseAgain(
      Content.PageFile file, Originals originals, Problems problems) {
    Found found =
        new Found(
            file.source(), requireNonNull(file.source().files().find(file.written())), file.path());
    return parse(
            found,
            toolOf(file.source()),
            originals.primary(),
            originals.messages(),
            false,
            problems)
        .map(file::with)
        .orElse(file);
  }

  private List<Content.PageFile> parseAll(
      List<Found> all,
      Source primary,
      Messages messages,
      boolean keep,
      Progress progress,
      Problems problems) {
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
              return parse(found, toolOf(source), primary, messages, keep, problems)
                  .map(
                      page ->
                          new Content.PageFile(
                              source, found.path(), addressOf(found, all), page, file, language));
            });
    return parsed.stream().flatMap(Optional::stream).toList();
  }

  private Nav.Tool toolOf(Source source) {
    return navs.getOrDefault(source, Nav.NONE).tool();
  }

  /** A GitHub wiki's Home.md is the front page, where there is no other. */
  private SourcePath addressOf(Found found, List<Found> all) {
    Source source = found.source();
    SourcePath path = found.path();
    boolean isHome =
        path.fileName().equals("Home.md")
            && path.parent().equals(PagePaths.folder(source))
            && (toolOf(source) != Nav.Tool.NONE || source.settings().pages().folder() != null)
            && all.stream()
                .filter(other -> other.source().equals(source))
                .map(Found::path)
                .noneMatch(
                    other ->
                        other.parent().equals(path.parent()) && PagePaths.isIndex(other.stem()));
    return isHome ? PagePaths.top(source).child("index.md") : PagePaths.address(source, path);
  }

  @Nullable Page readAgain(Source source, SourcePath path, Wiki wiki) {
    // The source's own tree remembers the file as it was.
    FileTree disk = new FolderTree(requireNonNull(source.files().onDisk(SourcePath.ROOT)));
    FileTree.Item item = disk.find(path);
    if (item == null || item.size() == 0) {
      return null;
    }
    Optional<Page> page =
        parse(
            new Found(source, item, path),
            toolOf(source),
            wiki.primary(),
            wiki.messages(),
            false,
            new Problems());
    // Only a whole load knows which includes are withheld.
    return item.equals(disk.find(path))
        ? page.filter(read -> read.includes().isEmpty()).orElse(null)
        : null;
  }

  private Optional<Page> parse(
      Found found,
      Nav.Tool tool,
      Source primary,
      Messages messages,
      boolean keep,
      Problems problems) {
    FileTree.Item item = found.item();
    FileTree tree = found.source().files();
    String label = tree.label(item.path());
    Limits limits = primary.settings().limits();
    boolean unsafe = allowsAnyHtml(found.source());
    Key key = new Key(item.version(), item.size(), unsafe, limits, messages, tool);
    Kept page = files.getOrDefault(label, earlier.get(label));
    try {
      // What a page includes is read again each time, so that it is watched too.
      if (page == null || !page.key().equals(key) || !page.page().includes().isEmpty()) {
        if (item.size() > (long) limits.pageMegabytes() << 20) {
          throw Limits.exceeded(
              Place.of(label),
              "the page is larger than " + limits.pageMegabytes() + " MB",
              "pageMegabytes");
        }
        List<Problem> encodingProblems = new ArrayList<>(0);
        String text = TextDecoder.decode(tree.read(item.path()), label, encodingProblems::add);
        Page parsed =
            parser.parse(
                input(found.source(), item.path(), text, tool, primary, messages),
                tree,
                item.path(),
                file -> false);
        page = new Kept(key, parsed, encodingProblems);
      }
    } catch (ProblemException e) {
      problems.add(e.problem());
      return Optional.empty();
    }
    if (keep) {
      files.put(label, page);
    }
    if (found.source().equals(primary)) {
      problems.addAll(page.encodingProblems());
      // Such a page is a draft, whose other problems are never reported.
      page.page().problems().stream().filter(PageReader::isUnclear).forEach(problems::add);
    }
    return Optional.of(page.page());
  }

  static boolean allowsAnyHtml(Source source) {
    return !source.isEngine() && source.settings().unsafeHtml();
  }

  static void report(Page page, boolean isOwn, UnaryOperator<Place> where, Problems problems) {
    for (Problem problem : page.problems()) {
      if (!isUnclear(problem) && (isOwn || problem.severity() == Severity.ERROR)) {
        problems.add(
            new Problem(
                problem.code(),
                problem.severity(),
                where.apply(problem.place()),
                problem.message(),
                problem.hint()));
      }
    }
  }

  private static boolean isUnclear(Problem problem) {
    return problem.code().equals(Code.UNCLEAR_HIDING.id());
  }
}
