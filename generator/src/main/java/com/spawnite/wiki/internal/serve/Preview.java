package com.spawnite.wiki.internal.serve;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.emit.PreviewSite;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One load of the input, and the site that it gives.
 *
 * @param parts the site in each language, starting with the root's; empty where an error stopped
 *     the load
 * @param problems the errors and warnings
 */
record Preview(LoadResult loaded, List<Part> parts, Inputs inputs, List<Problem> problems) {
  /** The site in one language. */
  record Part(GraphBuilder graph, PreviewSite site) {}

  static Preview ofRunningGame(Loader loader, LiveWorld game, Inputs earlier) {
    List<Problem> ofTheGame = new ArrayList<>();
    LoadResult loaded =
        loader.load(
            input -> {
              LiveWorld.Copy copy = game.copy(input.javaKinds());
              ofTheGame.addAll(copy.problems());
              return copy.inPlaceOf(input);
            });
    loaded.collector().addAll(ofTheGame);
    return of(loaded, earlier);
  }

  static Preview of(LoadResult loaded, Inputs earlier) {
    Problems collector = loaded.collector();
    Wiki wiki = loaded.wiki();
    List<Part> parts = new ArrayList<>();
    // Closed at once, since Windows cannot replace a jar that is open.
    try (loaded) {
      List<Supplier<@Nullable GraphBuilder>> all = new ArrayList<>();
      if (wiki != null) {
        all.add(() -> loaded.graphIn(wiki.languages().own()));
        all.addAll(loaded.furtherParts());
      }
      for (Supplier<@Nullable GraphBuilder> part : all) {
        GraphBuilder graph = part.get();
        if (graph != null) {
          parts.add(
              new Part(
                  graph,
                  new PreviewSite(
                      graph.wiki(), graph.wiki().host() == null ? collector : new Problems())));
        }
      }
    } catch (ProblemException e) {
      collector.add(e.problem());
    }
    Inputs inputs = new Inputs(loaded.stamps());
    List<Problem> problems = loaded.errorsAndWarnings();
    return collector.hasErrors()
        ? new Preview(loaded, List.of(), inputs.completedBy(earlier), problems)
        : new Preview(loaded, parts, inputs, problems);
  }

  Wiki wiki() {
    return requireNonNull(loaded.wiki());
  }

  /** Returns the language in whose folder a path lies. */
  Part partAt(String path) {
    return parts.stream()
        .skip(1)
        .filter(part -> path.startsWith(part.graph().wiki().languages().folder()))
        .reduce((outer, inner) -> inner)
        .orElse(parts.get(0));
  }

  /** Makes a file's content. A picture at the root may be shown by a further language alone. */
  @Nullable Body read(OutputPath path) {
    Body own = partAt(path.value()).site().read(path);
    return own != null
        ? own
        : Firsts.of(parts.subList(1, parts.size()), part -> part.site().read(path));
  }

  /**
   * Tells whether the load met a file in the middle of a save, and so must not be shown.
   *
   * @param overdue whether loads have been discarded for too long, as happens when a file is
   *     rewritten without pause
   */
  boolean caughtASave(List<FileChange> changes, boolean overdue) {
    boolean movedOn =
        changes.stream()
            .filter(change -> !overdue || foundNothing(change))
            .anyMatch(change -> inputs.isStale(change.file()));
    if (movedOn || (!overdue && parts.isEmpty() && inputs.anyFileIsStale())) {
      return true;
    }
    List<Path> blank =
        changes.stream().map(FileChange::file).filter(Saves::isMissingOrEmpty).toList();
    return !blank.isEmpty() && Saves.await(() -> !blank.stream().allMatch(Saves::isMissingOrEmpty));
  }

  private boolean foundNothing(FileChange change) {
    PageNode page =
        parts.stream()
            .flatMap(part -> pagesIn(change.file(), part).stream())
            .filter(one -> one.written().isMarkdown())
            .findFirst()
            .orElse(null);
    return change.type() == FileChange.Type.REMOVED
        || (page != null && page.page().body().isEmpty() && page.page().title() == null);
  }

  /** Shows a saved page's or a saved comment's new text at once, and tells whether it did. */
  boolean showAgain(Path file) throws InterruptedException {
    boolean isShown = false;
    for (Part part : parts) {
      List<PageNode> pages = pagesIn(file, part);
      Map<PageNode, Page> read =
          pages.isEmpty() ? Map.of() : loaded.readAgain(pages, part.graph().wiki());
      isShown |=
          !read.isEmpty() && part.site().tryToChange(() -> read.forEach(part.graph()::replaceText));
    }
    return isShown;
  }

  private static List<PageNode> pagesIn(Path file, Part part) {
    String name = NativePaths.fileName(file);
    return part.graph().wiki().pages().stream()
        .filter(
            page ->
                page.written().value().endsWith(name)
                    && page.role() != PageNode.Role.NEWS
                    && page.source().isEditable())
        .filter(page -> file.equals(page.source().files().onDisk(page.written())))
        .toList();
  }

  /** Returns a file's path in the innermost source that holds it, else just its name. */
  String labelOf(Path file) {
    return loaded.sources().stream()
        .filter(Source::isEditable)
        .map(source -> source.files().onDisk(SourcePath.ROOT))
        .filter(folder -> folder != null && file.startsWith(folder))
        .map(folder -> folder.toUri().relativize(file.toUri()).getPath())
        .min(Comparator.comparingInt(String::length))
        .orElseGet(() -> NativePaths.fileName(file));
  }
}
