package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.link.PictureLooks;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.kind.data.GameMessages;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.WikiRequest;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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

  /** The earlier version that <i>What's new</i> starts from. */
  interface Baseline {
    /** Opens it in a language, or in its own for null. Returns null where it lacks the language. */
    @Nullable Version in(@Nullable String language);
  }

  private final WikiRequest request;
  private final Purpose purpose;
  private final @Nullable Path output;
  private final @Nullable Baseline baseline;
  private final PageReader pages;

  Loader(WikiRequest request, Purpose purpose, @Nullable Path output, @Nullable Baseline baseline) {
    this.request = request;
    this.purpose = purpose;
    this.output = output;
    this.baseline = baseline;
    this.pages =
        new PageReader(purpose == Purpose.PREVIEW || request.lang() != null || output == null);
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
    if (purpose == Purpose.PREVIEW) {
      // Nothing is published, and the other kinds are still worth seeing.
      problems.tolerate(Code.KIND_FAILED);
    }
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
      Supplier<Function<String, Catalog>> readEntries =
          () -> readEntries(live.apply(input), sources.primary(), problems);
      Lazy<PageReader.Originals> originals = new Lazy<>(() -> readPages(loaded));
      // A preview keeps the stamps of the entries' files, which must not include any page's.
      Function<String, Catalog> catalogs =
          purpose == Purpose.PREVIEW
              ? readEntries.get()
              : Parallel.beside(originals::get, readEntries);
      if (purpose == Purpose.PREVIEW && loaded.dependsOnFilesAlone && !problems.hasErrors()) {
        loaded.entries = new LoadResult.Entries(catalogs, problems.sorted(), stamps.copy());
      }
      link(loaded, catalogs, originals.get());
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
      link(loaded, kept.catalogs(), readPages(loaded));
    } catch (ProblemException e) {
      loaded.collector().add(e.problem());
    }
    return loaded;
  }

  /** Parses a page's file as it is now, or returns null where it is gone, empty or unreadable. */
  public @Nullable Page readAgain(PageNode page, Wiki wiki) {
    return pages.readAgain(page.source(), page.written(), wiki);
  }

  /** Returns the first language, which is always read, and then the others that are wanted. */
  private List<String> languagesToRead(Source primary) {
    LanguageSettings languages = primary.settings().languages();
    String asked = purpose == Purpose.BUNDLE ? null : request.lang();
    return Stream.concat(
            Stream.of(languages.first()),
            asked == null ? languages.declared().stream() : Stream.of(languages.asked(asked)))
        .distinct()
        .toList();
  }

  /**
   * Reads the first language's entries, and a preview's in all of them. The rest wait until asked
   * for.
   */
  private Function<String, Catalog> readEntries(
      CatalogReader.Input input, Source primary, Problems problems) {
    List<String> languages = languagesToRead(primary);
    CatalogReader reader = new CatalogReader(input, problems);
    Map<String, Catalog> read = new HashMap<>();
    for (String language : purpose == Purpose.PREVIEW ? languages : languages.subList(0, 1)) {
      read.put(language, reader.read(language, problems));
    }
    // The reader holds the parsed data, so it is kept only while a language may need it.
    return read.size() == languages.size()
        ? language -> requireNonNull(read.get(language))
        : language ->
            Objects.requireNonNullElseGet(
                read.remove(language), () -> reader.read(language, problems));
  }

  private PageReader.Originals readPages(LoadResult loaded) {
    List<Source> sources = loaded.sources();
    Source primary = sources.get(sources.size() - 1);
    // What is wrong with the messages is reported with the entries.
    DataFolder folder = new DataFolder(primary, primary.settings().limits(), new Problems());
    Messages messages = GameMessages.read(folder, primary.settings().languages().first());

    return pages.read(sources, messages, request.progress(), loaded.collector());
  }

  private void link(
      LoadResult loaded, Function<String, Catalog> catalogs, PageReader.Originals originals) {
    Problems problems = loaded.collector();
    List<Source> sources = loaded.sources();
    List<String> read = languagesToRead(sources.get(sources.size() - 1));
    boolean isAlone = request.lang() != null && purpose != Purpose.BUNDLE;
    List<String> built = isAlone ? read.subList(read.size() - 1, read.size()) : read;
    boolean isPublished = purpose == Purpose.PREVIEW || (purpose == Purpose.SITE && output != null);
    WikiLinker linker =
        new WikiLinker(request, purpose, isPublished, sources, new PictureLooks(), pages);
    LanguageLinker languages =
        new LanguageLinker(
            read,
            built,
            catalogs,
            catalog ->
                pages.inLanguage(
                    originals, catalog, purpose == Purpose.PREVIEW, request.progress(), problems),
            linker,
            baseline,
            problems);
    loaded.graph = languages.link(read.get(0));
    if (loaded.graph != null && !built.get(0).equals(read.get(0))) {
      // The first language was needed only for its titles.
      loaded.graph = null;
      loaded.graph = languages.link(built.get(0));
    }
    loaded.languages = loaded.graph != null && built.size() > 1 ? languages : null;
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
