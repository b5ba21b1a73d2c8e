package com.spawnite.wiki.internal.java;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.ApiSettings;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a wiki takes from one source's Java files.
 *
 * @param records the records that each {@code from} of its kinds asks for
 */
public record JavaRegistry(List<Documented> api, Map<Selector, List<Declared>> records) {
  public static final JavaRegistry NONE = new JavaRegistry(List.of(), Map.of());

  /** Where a source's Java is when its settings do not say, and the classes that it is built on. */
  public record Build(List<Path> sourceRoots, List<Path> classpath) {
    public static final Build UNKNOWN = new Build(List.of(), List.of());
  }

  /** An entry of the API reference. */
  public record Documented(Entry entry, Place place, Doc doc) {}

  /**
   * What a kind takes from the source: {@code subtypes} of a type, for example.
   *
   * @param except the types that are left out, with their subtypes
   */
  public record Selector(String relation, String type, List<String> except) {
    public static final List<String> RELATIONS = List.of("subtypes", "constants", "annotated");

    /** Returns null for a source of records that is no Java. */
    public static @Nullable Selector of(DataNode source) {
      Map<String, @Nullable Object> keys = Values.object(source.value());
      return RELATIONS.stream()
          .filter(keys::containsKey)
          .findFirst()
          .map(
              key ->
                  new Selector(
                      key,
                      Objects.toString(keys.get(key), "").replace('$', '.'),
                      source.get("except").texts()))
          .orElse(null);
    }
  }

  /**
   * A type or a constant, as a record.
   *
   * @param id its qualified name
   * @param type the qualified name of the type that declares it, or that it is
   * @param selectors all that would select it
   * @param variables {@code $class}, {@code $package} and {@code $doc}
   * @param references the qualified name behind each value that is a reference, by its path
   */
  public record Declared(
      String name,
      String id,
      String type,
      List<Selector> selectors,
      SourcePath file,
      Place place,
      Map<String, @Nullable Object> values,
      Map<String, String> variables,
      Map<String, String> references,
      Doc doc) {}

  /** Reads what the source's settings ask for. If that is nothing, the compiler is never loaded. */
  public static JavaRegistry read(DataFolder folder, Build build) {
    Settings settings = folder.source().settings();
    Map<Selector, DataNode> wanted = new LinkedHashMap<>();
    for (String kind : settings.kinds().keySet()) {
      for (DataNode source : folder.setting("kinds").get(kind).get("from").items()) {
        Selector selector = Selector.of(source);
        if (selector != null) {
          wanted.putIfAbsent(selector, source);
        }
      }
    }
    if (settings.api() == null && wanted.isEmpty()) {
      return NONE;
    }
    if (!hasCompiler()) {
      throw new ProblemException(
          Code.INVALID_SETTING,
          SettingsReader.place(folder.source().files()),
          "Java source is read with the JDK's compiler, and the Java at "
              + System.getProperty("java.home")
              + " has none",
          "run this with a JDK, not a JRE");
    }
    // The compiler recurses once for each operand of an expression, and so needs a deep stack.
    return Parallel.map(List.of(folder), same -> compile(folder, build, wanted)).get(0);
  }

  /**
   * Returns a record of each concrete class and each enum constant, for {@code init} to choose
   * from.
   */
  public static List<Declared> survey(DataFolder folder) {
    return !hasCompiler()
        ? List.of()
        : Parallel.map(
                List.of(folder),
                same -> {
                  try (JavaFiles files = new JavaFiles(folder, List.of());
                      Compilation java =
                          new Compilation(files.all(), List.of(), folder.problems())) {
                    return new SourceRecords(
                            java,
                            new Comments(
                                java, new Signatures(java, new JavadocAddresses(java, Map.of()))))
                        .all();
                  }
                })
            .get(0);
  }

  /** Reads the types of one file alone, which is quick, by their qualified names. */
  public static Map<String, Doc> readAlone(FileTree tree, SourcePath file, ApiSettings api) {
    try (Compilation java =
        new Compilation(List.of(new JavaFiles.File(tree, file)), List.of(), new Problems())) {
      Signatures signatures = new Signatures(java, new JavadocAddresses(java, api.links()));
      Map<String, Doc> types = new HashMap<>();
      new ApiReader(java, signatures, new Comments(java, signatures))
          .read(api)
          .forEach(one -> types.put(one.entry().id().name(), one.doc()));
      return types;
    }
  }

  private static boolean hasCompiler() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }

  private static JavaRegistry compile(
      DataFolder folder, Build build, Map<Selector, DataNode> wanted) {
    ApiSettings api = folder.source().settings().api();
    try (JavaFiles files = new JavaFiles(folder, build.sourceRoots());
        Compilation java = new Compilation(files.all(), build.classpath(), folder.problems())) {
      Signatures signatures =
          new Signatures(java, new JavadocAddresses(java, api == null ? Map.of() : api.links()));
      Comments comments = new Comments(java, signatures);
      SourceRecords reader = new SourceRecords(java, comments);
      Map<Selector, List<Declared>> records = new HashMap<>();
      wanted.forEach((selector, setting) -> records.put(selector, reader.read(selector, setting)));
      return new JavaRegistry(
          api == null ? List.of() : new ApiReader(java, signatures, comments).read(api), records);
    }
  }
}
