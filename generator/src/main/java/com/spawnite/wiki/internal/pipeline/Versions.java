package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Manifest;
import com.spawnite.wiki.internal.source.Source;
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

  /**
   * The answer of a diff.
   *
   * @param comparison null where there are errors
   */
  public record Result(@Nullable Comparison comparison, List<Problem> problems) {}

  /** Takes the engines and the class path with which a game's or an add-on's folder is read. */
  public Versions(WikiRequest request) {
    this.request = request;
    this.limits = SettingsReader.read(new FolderTree(request.folder()), new Problems()).limits();
  }

  /**
   * Compares two versions.
   *
   * @param game a game whose use of an engine's changes comes first; by default the request's
   *     folder, where that is a game and the versions are an engine's
   */
  public Result compare(Path oldPath, Path newPath, @Nullable Path game) {
    Version before = open(oldPath, null);
    Version after = open(newPath, request.url());
    if (before == null || after == null) {
      return new Result(null, problems.sorted());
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
        problems.hasErrors() ? null : new Comparison(before, after, games), problems.sorted());
  }

  /** Opens one version, or throws a {@link ProblemException} with its first error. */
  Version openBaseline(Path path) {
    Version version = open(path, null);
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

  /** Opens a version; a game's folder takes its dump from the running game, where one is given. */
  private @Nullable Version open(Path written, @Nullable URI running) {
    Path path = written.toAbsolutePath().normalize();
    try {
      if (Files.isDirectory(path)) {
        return openFolder(path, running);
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
      FileTree bundle = Bundles.inside(path, Path::toString, new FileStamps(), limits);
      if (bundle == null) {
        throw new ProblemException(
            Code.NO_WIKI,
            Place.of(path.toString()),
            "this jar holds no wiki",
            "only a release that ran bundle has one; name that version's folder or built site instead");
      }
      return packed(bundle);
    } catch (ProblemException e) {
      problems.add(e.problem());
      return null;
    }
  }

  private @Nullable Version openFolder(Path folder, @Nullable URI running) {
    FileTree site = Bundles.at(folder, Path::toString, new FileStamps());
    if (site == null && !Folders.hasWiki(folder)) {
      site = Bundles.inside(folder, Path::toString, new FileStamps(), limits);
    }
    if (site != null) {
      return packed(site);
    }
    return Folders.roleOf(folder) == Source.Role.ENGINE
        ? load(requestFor(folder).build(), Loader.Purpose.BUNDLE)
        : load(requestFor(folder).url(running).build(), Loader.Purpose.SITE);
  }

  private Version packed(FileTree files) {
    try (files) {
      // Reading the manifest refuses a newer format.
      Manifest.read(files, limits);
      return parse(files, Bundles.WIKI_JSON);
    }
  }

  private Version parse(FileTree files, SourcePath file) {
    Source source = new Source(Source.Role.SITE, "", null, files, Settings.DEFAULT);
    return Version.parse(
        TextDecoder.decode(DataFiles.bytes(files, file, limits)),
        files.label(file),
        source,
        limits);
  }

  private @Nullable Version load(WikiRequest version, Loader.Purpose purpose) {
    try (LoadResult loaded = new Loader(version, purpose, null, null).load()) {
      for (Problem problem : loaded.problems()) {
        if (problem.severity() == Severity.ERROR) {
          problems.add(within(version.folder(), problem));
        }
      }
      Wiki wiki = loaded.wiki();
      return wiki == null ? null : Version.of(wiki);
    }
  }

  /** Adds the version's folder to a problem, since both versions have files of the same names. */
  private static Problem within(Path folder, Problem problem) {
    Place place = problem.place();
    String file =
        new File(place.file()).isAbsolute() ? place.file() : folder + File.separator + place.file();
    return new Problem(
        problem.code(),
        problem.severity(),
        new Place(file, place.line(), place.column()),
        problem.message(),
        problem.hint());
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
      return load(onEngine.engine(engine).build(), Loader.Purpose.SITE);
    }
    try {
      // A lone wiki.json serves as the dump of an engine that has nothing else.
      Path folder = Files.createTempDirectory("spawnite-wiki");
      Path dump = Files.createDirectory(folder.resolve("registries")).resolve("wiki.json");
      try {
        Files.copy(engine, dump);
        return load(onEngine.engine(folder).build(), Loader.Purpose.SITE);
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

  private static boolean isJson(Path path) {
    return Files.isRegularFile(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }
}
