package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one load. It holds the engines' jars open until it is closed. Its wiki can still
 * be read after that, with a jar opened for each file.
 */
public final class LoadResult implements AutoCloseable {
  private final Sources sources;
  private final FileStamps stamps;
  private final Problems problems;
  @Nullable GraphBuilder graph;

  /** Null where the site has one language. */
  @Nullable LanguageLinker languages;

  List<String> javaKinds = List.of();
  boolean dependsOnFilesAlone;
  @Nullable Entries entries;

  /** The state of a load after it read the entries and before it read the pages. */
  record Entries(Function<String, Catalog> catalogs, List<Problem> problems, FileStamps stamps) {}

  LoadResult(Sources sources, FileStamps stamps, Problems problems) {
    this.sources = sources;
    this.stamps = stamps;
    this.problems = problems;
  }

  /** Starts a load that shares this one's sources and entries, and has read no pages yet. */
  LoadResult rewoundTo(Entries kept) {
    stamps.rewindTo(kept.stamps());
    LoadResult next = new LoadResult(sources, stamps, new Problems());
    next.problems.addAll(kept.problems());
    next.dependsOnFilesAlone = dependsOnFilesAlone;
    next.entries = kept;
    return next;
  }

  /** Returns the wiki at the site's root, or null where an error stopped the load. */
  public @Nullable Wiki wiki() {
    return graph == null ? null : graph.wiki();
  }

  /** Returns the site's other languages. */
  public List<String> furtherLanguages() {
    return languages == null ? List.of() : languages.built().subList(1, languages.built().size());
  }

  /**
   * Links the wiki in one of the site's languages, or returns null after an error. A further
   * language is linked anew on each call, so that a caller need hold only one at a time.
   */
  public @Nullable GraphBuilder graphIn(String language) {
    return furtherLanguages().contains(language) ? link(language) : graph;
  }

  /** Lets go of the wiki at the root, to make room for the further languages. */
  public void dropRoot() {
    graph = null;
  }

  private @Nullable GraphBuilder link(String language) {
    try {
      return requireNonNull(languages).link(language);
    } catch (ProblemException e) {
      problems.add(e.problem());
      return null;
    }
  }

  /** Returns the engines, then the game; also where the load failed. */
  public List<Source> sources() {
    return sources.all();
  }

  /** Returns the collector, for later stages to add to. */
  public Problems collector() {
    return problems;
  }

  /** Returns the problems so far, in order, without those that {@code wiki.yml} silences. */
  public List<Problem> problems() {
    Set<String> silenced = sources.primary().settings().silence();
    return problems.sorted().stream()
        .filter(
            problem -> problem.severity() == Severity.ERROR || !silenced.contains(problem.code()))
        .toList();
  }

  /** Returns the problems without the notes that only a check shows. */
  public List<Problem> errorsAndWarnings() {
    return problems().stream()
        .filter(
            problem ->
                problem.severity() != Severity.INFO || problem.code().equals(Code.SKIPPED_ROW.id()))
        .toList();
  }

  /** Returns every file and folder that was read or looked for. */
  public FileStamps stamps() {
    return stamps;
  }

  /** Returns the class names of the Java kinds of the game or engine that is being built. */
  public List<String> javaKinds() {
    return javaKinds;
  }

  /**
   * Tells whether only files were read. Java kinds and servers may answer differently next time.
   */
  public boolean dependsOnFilesAlone() {
    return dependsOnFilesAlone;
  }

  @Override
  public void close() {
    sources.close();
  }
}
