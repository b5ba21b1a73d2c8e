package com.spawnite.wiki.internal.kind;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.data.DataKinds;
import com.spawnite.wiki.internal.kind.data.Texts;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts one source's files into built-in registries, a world, a dump and data kinds. */
final class SourceReader {
  private static final SourcePath REGISTRIES = new SourcePath("registries");

  /** The models that the engine's asset tools list. A game registers others in its code. */
  static final String MODEL_LIST = "src/models.json";

  /** The ground's materials, which the engine keeps beside the maps. */
  private static final SourcePath MATERIALS = new SourcePath("src/maps/materials.json");

  private final DataFolder folder;
  private final Source source;
  private final Problems problems;
  private final Map<Registry, Map<String, Registered>> registries = new EnumMap<>(Registry.class);
  private final List<SourcePath> builtIn = new ArrayList<>();
  private final List<SourcePath> loose = new ArrayList<>();
  private final List<SourcePath> unread = new ArrayList<>();
  private final Map<String, SourcePath> special = new HashMap<>();

  private final Map<String, String> relationNames = new HashMap<>();
  private final World snapshot;
  private final List<Listing> inCode;
  private final List<Listing> dump;
  private final JavaRegistry java;
  private final List<Listing> api;
  private boolean isRead;

  /** Reads all that is the same in every language. */
  SourceReader(Source source, CatalogReader.Input input) {
    Source primary = input.sources().get(input.sources().size() - 1);
    boolean isPrimary = source.equals(primary);
    this.source = source;
    this.problems = new Problems();
    this.folder =
        new DataFolder(
            source, (source.isEditable() ? source : primary).settings().limits(), problems);
    if (source.role() == Source.Role.SITE) {
      special.put("wiki", new SourcePath("wiki.json"));
    } else {
      folder.children(REGISTRIES).forEach(this::sort);
    }
    if (source.isEditable()) {
      for (FileTree.Item item :
          Stream.of(MODEL_LIST, "src/maps").map(this::find).filter(Objects::nonNull).toList()) {
        register(item.isFolder() ? Registry.MAPS : Registry.MODELS, item);
      }
    }
    JavaRegistry.Build build = input.builds().getOrDefault(source, JavaRegistry.Build.UNKNOWN);
    java = source.isEditable() ? JavaRegistry.read(folder, build) : JavaRegistry.NONE;
    api =
        source.isEditable()
            ? ApiKind.of(java, source)
            : Dump.readListings(special(Doc.KIND), source);
    snapshot = Worlds.read(special("world"));
    World live = input.liveWorld();
    List<WikiKind> javaKinds = input.javaKinds().getOrDefault(source, List.of());
    inCode = CodeKinds.list(javaKinds, live == null ? snapshot : live, source, problems);
    // A game's built site says for itself which of its entries are the engine's.
    boolean engine = source.role() == Source.Role.SITE ? !isPrimary : source.isEngine();
    String running = isPrimary ? input.dump() : null;
    dump = Dump.read(running != null ? runningDump(running) : special("wiki"), source, engine);
  }

  Source source() {
    return source;
  }

  /**
   * Returns what the source brings in a language. Only its translation files are still to be read.
   */
  Contribution contribution(String language) {
    DataFolder files = isRead ? folder.fork() : folder;
    isRead = true;
    DataKinds kinds = new DataKinds(files, java, language, relationNames);
    Contribution.Data data;
    if (source.isEditable()) {
      Texts texts = kinds.texts();
      List<Listing> listed = kinds.list(loose, builtIn);
      data = new Contribution.Data(listed, kinds.labels().relationLabels(), texts::get);
      files.reportUnread(unread.stream().filter(file -> !kinds.reads(file)).toList());
    } else {
      SourcePath own = REGISTRIES.child(Contribution.listedIn(language, source) + ".json");
      DataNode stored = source.files().isFile(own) ? files.read(own) : special(Contribution.LISTED);
      data = Contribution.Data.read(stored, source);
    }
    return new Contribution(
        source,
        registries,
        snapshot,
        data,
        inCode,
        api,
        dump,
        kinds.labels(),
        kinds.texts(),
        kinds::describe,
        problems);
  }

