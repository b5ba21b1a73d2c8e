package com.spawnite.wiki;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.emit.SharedFiles;
import com.spawnite.wiki.internal.emit.Site;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes a loaded wiki one language at a time, once all of them have been checked. */
final class SiteWriter {
  private final WikiRequest request;
  private final LoadResult loaded;
  private final Loader.Purpose purpose;

  /** Writes one language's files in place of a part of the site, and returns how many differed. */
  interface Output {
    int write(List<SiteFile> files, Predicate<OutputPath> part, IntConsumer onEach);
  }

  SiteWriter(WikiRequest request, LoadResult loaded, Loader.Purpose purpose) {
    this.request = request;
    this.loaded = loaded;
    this.purpose = purpose;
  }

  static boolean passes(List<Problem> problems, WikiRequest request) {
    return problems.stream()
        .noneMatch(
            problem ->
                problem.severity() == Severity.ERROR
                    || (request.strict() && problem.severity() == Severity.WARNING));
  }

  /** Writes the site. The part at its root comes last. */
  BuildResult write(Output output) {
    int written = 0;
    try {
      written = loaded.wiki() == null ? 0 : writeAll(output);
    } catch (ProblemException e) {
      loaded.collector().add(e.problem());
    }
    Wiki wiki = loaded.wiki();
    List<Problem> problems = loaded.errorsAndWarnings();
    return new BuildResult(
        passes(problems, request),
        problems,
        wiki == null ? 0 : wiki.entries().size(),
        wiki == null ? 0 : wiki.pages().size(),
        written);
  }

  private int writeAll(Output output) {
    List<String> further = loaded.furtherLanguages();
    if (further.isEmpty()) {
      return write(root(null).files(), path -> true, output);
    }
    SharedFiles shared = new SharedFiles(root(null));
    loaded.dropRoot();
    // Only one language is in memory at a time, so to check one in full costs a second linking.
    // Without that, only an error in one of its pages comes to light after writing has begun.
    for (String language : further) {
      if (request.strict()) {
        filesOf(language, shared);
      } else {
        loaded.checkEntries(language);
      }
    }
    int written = 0;
    for (String language : further) {
      if (passes(loaded.problems(), request)) {
        written += write(filesOf(language, shared), path -> isIn(path, language), output);
      }
    }
    return loaded.linkRoot()
        ? written
            + write(
                root(shared).files(),
                path -> further.stream().noneMatch(one -> isIn(path, one)),
                output)
        : written;
  }

  private Site root(@Nullable SharedFiles shared) {
    List<String> javaKinds = purpose == Loader.Purpose.BUNDLE ? loaded.javaKinds() : null;
    return Site.of(requireNonNull(loaded.wiki()), javaKinds, shared, loaded.collector());
  }

  private int write(List<SiteFile> files, Predicate<OutputPath> part, Output output) {

    return !passes(loaded.problems(), request)
        ? 0
        : output.write(
            files, part, done -> request.progress().report("Writing files", done, files.size()));
  }

  private List<SiteFile> filesOf(String language, SharedFiles shared) {
    GraphBuilder graph = loaded.graphIn(language);
    return graph == null ? List.of() : shared.addLanguage(graph.wiki(), loaded.collector());
  }

  private static boolean isIn(OutputPath path, String language) {
    return path.value().startsWith(language) && path.value().startsWith("/", language.length());
  }
}
