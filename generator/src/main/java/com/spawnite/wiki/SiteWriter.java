package com.spawnite.wiki;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.emit.SharedFiles;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.output.SiteOutput;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Purpose;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a loaded wiki one language at a time. A fault in any leaves the earlier site whole. */
final class SiteWriter {
  private final WikiRequest request;
  private final LoadResult loaded;
  private final Purpose purpose;
  private int entries;
  private int pages;

  SiteWriter(WikiRequest request, LoadResult loaded, Purpose purpose) {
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

  BuildResult write(Supplier<SiteOutput> output) {
    Integer written =
        loaded.wiki() == null ? null : loaded.collector().attempt(() -> writeAll(output));
    List<Problem> problems = loaded.errorsAndWarnings();
    return new BuildResult(
        passes(problems, request), problems, entries, pages, written == null ? 0 : written);
  }

  private int writeAll(Supplier<SiteOutput> opener) {
    SharedFiles shared = root();
    if (!passes(loaded.problems(), request)) {
      return 0;
    }
    try (SiteOutput output = opener.get()) {
      add(shared.takeRoot(), output);
      for (Supplier<@Nullable GraphBuilder> part : loaded.furtherParts()) {
        add(filesOf(part.get(), shared), output);
      }
      add(shared.rest(), output);
      return passes(loaded.problems(), request) ? output.commit() : 0;
    }
  }

  /** The wiki is let go, so that only one language is in memory at a time. */
  private SharedFiles root() {
    Wiki wiki = requireNonNull(loaded.wiki());
    entries = wiki.entries().size();
    pages = wiki.pages().size();
    loaded.dropRoot();
    return new SharedFiles(
        wiki, purpose == Purpose.BUNDLE ? loaded.javaKinds() : null, loaded.collector());
  }

  private void add(List<SiteFile> files, SiteOutput output) {
    if (passes(loaded.problems(), request)) {
      output.add(files, done -> request.progress().report("Writing files", done, files.size()));
    }
  }

  private List<SiteFile> filesOf(@Nullable GraphBuilder graph, SharedFiles shared) {
    return graph == null ? List.of() : shared.addLanguage(graph.wiki(), loaded.collector());
  }
}
