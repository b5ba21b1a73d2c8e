package com.spawnite.wiki;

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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Checks a loaded wiki in each of its languages, and writes it only if all of them pass. */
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
    Wiki wiki = loaded.wiki();
    int written = 0;
    if (wiki != null) {
      try {
        written = write(wiki, output);
      } catch (ProblemException e) {
        loaded.collector().add(e.problem());
      }
    }
    List<Problem> problems = loaded.errorsAndWarnings();
    return new BuildResult(
        passes(problems, request),
        problems,
        wiki == null ? 0 : wiki.entries().size(),
        wiki == null ? 0 : wiki.pages().size(),
        written);
  }

  private int write(Wiki wiki, Output output) {
    Site site =
        purpose == Loader.Purpose.BUNDLE
            ? Site.bundle(wiki, loaded.javaKinds(), loaded.collector())
            : Site.of(wiki, loaded.collector());
    List<String> further = loaded.furtherLanguages();
    // Only one further language is in memory at a time, so all but the last are linked twice.
    Deque<List<SiteFile>> checked = new ArrayDeque<>();
    for (String language : further) {
      checked.clear();
      checked.add(filesOf(language, site));
    }
    if (!passes(loaded.problems(), request)) {
      return 0;
    }
    int written = 0;
    for (int i = further.size() - 1; i >= 0; i--) {
      String language = further.get(i);
      written +=
          write(
              checked.isEmpty() ? filesOf(language, site) : checked.pop(),
              path -> isIn(path, language),
              output);
    }
    return written
        + write(site.files(), path -> further.stream().noneMatch(one -> isIn(path, one)), output);
  }

  private int write(List<SiteFile> files, Predicate<OutputPath> part, Output output) {
    // A file may have changed since its language was checked.
    return loaded.collector().hasErrors()
        ? 0
        : output.write(
            files, part, done -> request.progress().report("Writing files", done, files.size()));
  }

  private List<SiteFile> filesOf(String language, Site site) {
    GraphBuilder graph = loaded.graphIn(language);
    return graph == null ? List.of() : site.addLanguage(graph.wiki(), loaded.collector());
  }

  private static boolean isIn(OutputPath path, String language) {
    return path.value().startsWith(language) && path.value().startsWith("/", language.length());
  }
}
