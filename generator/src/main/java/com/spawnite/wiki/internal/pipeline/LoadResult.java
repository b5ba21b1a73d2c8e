package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.doc.DocPage;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.ApiSettings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one load. It holds the engines' jars open until it is closed. Its wiki can still
 * be read after that, with a jar opened for each file.
 */
public final class LoadResult implements AutoCloseable {
  final Project project;
  final @Nullable Entries entries;
  private final Problems problems;
  private final @Nullable Editions editions;
  private @Nullable GraphBuilder root;

  /**
   * What a load knew after it read the entries.
   *
   * @param stamps null where more than files were read, since Java kinds and servers may answer
   *     differently next time
   */
  record Entries(
      Function<String, Catalog> catalogs,
      List<String> javaKinds,
      List<Problem> problems,
      @Nullable FileStamps stamps) {}

  LoadResult(
      Project project, Problems problems, @Nullable Entries entries, @Nullable Editions editions) {
    this.project = project;
    this.problems = problems;
    this.entries = entries;
    this.editions = editions;
    this.root = editions == null ? null : problems.attempt(editions::root);
  }

  /** Returns the wiki at the site's root, or null where an error stopped the load. */
  public @Nullable Wiki wiki() {
    return root == null ? null : root.wiki();
  }

  /** Returns the site's other languages. */
  public List<String> furtherLanguages() {
    return editions == null ? List.of() : editions.built().stream().skip(1).toList();
  }

  /**
   * Links the wiki in one of the site's languages, or returns null after an error. A further
   * language is linked anew on each call, so that a caller need hold only one at a time.
   */
  public @Nullable GraphBuilder graphIn(String language) {
    return furtherLanguages().contains(language)
        ? problems.attempt(() -> requireNonNull(editions).further(language))
        : root;
  }

  /**
   * Returns a way to link each further part of the site: its other languages, and then each old
   * version in each language.
   */
  public List<Supplier<@Nullable GraphBuilder>> furtherParts() {
    List<Supplier<@Nullable GraphBuilder>> parts = new ArrayList<>();
    furtherLanguages().forEach(language -> parts.add(() -> graphIn(language)));
    if (editions != null) {
      editions
          .releases
          .parts(editions.built())
          .forEach(part -> parts.add(() -> problems.attempt(part)));
    }
    return parts;
  }

  /** Lets go of the wiki at the root, to make room for the further languages. */
  public void dropRoot() {
    root = null;
  }

  /** Returns the engines, then the game; also where the load failed. */
  public List<Source> sources() {
    return project.all();
  }

  /** Returns the collector, for later stages to add to. */
  public Problems collector() {
    return problems;
  }

  /** Returns the problems so far, in order, without those that {@code wiki.yml} silences. */
  public List<Problem> problems() {
    Set<String> silenced = project.primary().settings().silence();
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
    return project.stamps();
  }

  /** Returns the class names of the Java kinds of the game or engine that is being built. */
  public List<String> javaKinds() {
    return entries == null ? List.of() : entries.javaKinds();
  }

  public boolean dependsOnFilesAlone() {
    return entries != null && entries.stamps() != null;
  }

  @Override
  public void close() {
    project.close();
    if (editions != null) {
      editions.releases.close();
    }
  }

  /**
   * Parses the pages of one file as it is now. It gives none where the file is gone, empty or
   * unreadable.
   */
  public Map<PageNode, Page> readAgain(List<PageNode> pages, Wiki wiki) {
    Source source = pages.get(0).source();
    SourcePath file = pages.get(0).written();
    ApiSettings api = source.settings().api();
    Map<PageNode, Page> read = new HashMap<>();
    if (file.isMarkdown()) {
      read.compute(
          pages.get(0),
          (page, absent) ->
              requireNonNull(editions).inputs.pages().readAgain(source, file, wiki.messages()));
    } else if (api != null && file.extension().equals("java")) {
      Map<String, Doc> types =
          JavaRegistry.readAlone(
              new FolderTree(requireNonNull(source.files().onDisk(SourcePath.ROOT))), file, api);
      for (PageNode page : pages) {
        if (page.owner() instanceof EntryNode type
            && type.isApi()
            && types.containsKey(type.name())) {
          read.put(
              page,
              DocPage.of(
                  requireNonNull(type.listed().doc()).withCommentsOf(types.get(type.name())),
                  type.origin().place(),
                  wiki.messages()));
        }
      }
    }
    return read;
  }
}
