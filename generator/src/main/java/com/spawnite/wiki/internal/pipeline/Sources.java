package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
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

/** The game and its engines, opened, each after those that it depends on. */
public final class Sources implements AutoCloseable {
  private static final String NODE_ENGINE = "node_modules/" + EnginePackage.SPAWNITE;

  private final WikiRequest request;
  private final FileStamps stamps;
  private final Problems problems;
  private final List<Source> engines = new ArrayList<>();
  private final Map<Source, Manifest> manifests = new HashMap<>();
  private final Map<Source, List<Path>> classpaths = new HashMap<>();
  private Source primary;
  private boolean isWhole = true;

  /**
   * Opens what a request names, and reports what cannot be opened.
   *
   * @param output a folder that is never to be read
   */
  Sources(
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
    Settings own = SettingsReader.read(files, new Problems());
    Source.Role role = Folders.roleOf(files, own.pages(), bundling);
    primary = primary(role, new Presets.Applied(files, own), new Problems());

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
    primary = primary(role, Presets.apply(files, engines, problems), problems);
    classpaths.put(primary, request.classpath());
  }

  private Source primary(Source.Role role, Presets.Applied folder, Problems found) {
    Settings settings =
        SettingsReader.overridden(
            folder.settings(), request.title(), request.siteUrl(), request.sourceUrl(), found);
    return folderSource(
        role, folder.files(), settings, request.name(), request.version(), "engine");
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

  /** Returns the classes whose entries the bundles hold already. */
  Set<String> bundledKinds() {
    return manifests.values().stream()
        .flatMap(manifest -> manifest.javaKinds().stream())
        .collect(Collectors.toCollection(HashSet::new));
  }

  @Override
  public void close() {
    engines.forEach(engine -> engine.files().close());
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
    Presets.Applied folder = Presets.apply(files, engines, problems);
    Source source =
        folderSource(
            Source.Role.ENGINE,
            folder.files(),
            folder.settings(),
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
    if (addBundle(Bundles.inside(path, this::labelOf, stamps, limits()), named)) {
      return true;
    }
    FileTree files =
        Files.isDirectory(path)
            ? new FolderTree(path, labelOf(path), stamps)
            : JarTree.openPackage(path, path.toString(), limits());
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
      add(files, () -> Manifest.read(files, limits()), named);
    }
    return files != null;
  }

  /** Adds an engine. One that the request did not name is skipped if a source has its name. */
  private void add(FileTree files, Supplier<Manifest> reader, boolean named) {
    boolean kept = false;
    try {
      Manifest manifest = reader.get();
      if (named
          || Stream.concat(engines.stream(), Stream.of(primary))
              .noneMatch(source -> source.name().equals(manifest.name()))) {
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

  private Limits limits() {
    return primary.settings().limits();
  }

  /** Never names a source after its folder, so that the same files give the same site anywhere. */
  private static Source folderSource(
      Source.Role role,
      FileTree files,
      Settings settings,
      @Nullable String name,
      @Nullable String version,
      String engineName) {
    Map<String, @Nullable Object> node = name == null ? packageJson(files) : Map.of();
    String chosen =
        Stream.of(name, Values.text(node.get("name")), settings.title())
            .filter(text -> text != null && !text.isBlank())
            .findFirst()
            .orElse(role == Source.Role.GAME ? "wiki" : engineName);
    return new Source(
        role,
        chosen,
        version != null ? version : Values.text(node.get("version")),
        files,
        settings);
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

  private String labelOf(Path folder) {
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
}
