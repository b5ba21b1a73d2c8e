package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindTitles;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lists the kinds that a source declares, and those that its other registry files imply. */
public final class DataKinds {
  private static final List<String> KEYS_THAT_ONLY_DESCRIBE =
      List.of("title", "plural", "description", "page", "columns");

  private final DataFolder folder;
  private final Tables tables;
  private final DataNode declarations;

  public DataKinds(DataFolder folder) {
    FileTree files = folder.source().files();
    this.folder = folder;
    this.tables = new Tables(folder);
    this.declarations =
        DataNode.of(
            folder.source().settings().kinds(),
            "kinds",
            files.place(SettingsReader.file(files)),
            folder.problems(),
            Code.INVALID_SETTING);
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
    List<Listing> listings = new ArrayList<>();
    for (DataNode declaration : declarations.fields()) {
      declaration.allowOnly(DataKind.KEYS);
      if (declaration.key().isBlank() || declaration.key().contains(":")) {
        declaration.report(
            Code.INVALID_SETTING,
            "\"" + declaration.key() + "\" cannot be a kind's name",
            "use a word with no colon, since an entry is written kind:name");
      } else {
        List<SourcePath> own = new ArrayList<>(loose);
        if (!KEYS_THAT_ONLY_DESCRIBE.containsAll(declaration.object().keySet())) {
          own.addAll(builtIn);
        }
        own.removeIf(path -> !Words.loose(kindOf(path)).equals(Words.loose(declaration.key())));
        listings.add(declared(declaration, own));
      }
    }
    DataNode none = declarations.with(null);
    for (SourcePath path : loose.stream().filter(path -> !tables.isUsed(path)).toList()) {
      String kind = kindOf(path);
      List<Draft> drafts =
          drafts(kind, none, Tables.rows(tables.listed(none, List.of(path)), null));
      listings.add(
          new Listing(kind, KindTitles.NONE, null, null, List.of(), Listing.Effect.ADDS, drafts));
    }
    return listings;
  }

  private Listing declared(DataNode declaration, List<SourcePath> ownFiles) {
    DataNode from = declaration.get("from");
    String records = declaration.get("records").text();
    DataPath path = records == null ? null : new DataPath(records);
    List<Tables.File> files = tables.listed(from, ownFiles);
    List<Row> rows = Tables.rows(files, path);
    if (records != null && rows.isEmpty()) {
      List<Row> first =
          files.stream()
              .filter(file -> !Values.leaves(file.root().value()).isEmpty())
              .limit(1)
              .map(file -> new Row(file.root(), file.path(), null, 0, true))
              .toList();
      new Field(records, declaration.get("records")).reportIfNeverFound(first);
    }
    return new Listing(
        declaration.key(),
        KindTitles.of(declaration),
        declaration.get("description").text(),
        declaration.get("page").text(),
        declaration.get("columns").texts(),
        from.isPresent() || !ownFiles.isEmpty()
            ? Listing.Effect.DECLARES
            : Listing.Effect.DESCRIBES,
        drafts(declaration.key(), declaration, rows));
  }

  /** A table far past the limit would fill the heap before the merged entries could be counted. */
  private List<Draft> drafts(String kind, DataNode declaration, List<Row> rows) {
    int most = folder.limits().entries();
    if (rows.size() > most) {
      Place place = rows.get(most).data().place();
      folder.problems().add(folder.limits().tooManyEntries(place).problem());
      return List.of();
    }
    return new DataKind(kind, declaration, rows, tables, folder.source()).drafts();
  }
}
