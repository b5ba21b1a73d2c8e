package com.spawnite.wiki.internal.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.WikiKinds;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.kind.CodeKinds;
import com.spawnite.wiki.internal.kind.NewerJava;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The kinds that games and engines implement in Java, found by {@link ServiceLoader}. */
public final class JavaKinds implements AutoCloseable {
  private final Map<Source, List<WikiKind>> kinds = new HashMap<>();
  private final Map<Source, List<String>> classNames = new HashMap<>();
  private final List<URLClassLoader> loaders = new ArrayList<>();

  JavaKinds(Project sources, WikiKinds registered, FileStamps stamps, Problems problems) {
    // An engine's services are on its game's class path too, and must not become the game's.
    Set<String> claimed = sources.bundledKinds();
    for (Source source : sources.all()) {
      List<String> names = new ArrayList<>();
      if (source.isEditable() && source.files().isFile(Folders.DECLARED_KINDS)) {
        names.addAll(parse(source.files().read(Folders.DECLARED_KINDS)));
      }
      sources.classpath(source).forEach(entry -> names.addAll(declaredIn(entry, stamps)));
      if (source.equals(sources.primary())
          && source.files().isFile(Folders.TEST_KINDS)
          && !names.containsAll(parse(source.files().read(Folders.TEST_KINDS)))) {
        problems.add(
            Code.SKIPPED_FILE,
            source.files().place(Folders.TEST_KINDS),
            "these kinds are passed over, since the tests' classes are not on the class path",
            "run `mvn test-compile spawnite:wiki`, or bind the goal to process-test-classes; on the command line, pass --classpath");
      }
      names.removeIf(name -> !claimed.add(name));
      classNames.put(source, names);
      kinds.put(source, load(source, names, sources.classpath(source), problems));
    }
    requireNonNull(kinds.get(sources.primary())).addAll(registered.kinds());
  }

  /** Tells whether a class path of the request declares a kind, whose code a build may then run. */
  public static boolean anyDeclared(WikiRequest request) {
    List<Path> entries = new ArrayList<>(request.classpath());
    request.engines().forEach(engine -> entries.addAll(engine.classpath()));
    FileStamps unused = new FileStamps();
    return entries.stream().distinct().anyMatch(entry -> !declaredIn(entry, unused).isEmpty());
  }

  Map<Source, List<WikiKind>> bySource() {
    return kinds;
  }

  List<String> classNames(Source source) {
    return classNames.getOrDefault(source, List.of());
  }

  /** Tells whether no kind is declared. A kind that failed to load counts, as it may be fixed. */
  boolean isEmpty() {
    return kinds.values().stream().allMatch(List::isEmpty)
        && classNames.values().stream().allMatch(List::isEmpty);
  }

  @Override
  public void close() {
    for (URLClassLoader loader : loaders) {
      try {
        loader.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private List<WikiKind> load(
      Source source, List<String> names, List<Path> classpath, Problems problems) {
    if (names.isEmpty()) {
      return new ArrayList<>();
    }
    ClassLoader loader = loaderFor(names.get(0), classpath);
    Place place =
        source.files().isFile(Folders.DECLARED_KINDS)
            ? source.files().place(Folders.DECLARED_KINDS)
            : Place.of(Folders.KIND_SERVICES);
    Set<String> services = servicesOf(loader);
    for (String name : names) {
      if (!has(loader, name)) {
        problems.add(
            Code.KINDS_NOT_COMPILED,
            place,
            "the kind " + name + " is not on the class path",
            "compile first, as in `mvn compile spawnite:wiki`; on the command line, pass --classpath");
        return new ArrayList<>();
      }
      if (!services.contains(name)) {
        problems.add(
            Code.KINDS_NOT_COMPILED,
            place,
            "the kind " + name + " is compiled, but no services file on the class path names it",
            "compile again; on the command line, add the folder of the resources to --classpath");
        return new ArrayList<>();
      }
    }
    return CodeKinds.withLoader(loader, () -> instantiate(names, loader, place, problems));
  }

  private static List<WikiKind> instantiate(
      List<String> names, ClassLoader loader, Place place, Problems problems) {
    List<WikiKind> loaded = new ArrayList<>();
    Problem tooNew = null;
    Iterator<ServiceLoader.Provider<WikiKind>> providers =
        ServiceLoader.load(WikiKind.class, loader).stream().iterator();
    int declared = servicesOf(loader).size();
    // The loader goes on to the next provider after one fails, but does not promise to.
    for (int failures = 0; failures <= declared; ) {
      try {
        if (!providers.hasNext()) {
          break;
        }
        ServiceLoader.Provider<WikiKind> provider = providers.next();
        if (names.contains(provider.type().getName())) {
          loaded.add(provider.get());
        }
      } catch (ServiceConfigurationError | LinkageError e) {
        failures++;
        Problem problem = NewerJava.behind(e, place);
        if (problem != null) {
          tooNew = problem;
          continue;
        }
        problems.add(
            Code.KIND_FAILED,
            place,
            "a kind cannot be made: "
                + e.getMessage()
                + (e.getCause() == null ? "" : ": " + e.getCause()),
            "make it a public WikiKind whose public constructor takes no arguments and does not throw");
      }
    }
    // An engine's kinds are on the class path too, but its bundle holds their entries.
    if (tooNew != null && loaded.size() < names.size()) {
      problems.add(tooNew);
    }
    return loaded;
  }

  /** Returns a running game's own class loader, or else a new one that hides our libraries. */
  private ClassLoader loaderFor(String className, List<Path> classpath) {
    ClassLoader running = Thread.currentThread().getContextClassLoader();
    if (running != null && has(running, className)) {
      return running;
    }
    URLClassLoader loader =
        new GameClassLoader(classpath.stream().map(JavaKinds::urlOf).toArray(URL[]::new));
    loaders.add(loader);
    return loader;
  }

  private static boolean has(ClassLoader loader, String className) {
    return loader.getResource(className.replace('.', '/') + ".class") != null;
  }

  /** Returns the classes that a {@link ServiceLoader} will be told of. */
  private static Set<String> servicesOf(ClassLoader loader) {
    Set<String> names = new HashSet<>();
    for (URL file : loader.resources(Folders.KIND_SERVICES).toList()) {
      try {
        URLConnection connection = file.openConnection();
        // A cached jar stays open for as long as the JVM runs.
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
          names.addAll(parse(in.readAllBytes()));
        }
      } catch (IOException unreadable) {
        // Its kinds are then reported as undeclared.
      }
    }
    return names;
  }

  private static List<String> declaredIn(Path entry, FileStamps stamps) {
    try {
      if (!Files.isRegularFile(entry)) {
        Path file = entry.resolve(Folders.KIND_SERVICES);
        stamps.saw(file);
        return Files.isRegularFile(file) ? parse(Files.readAllBytes(file)) : List.of();
      }
      try (ZipFile jar = new ZipFile(entry.toFile())) {
        ZipEntry file = jar.getEntry(Folders.KIND_SERVICES);
        return file == null ? List.of() : parse(jar.getInputStream(file).readAllBytes());
      }
    } catch (IOException reportedWhenItWasSearchedForABundle) {
      return List.of();
    }
  }

  private static List<String> parse(byte[] services) {
    return new String(services, UTF_8)
        .replace("\uFEFF", "")
        .lines()
        .map(line -> line.replaceFirst("#.*", "").strip())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static URL urlOf(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
