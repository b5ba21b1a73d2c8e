package com.spawnite.wiki;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.DiffJson;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.emit.WikiQuery;
import com.spawnite.wiki.internal.emit.html.frame.Templates;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.init.Init;
import com.spawnite.wiki.internal.output.BuildStamp;
import com.spawnite.wiki.internal.output.OutputFolder;
import com.spawnite.wiki.internal.output.OutputGuard;
import com.spawnite.wiki.internal.output.OutputJar;
import com.spawnite.wiki.internal.pipeline.Fingerprint;
import com.spawnite.wiki.internal.pipeline.LoadResult;
import com.spawnite.wiki.internal.pipeline.Purpose;
import com.spawnite.wiki.internal.pipeline.Versions;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds, bundles, checks, compares and queries wikis. No method prints, exits, or throws for bad
 * input: what is wrong comes back as problems. Any number of threads may call them at once.
 */
public final class SpawniteWiki {
  private SpawniteWiki() {}

  /** Writes the site into a folder, changing only the files that differ. */
  public static BuildResult build(WikiRequest request, Path outputFolder) {
    return intoFolder(request, outputFolder, Purpose.SITE);
  }

  /**
   * Writes an engine's bundle to {@code dist/wiki} in a class folder, for a jar to be made from.
   */
  public static BuildResult bundleIntoFolder(WikiRequest request, Path classFolder) {
    return intoFolder(request, classFolder.resolve(JarTree.BUNDLE_FOLDER), Purpose.BUNDLE);
  }

  /** Puts an engine's bundle into a jar, in place of any earlier one. The jar need not exist. */
  public static BuildResult bundleIntoJar(WikiRequest request, Path jar) {
    try (LoadResult loaded = Versions.loader(request, Purpose.BUNDLE, null).load()) {
      return new SiteWriter(request, loaded, Purpose.BUNDLE)
          .write(() -> new OutputJar(jar, request.progress()));
    }
  }

  /** Reports every problem, and how much of each kind is written up. Writes nothing. */
  public static CheckResult check(WikiRequest request) {
    try (LoadResult loaded = Versions.loader(request, Purpose.CHECK, null).load()) {
      return new CoverageCheck(loaded).run(request);
    }
  }

  /**
   * Reports what changed between two versions. Each is a game's or an engine's folder, a built
   * site, a {@code wiki.json} or a jar.
   *
   * @param request gives the engines and the class path with which a folder is read
   * @param game between two versions of an engine, the game whose use of it is listed first; by
   *     default the request's folder, if that is a game
   */
  public static TextResult diff(
      WikiRequest request, Path before, Path after, @Nullable Path game, DiffFormat format) {
    Versions.Result result = new Versions(request).compare(before, after, game);
    Comparison changes = result.comparison();
    if (changes == null) {
      return new TextResult(null, result.problems());
    }
    String text =
        format == DiffFormat.JSON
            ? DiffJson.text(changes)
            : PatchNotes.markdown(changes, result.messages());
    return new TextResult(text, result.problems());
  }

  /**
   * Returns the kinds and entries as JSON, with the file of each page that exists.
   *
   * @param text keeps the entries whose name, kind or description contains it, in any case
   * @param kind keeps the entries of one kind
   */
  public static TextResult query(
      WikiRequest request, @Nullable String text, @Nullable String kind) {
    return read(request, wiki -> Json.pretty(WikiQuery.json(wiki, text, kind)) + "\n");
  }

  /** Returns the map of an entry's links as a Mermaid flowchart. */
  public static TextResult map(WikiRequest request, EntryId entry) {
    return read(request, wiki -> new Maps(wiki).flowchart(WikiQuery.entry(wiki, entry)));
  }

  /**
   * Writes a first {@code wiki.yml} from a game's data files, and returns a summary of it. It fails
   * if the game already has one.
   */
  public static TextResult init(Path gameFolder) {
    try {
      return new TextResult(Init.write(gameFolder).summary() + "\n", List.of());
    } catch (ProblemException e) {
      return new TextResult(null, List.of(e.problem()));
    }
  }

  private static TextResult read(WikiRequest request, Function<Wiki, String> print) {
    try (LoadResult loaded = Versions.loader(request, Purpose.READING, null).load()) {
      Wiki wiki = loaded.wiki();
      return new TextResult(wiki == null ? null : print.apply(wiki), loaded.errorsAndWarnings());
    } catch (ProblemException e) {
      return new TextResult(null, List.of(e.problem()));
    }
  }

  private static BuildResult intoFolder(WikiRequest request, Path folder, Purpose purpose) {
    long start = System.currentTimeMillis();
    Path output = folder.toAbsolutePath().normalize();
    List<Object> fingerprint = Fingerprint.of(request);
    BuildStamp stamp =
        fingerprint == null ? null : new BuildStamp(output, List.of(purpose.name(), fingerprint));
    OutputFolder written = new OutputFolder(output, purpose == Purpose.BUNDLE);
    BuildStamp.Summary last = stamp == null || request.force() ? null : stamp.ifUnchanged(written);
    if (last != null) {
      return new BuildResult(true, last.problems(), last.entries(), last.pages(), 0);
    }
    // The first steps of a load use one core, so another starts the template engine.
    try (LoadResult loaded =
        Parallel.beside(Templates::prepare, Versions.loader(request, purpose, output)::load)) {
      try {
        OutputGuard.check(output, loaded.sources());
      } catch (ProblemException e) {
        return new BuildResult(false, List.of(e.problem()), 0, 0, 0);
      }

      BuildResult result = new SiteWriter(request, loaded, purpose).write(written::open);
      if (stamp != null
          && result.succeeded()
          && loaded.dependsOnFilesAlone()
          && Fingerprint.isSettled(loaded.stamps(), start)) {
        var summary = new BuildStamp.Summary(result.entries(), result.pages(), result.problems());
        stamp.save(loaded.stamps(), written, summary);
      }
      return result;
    }
  }
}
