package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.graph.GraphBuilder;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Manifest;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens the versions that a diff compares: folders, built sites, {@code wiki.json} files and jars.
 */
public final class Versions {

  private final WikiRequest request;
  private final Problems problems = new Problems();
  private final Limits limits;
  private Messages messages;

  /**
   * The answer of a diff.
   *
   * @param comparison null where there are errors
   * @param messages the words to write it in
   */
  public record Result(
      @Nullable Comparison comparison, Messages messages, List<Problem> problems) {}

  /** Takes the engines and the class path with which a game's or an add-on's folder is read. */
  public Versions(WikiRequest request) {
    this.request = request;
    this.messages =
        request.lang() == null
            ? Messages.ENGLISH
            : Messages.of(LanguageTags.normal(request.lang()));
    this.limits = SettingsReader.read(new FolderTree(request.folder()), new Problems()).limits();
  }

  /**
   * Compares two versions.
   *
   * @param game a game whose use of an engine's changes comes first; by default the request's
   *     folder, where that is a game and the versions are an engine's
   */
  public Result compare(Path oldPath, Path newPath, @Nullable Path game) {
    String language = request.lang();
    for (Path path : List.of(oldPath, newPath)) {
      if (language != null && find(path, language) == null) {
        problems.add(
            Code.MISSING_TRANSLATION,
            Place.of(path.toAbsolutePath().normalize().toString()),
            "has no language \"" + language + "\", so both versions are compared in their first",
            "name a version that has it under languages in its wiki.yml");
        language = null;
      }
    }
    Version before = open(oldPath, null, language);
    Version after = open(newPath, request.url(), language);
    if (before == null || after == null) {
      return new Result(null, messages, problems.sorted());
    }
    if (before.hasEngineEntries() != after.hasEngineEntries()
        && !before.isEngine()
        && !after.isEngine()) {
      problems.add(
          Code.MISSING_ENGINE,
          Place.of(
              (before.hasEngineEntries() ? newPath : oldPath)
                  .toAbsolutePath()
                  .normalize()
                  .toString()),
          "has no engine while the other version has one, so all its entries count as changes",
          "name the engine with --engine, or use mvn spawnite:diff");
    }
    List<Version> games = new ArrayList<>();
    Path user =
        game == null && (before.isEngine() || after.isEngine())
            ? gameAtHand(oldPath, newPath)
            : game;
    if (user != null) {
      Stream.of(oldPath, newPath)
          .map(engine -> gameOn(user, engine))
          .filter(Objects::nonNull)
          .forEach(games::add);
    }
    return new Result(
        problems.hasErrors() ? null : new Comparison(before, after, games),
        messages,
        problems.sorted());
  }

  /**
   * Opens one version, or throws a {@link ProblemException} with its first error. Returns null
   * where it lacks the language.
   */
  private @Nullable Version openBaseline(Path path, @Nullable String language) {
    if (language != null && find(path, language) == null) {
      return null;
    }
    Version version = open(path, null, language);
    if (version != null) {
      return version;
    }
    Problem first = problems.sorted().get(0);
    throw new ProblemException(
        Code.NO_WIKI,
        first.place(),
        "the baseline cannot be read: " + first.message(),
        first.hint());
  }

  /**
   * Returns the language of a version that matches a tag, or null. A folder that lists no languages
   * can be read in any.
   */
  private @Nullable String find(Path path, String language) {
    try (FileTree site = packedAt(path.toAbsolutePath().normalize())) {
      if (site != null) {
        return Manifest.read(site, limits).settings().languages().find(language);
      }
      if (!Files.isDirectory(path)) {
        return null;
      }
      LanguageSettings languages =
          SettingsReader.read(new FolderTree(path), new Problems()).languages();
      return languages.declared().isEmpty() ? language : languages.find(language);
    } catch (ProblemException reportedWhenOpened) {
      return language;
    }
  }

  private @Nullable FileTree packedAt(Path path) {
    return Bundles.built(path, Path::toString, new FileStamps(), limits);
  }

  /** Opens a version; a game's folder takes its dump from the running game, where one is given. */
  private @Nullable Version open(Path written, @Nullable URI running, @Nullable String language) {
    Path path = written.toAbsolutePath().normalize();
    try {
      FileTree site = packedAt(path);
      if (site != null) {
        return packed(site, language);
      }
      if (Files.isDirectory(path)) {
        WikiRequest.Builder version = requestFor(path).lang(language);
        return Folders.roleOf(path) == Source.Role.ENGINE
            ? load(version.build(), Purpose.BUNDLE)
            : load(version.url(running).build(), Purpose.READING);
      }
      if (!Files.isRegularFile(path)) {
        throw new ProblemException(
            Code.NO_WIKI,
            Place.of(path.toString()),
            "there is no such file or folder",
            "name a game's folder, a built site, its wiki.json or a jar with dist/wiki/");
      }
      if (isJson(path)) {
        Path folder = requireNonNull(path.getParent());
        return parse(
            new FolderTree(folder, folder.toString(), new FileStamps()),
            new SourcePath(NativePaths.fileName(path)));
      }
      throw new ProblemException(
          Code.NO_WIKI,
          Place.of(path.toString()),
          "this jar holds no wiki",
          "only a release that ran bundle has one; name that version's folder or built site instead");
    } catch (ProblemException e) {
      problems.add(e.problem());
      return null;
    }
  }

