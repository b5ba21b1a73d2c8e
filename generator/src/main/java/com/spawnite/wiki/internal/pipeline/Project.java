package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.Presets;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.PageSettings;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Manifest;
import com.spawnite.wiki.internal.source.PackedTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first stage: the game and its engines, opened, each after those that it depends on. */
public final class Project implements AutoCloseable {
  private static final String NODE_ENGINE = "node_modules/" + EnginePackage.SPAWNITE;

  private final WikiRequest request;
  private final FileStamps stamps;
  private final Problems problems;
  private final List<Source> engines = new ArrayList<>();
  private final Map<Source, Manifest> manifests = new HashMap<>();
  private final Map<Source, List<Path>> classpaths = new HashMap<>();
  private final Source primary;
  private final Limits limits;
  private final String name;
  private boolean isWhole = true;

  /**
   * Opens what a request names, and reports what cannot be opened.
   *
   * @param output a folder that is never to be read
   */
  Project(
      WikiRequest request,
      boolean bundling,
      @Nullable Path output,
      FileStamps stamps,
      Problems problems) {
    this.request = request;
    this.stamps = stamps;
    this.problems = problems;
    FolderTree files = new FolderTree(request.folder(), "", stamps);
    if (output != null) {
      files.hide(output);
    }
    // Engines are opened within the game's limits, and may then bring the preset that it names.
    DataNode own = SettingsReader.overridden(SettingsReader.parse(files, problems), request);
    DataNode early = own.reportingTo(new Problems());
    limits = SettingsReader.limits(early.get("limits"));
    Source.Role role = Folders.roleOf(files, PageSettings.of(early), bundling);
    name = nameOf(role, files, early.get("title").text(), request.name(), "engine");
    for (WikiRequest.Engine engine : request.engines()) {
      attempt(() -> openNamed(engine));
    }
    for (Path entry : request.classpath()) {
      attempt(() -> addPackaged(entry, false));
    }
    // Package managers hoist packages to a workspace's root.
    Stream.iterate(request.folder(), Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve(NODE_ENGINE))
        .filter(folder -> stamps.saw(folder.resolve(JarTree.BUNDLE_FOLDER)))
        .findFirst()
        .ifPresent(folder -> attempt(() -> addPackaged(folder, false)));
    primary = folderSource(role, files, own, request.name(), request.version(), "engine");
    classpaths.put(primary, request.classpath());
  }

  private Project(Project current, Source old, Problems problems) {
    this.request = current.request;
    this.stamps = current.stamps;
    this.problems = problems;
    this.limits = current.limits;
    this.name = current.name;
    this.primary = old;
    engines.addAll(current.engines);
    manifests.putAll(current.manifests);
    classpaths.putAll(current.classpaths);
  }

  /** Returns an old version of the game or the engine, on the same engines. */
  Project with(Source old, Problems found) {
    return new Project(this, old, found);
  }

  public Source primary() {
    return primary;
  }

  /** Tells whether every engine could be opened. */
  boolean isWhole() {
    return isWhole;
  }

  /** Returns the engines, and then the game or engine that is being built. */
  public List<Source> all() {
    Set<Source> ordered = new LinkedHashSet<>();
    engines.forEach(engine -> addInOrder(engine, ordered, new HashSet<>()));
    ordered.add(primary);
    return List.copyOf(ordered);
  }

  /** Returns where a source's Java kinds are; empty for a bundle, which holds their entries. */
  List<Path> classpath(Source source) {
    return classpaths.getOrDefault(source, List.of());
  }

  /** Returns what the build knows of the Java of each source that is a folder. */
  Map<Source, JavaRegistry.Build> builds() {
    Map<Source, JavaRegistry.Build> builds = new HashMap<>();
    classpaths.forEach(
        (source, classpath) ->
            builds.put(
                source,
                new JavaRegistry.Build(
                    request.sourceRoots().entrySet().stream()
                        .filter(
                            module ->
                                NativePaths.real(module.getKey())
                                    .equals(source.files().onDisk(SourcePath.ROOT)))
                        .flatMap(module -> module.getValue().stream())
                        .toList(),
                    classpath)));
    return builds;
  }

  /** Returns the classes whose entries the bundles hold already. */
  Set<String> bundledKinds() {
    return manifests.values().stream()
        .flatMap(manifest -> manifest.javaKinds().stream())
        .collect(Collectors.toCollection(HashSet::new));
  }

  @Override
  public void close() {
    engines.forEach(engine -> engine.files().close());
    primary.files().close();
  }

  private void addInOrder(Source engine, Set<Source> ordered, Set<Source> visiting) {
    Manifest manifest = manifests.get(engine);
    if (manifest != null && visiting.add(engine)) {
      engines.stream()
          .filter(other -> manifest.dependencies().contains(other.name()))
          .forEach(other -> addInOrder(other, ordered, visiting));
    }
    ordered.add(engine);
  }

