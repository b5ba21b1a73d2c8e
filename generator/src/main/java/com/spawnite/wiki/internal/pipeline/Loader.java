package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.kind.data.GameMessages;
import com.spawnite.wiki.internal.picture.PictureLooks;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.Progress;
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

  /** The earlier version that <i>What's new</i> starts from. */
  interface Baseline {
    /** Opens it in a language, or in its own for null. Returns null where it lacks the language. */
    @Nullable Version in(@Nullable String language);
  }

  private final WikiRequest request;
  private final Purpose purpose;
  private final @Nullable Path output;
  private final @Nullable Baseline baseline;
  private final PageCache cache;
  private final PictureLooks looks = new PictureLooks();

  Loader(WikiRequest request, Purpose purpose, @Nullable Path output, @Nullable Baseline baseline) {
    this.request = request;
    this.purpose = purpose;
    this.output = output;
    this.baseline = baseline;
    this.cache = new PageCache(purpose == Purpose.PREVIEW);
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
    Project project =
        new Project(request, purpose == Purpose.BUNDLE, output, new FileStamps(), problems);
    // Without one of its engines, a game would be told of faults that it does not have.
    LoadResult loaded =
        project.isWhole() ? problems.attempt(() -> read(project, live, problems)) : null;
    return loaded != null ? loaded : new LoadResult(project, problems, null, null);
  }

  private LoadResult read(
      Project project, UnaryOperator<CatalogReader.Input> live, Problems problems) {
    try (JavaKinds kinds = new JavaKinds(project, request.kinds(), project.stamps(), problems)) {
      checkThereIsAWiki(project, kinds);
      URI url = request.url();
      String dump =
          url == null ? null : RunningGame.dump(url, project.primary().settings().limits());
      CatalogReader.Input input =
          new CatalogReader.Input(project.all(), kinds.bySource(), project.builds(), null, dump);
      Supplier<Function<String, Catalog>> readEntries =
          () -> readEntries(live.apply(input), project.primary(), problems);
      Lazy<PageReader> originals = new Lazy<>(() -> readPages(project, problems));
      // A preview keeps the stamps of the entries' files, which must not include any page's.
      Function<String, Catalog> catalogs =
          purpose == Purpose.PREVIEW
              ? readEntries.get()
              : Parallel.beside(originals::get, readEntries);
      boolean isOfFiles =
          kinds.isEmpty() && url == null && baseline == null && !problems.hasErrors();
      LoadResult.Entries entries =
          new LoadResult.Entries(
              catalogs,
              kinds.classNames(project.primary()),
              problems.sorted(),
              isOfFiles ? project.stamps().copy() : null);
      return link(project, entries, originals.get(), problems);
    }
  }

  /**
   * Loads as {@link #load()} does, but keeps the entries of an earlier preview where no file that
   * they came from has changed. The two then share their sources.
   */
  public synchronized LoadResult loadAfter(LoadResult earlier) {
    LoadResult.Entries kept = earlier.entries;
    FileStamps stamps = kept == null ? null : kept.stamps();
    if (kept == null
        || stamps == null
        || !request.kinds().kinds().isEmpty()
        || !stamps.stillHold()) {
      return load();
    }
    earlier.stamps().rewindTo(stamps);
    Problems problems = new Problems();
    problems.addAll(kept.problems());
    PageReader originals = problems.attempt(() -> readPages(earlier.project, problems));
    return originals == null ? load() : link(earlier.project, kept, originals, problems);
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

  private PageReader readPages(Project project, Problems problems) {
    return readPages(project, cache, request.progress(), problems);
  }

  static PageReader readPages(
      Project project, PageCache cache, Progress progress, Problems problems) {
    Source primary = project.primary();
    // What is wrong with the messages is reported with the entries.
    DataFolder folder = new DataFolder(primary, primary.settings().limits(), new Problems());
    Messages messages = GameMessages.read(folder, primary.settings().languages().first());
    return new PageReader(project, cache, messages, progress, problems);
  }

  private LoadResult link(
      Project project, LoadResult.Entries entries, PageReader originals, Problems problems) {
    Inputs inputs =
        new Inputs(project, languagesToRead(project.primary()), entries.catalogs(), originals);
    return new LoadResult(
        project,
        problems,
        entries,
        new Editions(request, purpose, inputs, baseline, null, looks, problems));
  }

  private void checkThereIsAWiki(Project sources, JavaKinds kinds) {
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