  private Version packed(FileTree files, @Nullable String language) {
    try (files) {
      // Reading the manifest refuses a newer format.
      LanguageSettings languages = Manifest.read(files, limits).settings().languages();
      String own = language == null ? null : languages.find(language);
      return parse(
          files,
          own == null || own.equals(languages.first())
              ? Bundles.WIKI_JSON
              : new SourcePath(own + "/" + Bundles.WIKI_JSON));
    }
  }

  private Version parse(FileTree files, SourcePath file) {
    Source source = new Source(Source.Role.SITE, "", null, files, Settings.DEFAULT);
    return Version.parse(DataFiles.text(files, file, limits), files.label(file), source, limits);
  }

  private @Nullable Version load(WikiRequest version, Purpose purpose) {
    try (LoadResult loaded = new Loader(version, purpose, null, null).load()) {
      // A bundle is loaded in all of its languages, whichever the request names.
      LanguageSettings languages =
          loaded.sources().get(loaded.sources().size() - 1).settings().languages();
      String own = version.lang() == null ? null : languages.find(version.lang());
      GraphBuilder graph = loaded.graphIn(own == null ? languages.first() : own);
      for (Problem problem : loaded.problems()) {
        if (problem.severity() == Severity.ERROR) {
          problems.add(within(version.folder(), problem));
        }
      }
      // A game's folder also has its own labels for relations.
      messages = graph == null || version.lang() == null ? messages : graph.wiki().messages();
      return graph == null ? null : Version.of(graph.wiki());
    }
  }

  /** Adds the version's folder to a problem, since both versions have files of the same names. */
  private static Problem within(Path folder, Problem problem) {
    Place place = problem.place();
    String file =
        new File(place.file()).isAbsolute() ? place.file() : folder + File.separator + place.file();
    return Problems.moved(problem, new Place(file, place.line(), place.column()));
  }

  private WikiRequest.Builder requestFor(Path folder) {
    WikiRequest.Builder copy =
        WikiRequest.builder(folder).classpath(request.classpath()).kinds(request.kinds());
    if (folder.equals(request.folder())) {
      copy.name(request.name()).version(request.version());
    }
    for (WikiRequest.Engine engine : request.engines()) {
      if (engine.name() != null && engine.version() != null) {
        copy.engine(engine.path(), engine.name(), engine.version(), engine.classpath());
      } else {
        copy.engine(engine.path());
      }
    }
    request.sourceRoots().forEach(copy::sourceRoots);
    return copy;
  }

  private @Nullable Path gameAtHand(Path... versions) {
    Path folder = request.folder();
    boolean isGame = Folders.hasWiki(folder) && Folders.roleOf(folder) == Source.Role.GAME;
    return isGame
            && Stream.of(versions)
                .noneMatch(path -> path.toAbsolutePath().normalize().equals(folder))
        ? folder
        : null;
  }

  /** Builds the game on one version of its engine, since its links into the engine are derived. */
  private @Nullable Version gameOn(Path game, Path engine) {
    WikiRequest.Builder onEngine = requestFor(game.toAbsolutePath().normalize());
    if (!isJson(engine)) {
      return load(onEngine.engine(engine).build(), Purpose.READING);
    }
    try {
      // A lone wiki.json serves as the dump of an engine that has nothing else.
      Path folder = Files.createTempDirectory("spawnite-wiki");
      Path dump = Files.createDirectory(folder.resolve("registries")).resolve("wiki.json");
      try {
        Files.copy(engine, dump);
        return load(onEngine.engine(folder).build(), Purpose.READING);
      } finally {
        Files.deleteIfExists(dump);
        Files.delete(folder.resolve("registries"));
        Files.delete(folder);
      }
    } catch (IOException e) {
      problems.add(
          Code.WRITE_FAILED,
          Place.of(engine.toString()),
          "cannot be copied to the temporary folder: " + IoErrors.describe(e),
          "name the engine's jar or folder in its place");
      return null;
    }
  }

  static boolean isJson(Path path) {
    return Files.isRegularFile(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  /**
   * Returns a loader that can open the request's baseline.
   *
   * @param output a folder that is never read as input
   */
  public static Loader loader(WikiRequest request, Purpose purpose, @Nullable Path output) {
    Path baseline = request.baseline();
    return new Loader(
        request,
        purpose,
        output,
        baseline == null
            ? null
            : language -> new Versions(request).openBaseline(baseline, language));
  }
}