  private void openNamed(WikiRequest.Engine engine) {
    Path path = engine.path();
    if (!stamps.saw(path)) {
      throw notAnEngine(path, "there is no such file or folder");
    }
    if (addBundle(Bundles.at(path, this::labelOf, stamps), true)) {
      return;
    }
    Path root = path.endsWith(JarTree.BUNDLE_FOLDER) ? path.resolve("../..").normalize() : path;
    if (!Files.isDirectory(path.resolve("registries")) && addPackaged(root, true)) {
      return;
    }
    FolderTree files = new FolderTree(path, labelOf(path), stamps);
    if (!Files.isDirectory(path) || !Folders.hasWiki(files)) {
      throw notAnEngine(path, "holds no engine's wiki");
    }
    Source source =
        folderSource(
            Source.Role.ENGINE,
            files,
            SettingsReader.parse(files, problems),
            engine.name(),
            engine.version(),
            freeEngineName());
    engines.add(source);
    classpaths.put(source, engine.classpath());
  }

  /** Adds the wiki under {@code dist/wiki} of a jar or a folder, and tells whether there is one. */
  private boolean addPackaged(Path path, boolean named) {
    if (!stamps.saw(path)) {
      return false;
    }
    if (addBundle(Bundles.inside(path, this::labelOf, stamps, limits), named)) {
      return true;
    }
    FileTree files =
        Files.isDirectory(path)
            ? new FolderTree(path, labelOf(path), stamps)
            : JarTree.openPackage(path, path.toString(), limits);
    if (files == null) {
      return false;
    }
    if (!files.isFolder(EnginePackage.MANUAL)) {
      files.close();
      return false;
    }
    add(files, () -> EnginePackage.manifest(files, freeEngineName(), problems), named);
    return true;
  }

  /** Adds a built site or a bundle if one was found, and tells whether it was. */
  private boolean addBundle(@Nullable FileTree files, boolean named) {
    if (files != null) {
      add(files, () -> Manifest.read(files, limits), named);
    }
    return files != null;
  }

  /** Adds an engine. One that the request did not name is skipped if a source has its name. */
  private void add(FileTree files, Supplier<Manifest> reader, boolean named) {
    boolean kept = false;
    try {
      Manifest manifest = reader.get();
      if (named
          || Stream.concat(engines.stream().map(Source::name), Stream.of(name))
              .noneMatch(manifest.name()::equals)) {
        Source source =
            new Source(
                manifest.isBundle() ? Source.Role.BUNDLE : Source.Role.SITE,
                manifest.name(),
                manifest.version(),
                new PackedTree(files, manifest),
                manifest.settings());
        engines.add(source);
        manifests.put(source, manifest);
        kept = true;
      }
    } finally {
      if (!kept) {
        files.close();
      }
    }
  }

  Source folderSource(
      Source.Role role,
      FileTree files,
      DataNode own,
      @Nullable String given,
      @Nullable String version,
      String engineName) {
    Presets.Applied folder = Presets.apply(files, own, engines, stamps, problems);
    Settings settings = SettingsReader.of(folder.settings());
    String release =
        version != null || given != null ? version : Values.text(packageJson(files).get("version"));
    return new Source(
        role,
        nameOf(role, files, settings.title(), given, engineName),
        release,
        folder.files(),
        settings);
  }

  /** Never names a source after its folder, so that the same files give the same site anywhere. */
  private static String nameOf(
      Source.Role role,
      FileTree files,
      @Nullable String title,
      @Nullable String given,
      String engineName) {
    return Stream.of(given != null ? given : Values.text(packageJson(files).get("name")), title)
        .filter(text -> text != null && !text.isBlank())
        .findFirst()
        .orElse(role == Source.Role.GAME ? "wiki" : engineName);
  }

  /** An engine's name keeps its files apart from another's. */
  private String freeEngineName() {
    return engines.isEmpty() ? "engine" : "engine-" + (engines.size() + 1);
  }

  private static Map<String, @Nullable Object> packageJson(FileTree files) {
    try {
      return EnginePackage.packageJson(files);
    } catch (ProblemException notOursToReport) {
      return Map.of();
    }
  }

  String labelOf(Path folder) {
    boolean sameDrive = Objects.equals(folder.getRoot(), request.folder().getRoot());
    return (sameDrive ? request.folder().relativize(folder) : folder).toString().replace('\\', '/');
  }

  private void attempt(Runnable opening) {
    try {
      opening.run();
    } catch (ProblemException e) {
      problems.add(e.problem());
      isWhole = false;
    }
  }

  private static ProblemException notAnEngine(Path path, String why) {
    return new ProblemException(
        Code.INVALID_BUNDLE,
        Place.of(path.toString()),
        why,
        "name a jar or a class folder with dist/wiki/, a built site, or a folder with registries/ and engine/");
  }

  FileStamps stamps() {
    return stamps;
  }
}
