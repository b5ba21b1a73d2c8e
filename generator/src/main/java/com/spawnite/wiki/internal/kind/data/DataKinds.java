package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Format;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.PicturePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.KindDeclaration;
import com.spawnite.wiki.internal.source.Bases;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists the kinds that a source declares, and those that its other registry files imply. */
public final class DataKinds {

  private final DataFolder folder;
  private final Formulas formulas;
  private final Labels labels;
  private final Lazy<Optional<DataKinds>> base;

  /** Where this reads a base, the kinds that have been asked for. */
  private final Map<String, DataKind> asked = new HashMap<>();

  /**
   * Reads the labels in a language.
   *
   * @param relationNames kept from one language to the next, and empty for the first
   */
  public DataKinds(
      DataFolder folder, JavaRegistry java, String language, Map<String, String> relationNames) {
    this.folder = folder;
    this.base =
        new Lazy<>(
            () ->
                Optional.ofNullable(Bases.of(folder.source()))
                    .map(source -> ofBase(source, language)));
    this.formulas =
        new Formulas(
            folder, java, language, key -> base.get().map(it -> it.texts().get(key)).orElse(null));
    this.labels = new LabelReader(formulas, relationNames).read();
  }

  /** A base is read by the game's own settings, and its faults are not the game's. */
  private DataKinds ofBase(Source source, String language) {
    DataKinds kinds =
        new DataKinds(
            new DataFolder(source, folder.limits(), new Problems()),
            JavaRegistry.NONE,
            language,
            new HashMap<>());
    source
        .settings()
        .kinds()
        .keySet()
        .forEach(name -> kinds.formulas.entries().add(name, () -> kinds.asked(name).records()));
    return kinds;
  }

  private DataKind asked(String name) {
    if (!asked.containsKey(name)) {
      List<SourcePath> files =
          folder.children(new SourcePath("registries")).stream().map(FileTree.Item::path).toList();
      asked.put(
          name,
          kind(
              name,
              labels.kinds().get(name),
              byKind(files).getOrDefault(Words.loose(name), List.of())));
    }
    return requireNonNull(asked.get(name));
  }

  /** Gives a stub the title and the picture that it has in a base. */
  public Entry describe(Entry stub) {
    Entry found =
        base.get().map(it -> it.asked(stub.id().kind()).outline(stub.id().name())).orElse(null);
    if (found == null || found.image() == null) {
      return found == null ? stub : found;
    }
    PicturePath picture = PicturePath.of(found.image());
    String path =
        Bases.locate(folder.source().files(), new SourcePath(picture.file())) + picture.region();
    return found.toBuilder().image(picture.isOnTheWeb() ? found.image() : path).build();
  }

  public Labels labels() {
    return labels;
  }

  public Texts texts() {
    return formulas.texts();
  }

  /** Returns the kind that a file or a folder stands for: {@code quests.csv} gives quest. */
  public static String kindOf(SourcePath path) {
    String stem = Words.composed(DataFiles.isData(path) ? path.stem() : path.fileName());
    // Quests.csv also gives quest, but NPCs.csv keeps its capitals.
    String name =
        stem.matches("\\p{Lu}\\p{Ll}.*")
            ? stem.substring(0, 1).toLowerCase(Locale.ROOT) + stem.substring(1)
            : stem;
    return Words.singular(name.replace(':', '-'));
  }

