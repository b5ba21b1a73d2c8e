package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PagePaths;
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
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds and parses the pages of a build. It keeps them, so that a later build parses only what
 * changed.
 */
final class PageReader {
  private final PageParser parser = new PageParser();
  private volatile Map<String, Kept> files = Map.of();
  private volatile Map<Source, Nav> navs = Map.of();
  private Map<PageParser.Input, Page> bodies = Map.of();

  /** Everything that decides what a file parses to. */
  private record Key(
      long version,
      long size,
      boolean unsafeHtml,
      Limits limits,
      Messages messages,
      Nav.Tool tool) {}

  private record Kept(Key key, Page page, List<Problem> encodingProblems) {}

  private record Found(Source source, FileTree.Item item, Nav.Tool tool) {}

  Content read(
      List<Source> sources, Catalog catalog, boolean drafts, Progress progress, Problems problems) {
    Source primary = sources.get(sources.size() - 1);
    Messages messages = primary.settings().messages();
    List<Found> markdown = new ArrayList<>();
    List<Content.OtherFile> others = new ArrayList<>();
    Map<Source, Nav> read = new HashMap<>();
    for (Source source : sources) {
      Map<SourcePath, FileTree.Item> items = new LinkedHashMap<>();
      list(source, source.equals(primary), problems).forEach(item -> items.put(item.path(), item));
      NavReader.Result nav =
          NavReader.read(
              source,
              items.keySet(),
              (file, tool) ->
                  parse(
                      new Found(source, requireNonNull(items.get(file)), tool),
                      primary,
                      messages,
                      new HashMap<>(),
                      problems),
              source.equals(primary) ? problems : new Problems());
      read.put(source, nav.nav());
      items.keySet().removeAll(nav.files());
      for (FileTree.Item item : items.values()) {
        if (item.path().isMarkdown()) {
          markdown.add(new Found(source, item, nav.nav().tool()));
        } else {
          others.add(new Content.OtherFile(source, item.path()));
        }
      }
    }
    Map<String, Kept> kept = new ConcurrentHashMap<>(markdown.size() * 2);
    AtomicInteger done = new AtomicInteger();
    List<Optional<Page>> parsed =
        Parallel.map(
            markdown,
            found -> {
              progress.report("Reading pages", done.incrementAndGet(), markdown.size());
              return parse(found, primary, messages, kept, problems);
            });
    files = kept;
    navs = read;
    List<Content.PageFile> pages = new ArrayList<>();
    for (int i = 0; i < markdown.size(); i++) {
      Found found = markdown.get(i);
      Page page = parsed.get(i).orElse(null);
      if (page != null && (drafts || !page.frontMatter().draft())) {
        pages.add(
            new Content.PageFile(
                found.source(), found.item().path(), addressOf(found, markdown), page));
        report(page, found.source().equals(primary), UnaryOperator.identity(), problems);
      }
    }
    return new Content(pages, others, parseBodies(catalog, primary, problems), false, read);
  }

  /** A GitHub wiki's Home.md is the front page, where there is no other. */
  private static SourcePath addressOf(Found found, List<Found> all) {
    Source source = found.source();
    SourcePath path = found.item().path();
    boolean isHome =
        path.fileName().equals("Home.md")
            && path.parent().equals(PagePaths.folder(source))
            && (found.tool() != Nav.Tool.NONE || source.settings().pages().folder() != null)
            && all.stream()
                .filter(other -> other.source().equals(source))
                .map(other -> other.item().path())
                .noneMatch(
                    other ->
                        other.parent().equals(path.parent()) && PagePaths.isIndex(other.stem()));
    return isHome ? PagePaths.top(source).child("index.md") : PagePaths.address(source, path);
  }

  @Nullable Page readAgain(Source source, SourcePath path, Source primary) {
    // The source's own tree remembers the file as it was.
    FileTree disk = new FolderTree(requireNonNull(source.files().onDisk(SourcePath.ROOT)));
    FileTree.Item item = disk.find(path);
    if (item == null || item.size() == 0) {
      return null;
    }
    Optional<Page> page =
        parse(
            new Found(source, item, navs.getOrDefault(source, Nav.NONE).tool()),
            primary,
            primary.settings().messages(),
            new HashMap<>(),
            new Problems());
    return item.equals(disk.find(path)) ? page.orElse(null) : null;
  }

