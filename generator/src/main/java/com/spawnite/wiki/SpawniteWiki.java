package com.spawnite.wiki;

import com.spawnite.wiki.internal.emit.Site;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.output.BuildStamp;
import com.spawnite.wiki.internal.output.OutputFolder;
import com.spawnite.wiki.internal.output.OutputGuard;
import com.spawnite.wiki.internal.output.OutputJar;
import com.spawnite.wiki.internal.pipeline.Fingerprint;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;

/**
 * Builds, bundles and checks wikis. Nothing here prints, exits, or throws for bad input: what is
 * wrong comes back as problems. Any number of threads may call it at once.
 */
public final class SpawniteWiki {
  private SpawniteWiki() {}

  /** Writes the site into a folder, changing only the files that differ. */
  public static BuildResult build(WikiRequest request, Path outputFolder) {
    return intoFolder(request, outputFolder, Loader.Purpose.SITE);
  }

  /**
   * Writes an engine's bundle to {@code dist/wiki} in a class folder, for a jar to be made from.
   */
  public static BuildResult bundleIntoFolder(WikiRequest request, Path classFolder) {
    return intoFolder(request, classFolder.resolve(JarTree.BUNDLE_FOLDER), Loader.Purpose.BUNDLE);
  }

  /** Puts an engine's bundle into a jar, in place of any earlier one. The jar need not exist. */
  public static BuildResult bundleIntoJar(WikiRequest request, Path jar) {
    try (LoadResult loaded = new Loader(request, Loader.Purpose.BUNDLE).load()) {
      return write(
          request,
          loaded,
          Loader.Purpose.BUNDLE,
          (files, onEach) -> {
            OutputJar.write(jar, files, onEach);
            return files.size();
          });
    }
  }

  /** Reports every problem, and how much of each kind is written up. Writes nothing. */
  public static CheckResult check(WikiRequest request) {
    try (LoadResult loaded = new Loader(request, Loader.Purpose.SITE).load()) {
      Wiki wiki = loaded.wiki();
      List<CheckResult.Coverage> coverage = List.of();
      if (wiki != null) {
        // Listing the site's files checks the theme and the assets.
        try {
          Site.of(wiki, loaded.collector());
        } catch (ProblemException e) {
          loaded.collector().add(e.problem());
        }
        coverage = CoverageCheck.run(wiki, loaded.collector());
      }
      List<Problem> problems = loaded.problems();
      return new CheckResult(passes(problems, request), problems, coverage);
    }
  }

  private static BuildResult intoFolder(WikiRequest request, Path folder, Loader.Purpose purpose) {
    long start = System.currentTimeMillis();
    Path output = folder.toAbsolutePath().normalize();
    String fingerprint = Fingerprint.of(request);
    BuildStamp stamp = fingerprint == null ? null : new BuildStamp(output, purpose + fingerprint);
    BuildStamp.Summary last = stamp == null || request.force() ? null : stamp.ifUnchanged();
    if (last != null) {
      return new BuildResult(true, last.problems(), last.entries(), last.pages(), 0);
    }
    try (LoadResult loaded = new Loader(request, purpose, output).load()) {
      try {
        OutputGuard.check(output, loaded.sources());
      } catch (ProblemException e) {
        return new BuildResult(false, List.of(e.problem()), 0, 0, 0);
      }
      FileStamps outputs = new FileStamps();
      BuildResult result =
          write(
              request,
              loaded,
              purpose,
              new OutputFolder(output, purpose == Loader.Purpose.BUNDLE, outputs)::write);
      if (stamp != null
          && result.succeeded()
          && loaded.dependsOnFilesAlone()
          && Fingerprint.isSettled(loaded.stamps(), start)) {
        stamp.save(
            loaded.stamps(),
            outputs,
            new BuildStamp.Summary(result.entries(), result.pages(), result.problems()));
      }
      return result;
    }
  }

  private static BuildResult write(
      WikiRequest request,
      LoadResult loaded,
      Loader.Purpose purpose,
      BiFunction<List<SiteFile>, IntConsumer, Integer> writer) {
    Wiki wiki = loaded.wiki();
    int written = 0;
    if (wiki != null) {
      try {
        Site site =
            purpose == Loader.Purpose.BUNDLE
                ? Site.bundle(wiki, loaded.javaKinds(), loaded.collector())
                : Site.of(wiki, loaded.collector());
        if (passes(loaded.problems(), request)) {
          List<SiteFile> files = site.files();
          written =
              writer.apply(
                  files, done -> request.progress().report("Writing files", done, files.size()));
        }
      } catch (ProblemException e) {
        loaded.collector().add(e.problem());
      }
    }
    List<Problem> problems =
        loaded.problems().stream().filter(problem -> problem.severity() != Severity.INFO).toList();
    return new BuildResult(
        passes(problems, request),
        problems,
        wiki == null ? 0 : wiki.entries().size(),
        wiki == null ? 0 : wiki.pages().size(),
        written);
  }

  private static boolean passes(List<Problem> problems, WikiRequest request) {
    return problems.stream()
        .noneMatch(
            problem ->
                problem.severity() == Severity.ERROR
                    || (request.strict() && problem.severity() == Severity.WARNING));
  }
}