  /**
   * Lists the kinds.
   *
   * @param loose what is in {@code registries/} and is no built-in registry
   * @param builtIn the built-in registries there, which a declaration may take over
   */
  public List<Listing> list(List<SourcePath> loose, List<SourcePath> builtIn) {
    // All kinds are read before any is listed, since an expression may read any of them.
    Map<DataKind, Supplier<Listing>> listings = new LinkedHashMap<>();
    Map<String, List<SourcePath>> looseByKind = byKind(loose);
    Map<String, List<SourcePath>> builtInByKind = byKind(builtIn);
    for (KindDeclaration declared : folder.source().settings().kinds().values()) {
      String name = Words.loose(declared.name());
      List<SourcePath> own = new ArrayList<>(looseByKind.getOrDefault(name, List.of()));
      if (!declared.onlyDescribes()) {
        own.addAll(builtInByKind.getOrDefault(name, List.of()));
      }
      DataNode declaration = labels.kinds().get(declared.name());
      DataKind kind = kind(declared.name(), declaration, own);
      boolean hasData = declared.hasSource() || !own.isEmpty();
      if (hasData) {
        formulas.entries().add(declared.name(), kind::records);
      }
      Listing.Effect effect = hasData ? Listing.Effect.DECLARES : Listing.Effect.DESCRIBES;
      listings.put(
          kind,
          () -> new Listing(KindInfo.read(declared.name(), declaration), effect, kind.drafts()));
    }
    DataNode none = labels.kinds().with(null);
    for (SourcePath path : loose.stream().filter(path -> !reads(path)).toList()) {
      for (String name : kindsIn(path)) {
        DataKind kind = kind(name, none.get(name), List.of(path));
        formulas.entries().add(name, kind::records);
        listings.put(
            kind, () -> new Listing(KindInfo.named(name), Listing.Effect.ADDS, kind.drafts()));
      }
    }
    for (SourcePath path : builtIn) {
      if (!formulas.entries().has(kindOf(path))) {
        formulas
            .entries()
            .add(kindOf(path), new Lazy<>(() -> kind(kindOf(path), none, List.of(path)).records()));
      }
    }
    Map<DataKind, Listing> listed = new LinkedHashMap<>();
    Map<String, List<EntryId>> declared = new HashMap<>();
    listings.keySet().forEach(kind -> kind.addDeclared(declared));
    listings.forEach((kind, listing) -> listed.put(kind, listing.get()));
    formulas.reportFailures();
    // An expression need not work on a record that is dropped, so these are named last.
    listed.replaceAll(
        (kind, listing) -> {
          Map<String, @Nullable Object> audience =
              new LinkedHashMap<>(labels.kinds().get(listing.name()).object());
          audience.keySet().retainAll(Set.of("audience", "properties"));
          return kind.withholding(listing, audience);
        });
    return List.copyOf(listed.values());
  }

  /** A workbook that has several sheets gives a kind for each. */
  private List<String> kindsIn(SourcePath file) {
    Format format = Format.ofEnding(file.extension());
    Set<String> sheets =
        format != null && format.hasSheets()
            ? Values.object(
                    folder
                        .readListing(
                            file,
                            format.shape == Format.Shape.SHEET
                                ? ReadOptions.NONE.listingEntries()
                                : ReadOptions.NONE)
                        .value())
                .keySet()
            : Set.of();
    return sheets.size() < 2
        ? List.of(kindOf(file))
        : sheets.stream().map(sheet -> kindOf(new SourcePath(sheet))).toList();
  }

  private static Map<String, List<SourcePath>> byKind(List<SourcePath> files) {
    return files.stream().collect(Collectors.groupingBy(path -> Words.loose(kindOf(path))));
  }

  private DataKind kind(String name, DataNode declaration, List<SourcePath> ownFiles) {
    DataNode from = declaration.get("from");
    DataNode keys = declaration.get("keys");
    List<Row> dropped = new ArrayList<>();
    List<Row> rows =
        keys.isPresent()
            ? KeyPatterns.rows(
                keys, from.isPresent() ? formulas.texts().in(from) : formulas.texts())
            : formulas.tables().rows(from, declaration.get("records"), ownFiles, dropped, formulas);
    // A table far past the limit would fill the heap before the merged entries could be counted.
    int most = folder.limits().entries();
    if (rows.size() > most) {
      folder
          .problems()
          .add(folder.limits().tooManyEntries(rows.get(most).data().place()).problem());
    }
    return new DataKind(
        name,
        declaration,
        rows.size() > most ? List.of() : rows,
        dropped,
        () -> base.get().map(it -> it.asked(name).rows()).orElse(List.of()),
        formulas);
  }

  /** Tells whether a declaration reads this file. */
  public boolean reads(SourcePath file) {
    return formulas.tables().isUsed(file);
  }
}