  private static List<FileTree.Item> list(Source source, boolean isPrimary, Problems problems) {
    Settings settings = source.settings();
    SourcePath named = settings.pages().folder();
    List<SourcePath> folders = new ArrayList<>();
    if (source.isEngine() || isPrimary) {
      folders.add(PagePaths.folder(source));
    }
    if (source.isEngine() && isPrimary && named == null) {
      folders.add(Content.WIKI);
    }
    if (named != null && isPrimary && !source.files().isFolder(named)) {
      problems.add(
          Code.MISSING_FILE,
          SettingsReader.place(source.files()),
          "\"pages\" names " + named + ", which is no folder",
          "give the path of the pages' folder from this file");
    }
    List<FileTree.Item> items = new ArrayList<>();
    for (SourcePath folder : folders) {
      for (FileTree.Item item : walk(source.files(), folder, problems)) {
        // An exclude pattern may be relative to the game's folder or to the folder of the pages.
        if (settings.exclude().isEmpty()
            || !(settings.excludes(item.path()) || settings.excludes(item.path().within(folder)))) {
          items.add(item);
        }
      }
    }
    return items;
  }

  /** Pages may lie beside {@code wiki.yml}, among what is not for readers. */
  private static List<FileTree.Item> walk(FileTree tree, SourcePath folder, Problems problems) {
    List<FileTree.Item> items = new ArrayList<>();
    for (FileTree.Item item : tree.children(folder, problems)) {
      String name = item.path().fileName();
      boolean isSkipped =
          folder.equals(SourcePath.ROOT)
              ? BuildFolders.isBuildFolder(tree, item.path())
                  || name.matches("registries|wiki\\.(ya?ml|json)")
              : name.equals("node_modules");
      if (!isSkipped) {
        items.addAll(item.isFolder() ? tree.walk(item.path(), problems) : List.of(item));
      }
    }
    return items;
  }

  private Optional<Page> parse(
      Found found, Source primary, Messages messages, Map<String, Kept> kept, Problems problems) {
    FileTree.Item item = found.item();
    FileTree tree = found.source().files();
    String label = tree.label(item.path());
    Limits limits = primary.settings().limits();
    boolean unsafe = allowsAnyHtml(found.source());
    Key key = new Key(item.version(), item.size(), unsafe, limits, messages, found.tool());
    Kept page = files.get(label);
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
                new PageParser.Input(
                    label,
                    text,
                    item.path().extension().equals("mdx"),
                    unsafe,
                    limits,
                    messages,
                    found.tool() == Nav.Tool.GITHUB_WIKI),
                tree,
                item.path());
        page = new Kept(key, parsed, encodingProblems);
      }
    } catch (ProblemException e) {
      problems.add(e.problem());
      return Optional.empty();
    }
    kept.put(label, page);
    if (found.source().equals(primary)) {
      problems.addAll(page.encodingProblems());
    }
    return Optional.of(page.page());
  }

  private Map<EntryId, Page> parseBodies(Catalog catalog, Source primary, Problems problems) {
    Messages messages = primary.settings().messages();
    List<Catalog.Listed> withBody =
        catalog.entries().stream().filter(listed -> listed.body() != null).toList();
    Map<PageParser.Input, Page> kept = new ConcurrentHashMap<>();
    Map<EntryId, Page> pages = new ConcurrentHashMap<>();
    Parallel.forEach(
        withBody,
        listed -> {
          PageParser.Input input =
              new PageParser.Input(
                  listed.place().file(),
                  requireNonNull(listed.body()).markdown(),
                  false,
                  allowsAnyHtml(listed.origin()),
                  primary.settings().limits(),
                  messages);
          Page earlier = bodies.get(input);
          Page page = earlier != null ? earlier : parser.parse(input);
          kept.put(input, page);
          pages.put(listed.entry().id(), page);
          // Lines of this text do not match lines of the data file, so report the record's place.
          report(page, listed.origin().equals(primary), place -> listed.place(), problems);
        });
    bodies = kept;
    return pages;
  }

  private static boolean allowsAnyHtml(Source source) {
    return !source.isEngine() && source.settings().unsafeHtml();
  }

  private static void report(
      Page page, boolean isOwn, UnaryOperator<Place> where, Problems problems) {
    for (Problem problem : page.problems()) {
      if (isOwn || problem.severity() == Severity.ERROR) {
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
}