  private FileTree.@Nullable Item find(String path) {
    SourcePath file = new SourcePath(path);
    return source.settings().excludes(file) ? null : source.files().find(file);
  }

  private void sort(FileTree.Item item) {
    SourcePath path = item.path();
    boolean isTree = !item.isFolder() && DataFiles.isJsonOrYaml(path);
    String stem = item.isFolder() ? path.fileName() : path.stem();
    Registry registry = Registry.named(stem);
    boolean isStored =
        (stem.equals(Contribution.LISTED) || stem.equals(Doc.KIND)) && !source.isEditable();
    if (isTree && (stem.equals("wiki") || stem.equals("world") || isStored)) {
      SourcePath first = special.putIfAbsent(stem, path);
      if (first != null) {
        String message = first + " is read, and this file is not";
        problems.add(Code.SKIPPED_FILE, source.files().place(path), message, "keep one of the two");
      }
    } else if (registry != null && holdsRegistrations(item)) {
      builtIn.add(path);
      register(registry, item);
    } else if (item.isFolder() ? !folder.under(path).isEmpty() : DataFiles.isData(path)) {
      loose.add(path);
      warnIfSingularRegistry(item, stem);
    } else if (source.isEditable()) {
      List<SourcePath> files = folder.matching(path, DataFiles::mayHoldData);
      files.stream().filter(DataFiles::mayHoldData).forEach(unread::add);
    }
  }

  private void warnIfSingularRegistry(FileTree.Item item, String stem) {
    Registry meant = Registry.named(stem + "s");
    boolean isDeclared = source.settings().kinds().containsKey(stem);
    if (meant != null && source.isEditable() && !isDeclared && holdsRegistrations(item)) {
      problems.add(
          Code.AMBIGUOUS_DATA,
          source.files().place(item.path()),
          "is read as plain data, so it gets none of the links of the registry " + meant.stem(),
          "rename it to " + meant.stem() + ", or declare the kind " + stem + " in wiki.yml");
    }
  }

  /** A table under a built-in registry's name, such as {@code items.csv}, is a data kind. */
  private boolean holdsRegistrations(FileTree.Item item) {
    return item.isFolder()
        ? folder.under(item.path()).stream().allMatch(DataFiles::isJsonOrYaml)
        : DataFiles.isJsonOrYaml(item.path()) && !folder.read(item.path()).isList();
  }

  private void register(Registry registry, FileTree.Item item) {
    registries.putIfAbsent(registry, new LinkedHashMap<>());
    if (!item.isFolder()) {
      folder.readListing(item.path()).fields().forEach(data -> add(registry, data.key(), data));
      return;
    }
    for (SourcePath file : folder.under(item.path())) {
      if (DataFiles.isJsonOrYaml(file) && !file.equals(MATERIALS)) {
        add(registry, Words.composed(file.stem()), folder.read(file));
      }
    }
  }

  private void add(Registry registry, String name, DataNode data) {
    if (name.isBlank()) {
      data.report(
          Code.MISSING_FIELD, "this registration has no name, and is left out", "give it one");
      return;
    }
    Registered first =
        requireNonNull(registries.get(registry))
            .putIfAbsent(name, new Registered(name, data, source));
    if (first != null) {
      data.report(
          Code.DUPLICATE_ENTRY,
          "\"%s\" is in %s twice, and the one at %s is kept"
              .formatted(name, registry.stem(), first.data().place()),
          "remove or rename one of them");
    }
  }

  private DataNode special(String stem) {
    SourcePath file = special.get(stem);
    return file == null
        ? DataNode.of(null, "", Place.of(stem), problems, Code.WRONG_TYPE)
        : folder.read(file);
  }

  private DataNode runningDump(String text) {
    String label = "the running game's wiki.json";
    Object value = problems.attempt(() -> DataFiles.json(text, label, folder.limits()));
    return DataNode.of(value, "", Place.of(label), problems, Code.WRONG_TYPE);
  }
}
