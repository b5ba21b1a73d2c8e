package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Format;
import com.spawnite.wiki.internal.kind.data.DataKinds;
import com.spawnite.wiki.internal.kind.data.Row;
import com.spawnite.wiki.internal.kind.data.Rows;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the records in a game's data: first files that are alike, then lists inside a file. */
final class TableFinder {
  /** Folders whose names say nothing of what is in them. */
  private static final Pattern CONTAINER =
      Pattern.compile(
          "(?i)|src|main|res|db|game|core|base|common|registries|csv|xml|ya?ml|.*data|(content|asset"
              + "|resource|json|config|def|definition|mod|module|rule|ruleset|table|pack)s?");

  private static final Pattern WRAPPING =
      Pattern.compile("(?<=.)([-_](config|data|defs|list)|Config|Data|Defs|List)$");
  private static final int MOST_WRAPPERS = 3;
  private static final int FEWEST_MIXED_FILES = 3;
  private static final double MOSTLY = 0.8;

  private final GameFiles files;
  private final List<Candidate> tables = new ArrayList<>();

  private TableFinder(GameFiles files) {
    this.files = files;
  }

  static List<Candidate> find(GameFiles files) {
    TableFinder finder = new TableFinder(files);
    Map<String, List<SourcePath>> byFormat = new TreeMap<>();
    for (SourcePath file : files.data) {
      if (files.read(file).isPresent()) {
        String format = file.extension().replaceFirst("h?json.?", "json").replace("yml", "yaml");
        byFormat.computeIfAbsent(format, absent -> new ArrayList<>()).add(file);
      } else {
        files.passedOver.add(file, "as empty or unreadable");
        files.unreadable.add(file);
        Stream.ofNullable(files.folder.source().files().find(file))
            .filter(item -> item.size() > 2)
            .forEach(item -> files.passedOver.addUnread(file));
      }
    }
    byFormat.forEach((format, all) -> finder.search(SourcePath.ROOT, all));
    return finder.tables;
  }

  /** Searches the files of one format that are under a folder, at any depth. */
  private void search(SourcePath folder, List<SourcePath> all) {
    Map<SourcePath, List<SourcePath>> below = new LinkedHashMap<>();
    List<SourcePath> direct = new ArrayList<>();
    for (SourcePath file : all) {
      List<String> names = file.within(folder).names();
      (names.size() == 1
              ? direct
              : below.computeIfAbsent(folder.child(names.get(0)), absent -> new ArrayList<>()))
          .add(file);
    }
    if (addByType(folder, all, direct.isEmpty() && below.size() == 1)) {
      return;
    }
    if (!below.isEmpty() && areOneKind(folder, all, direct, below.values())) {
      boolean isOneDeep = all.stream().allMatch(file -> file.parent().parent().equals(folder));
      addFolder(folder, isOneDeep ? "*/*" : "**/*", all);
      return;
    }
    if (!folder.equals(SourcePath.ROOT) && areRecords(direct)) {
      addFolder(folder, "*", direct);
    } else {
      direct.forEach(this::addFile);
    }
    below.forEach((child, under) -> search(child, under));
  }

  /**
   * Where many files mix records that each say their type, or are elements of it, each type is a
   * table.
   */
  private boolean addByType(SourcePath folder, List<SourcePath> all, boolean isOnlyAbove) {
    Map<String, List<Row>> byType = new TreeMap<>();
    int typed = 0;
    for (SourcePath file :
        isOnlyAbove || all.size() < FEWEST_MIXED_FILES ? List.<SourcePath>of() : all) {
      DataNode root = files.read(file);
      List<Row> rows = root.isList() ? Rows.of(root, file, null, false) : List.of();
      if (!rows.isEmpty()
          && rows.stream()
              .allMatch(row -> Values.at(row.data().value(), "type") instanceof String)) {
        rows.forEach(
            row ->
                byType
                    .computeIfAbsent(
                        String.valueOf(Values.at(row.data().value(), "type")),
                        key -> new ArrayList<>())
                    .add(row));
        typed++;
      } else if (root.isXmlElement()
          && root.fields().stream()
              .allMatch(field -> field.items().stream().allMatch(DataNode::isXmlElement))) {
        root.fields()
            .forEach(
                field ->
                    byType
                        .computeIfAbsent(field.key(), key -> new ArrayList<>())
                        .addAll(Rows.of(root, file, new DataPath(field.key() + ".*"), false)));
        typed++;
      }
    }
    List<Row> rows = byType.values().stream().flatMap(List::stream).toList();
    // Records that share most keys are one kind, whose type is only a property.
    if (typed < all.size() * MOSTLY
        || byType.size() < 2
        || rows.size() < typed * 2
        || Shapes.areOneKind(List.copyOf(byType.values()))
        || byType.values().stream()
            .noneMatch(some -> some.stream().map(Row::file).distinct().count() > 1)) {
      return false;
    }
    SourcePath from = folder.child("**/*." + all.get(0).extension());
    byType.forEach(
        (type, some) -> {
          boolean isElement = some.get(0).data().isXmlElement();
          String word =
              type.equals(type.toUpperCase(Locale.ROOT)) ? type.toLowerCase(Locale.ROOT) : type;
          add(word, folder, from, isElement ? type + ".*" : null, some).where =
              isElement ? null : "{{ type == " + Candidate.quoted(type) + " }}";
        });
    return true;
  }

  /** Tells whether the folders below this one only sort the records of one kind. */
  private boolean areOneKind(
      SourcePath folder,
      List<SourcePath> all,
      List<SourcePath> direct,
      Collection<List<SourcePath>> below) {
    String name = folder.fileName();
    if (CONTAINER.matcher(name).matches()
        || all.size() < 2
        || all.stream().map(SourcePath::stem).distinct().count() < all.size() * 0.9
        || shareOfRecords(all) < (direct.isEmpty() ? MOSTLY : 0.5)) {
      return false;
    }
    if (shareOfRecords(direct) >= MOSTLY
        && Shapes.mostlyUse(
            rows(below.stream().flatMap(List::stream).toList()), Rows.keys(rows(direct)))) {
      return true;
    }
    Set<String> usual = Shapes.usualKeys(rows(all));
    if (below.size() > 1 && below.stream().allMatch(part -> part.size() == 1)) {
      return !usual.isEmpty();
    }
    // Walls and turrets share few keys, but under "blocks" each says which type of block it is.
    boolean isPlural = !Words.singular(name).equals(name);
    return (isPlural && usual.contains("type"))
        || (below.size() > 1 && Shapes.areOneKind(below.stream().map(this::rows).toList()));
  }

  private boolean areRecords(List<SourcePath> all) {
    if (all.size() < 2) {
      return false;
    }
    if (shareOfRecords(all) >= MOSTLY) {
      List<Row> rows = rows(all);
      // With no key in most of them, many files still are one kind if they use the same few keys.
      long keys = rows.stream().mapToLong(row -> Values.object(row.data().value()).size()).sum();
      return !Shapes.usualKeys(rows).isEmpty() || keys > Rows.keys(rows).size() * 2L;
    }
    // One list may be spread over the files of a folder that is named after it.
    if (CONTAINER.matcher(all.get(0).parent().fileName()).matches()
        || all.stream().anyMatch(file -> isWrapper(files.read(file)))
        || (shareOfRecords(all) < 0.5
            && !Shapes.areOneKind(all.stream().map(file -> rows(List.of(file))).toList()))) {
      return false;
    }
    Candidate whole = new Candidate("", SourcePath.ROOT, "", null, rows(all));
    return whole.isNamed() && Stream.ofNullable(whole.find("id")).allMatch(whole::isUnique);
  }

  private double shareOfRecords(List<SourcePath> all) {
    return all.stream().map(files::read).filter(root -> root.isObject() && !isWrapper(root)).count()
        / (double) Math.max(1, all.size());
  }

  /** Tells whether a file only holds records, and is not one itself. */
  private static boolean isWrapper(DataNode root) {
    Collection<@Nullable Object> values = Values.object(root.value()).values();
    long scalars = values.stream().filter(Values::isScalar).count();
    return scalars < 2
        && scalars < values.size()
        && Stream.of("id", "slug")
            .map(Values.object(root.value())::get)
            .noneMatch(Values::isScalar);
  }

  private List<Row> rows(List<SourcePath> all) {
    return all.stream()
        .flatMap(file -> Rows.of(files.read(file), file, null, true).stream())
        .toList();
  }

  private void addFolder(SourcePath folder, String glob, List<SourcePath> all) {
    List<Row> rows = rows(all);
    if (!rows.isEmpty()) {
      List<String> endings =
          all.stream()
              .map(file -> file.fileName().substring(file.stem().length() + 1))
              .distinct()
              .sorted()
              .toList();
      String ending = endings.size() == 1 ? endings.get(0) : "{" + String.join(",", endings) + "}";
      Candidate table =
          add(folder.fileName(), folder, folder.child(glob + "." + ending), null, rows);
      if (table.isKeyed()) {
        addParts(table, "");
      }
    }
  }

  private void addFile(SourcePath file) {
    DataNode root = files.read(file);
    List<Row> rows = Rows.of(root, file, null, false);
    int before = tables.size();
    boolean hasSheets =
        root.isObject() && requireNonNull(Format.ofEnding(file.extension())).hasSheets();
    if (!hasSheets && Shapes.areAlike(rows) && (rows.size() > 1 || rows.get(0).key() == null)) {
      Candidate table = add(file.stem(), file.parent(), file, Rows.explicitRecordsPath(root), rows);
      if (root.isList()) {
        addParts(table, "*.");
      }
    } else {
      addSections(file, root, "", 1);
    }
    if (tables.size() == before) {
      files.passedOver.add(file, "as holding no list of records");
    }
  }

  /** Goes through the objects that wrap lists of records. */
  private void addSections(SourcePath file, DataNode wrapper, String prefix, int depth) {
    for (DataNode field : wrapper.isObject() ? wrapper.fields() : List.<DataNode>of()) {
      String path = prefix + field.key() + ".";
      List<Row> rows = Rows.of(files.read(file), file, new DataPath(path + "*"), false);
      if (rows.size() > 1 && Shapes.areAlike(rows)) {
        // An element such as <unit-type> describes a unit.
        String word = depth > 1 ? field.key().replaceFirst("(?<=.)([-_]t|T)ype$", "") : field.key();
        Candidate table = add(word, file.parent(), file, path + "*", rows);
        if (wrapper.isXmlElement()) {
          table.kind = word;
        }
      } else if (depth < MOST_WRAPPERS) {
        addSections(file, field, path, depth + 1);
      }
    }
  }

  /** Makes a table of each list of named records inside a table's records. */
  private void addParts(Candidate table, String prefix) {
    for (String key : Rows.keys(table.rows)) {
      String name = table.columns.containsKey(key + ".*.id") ? "id" : "name";
      if (!table.columns.containsKey(key + ".*.name")) {
        continue;
      }
      String records = prefix + key + ".*";
      List<Row> parts = new ArrayList<>();
      Set<List<Object>> names = new HashSet<>();
      for (SourcePath file : table.rows.stream().map(Row::file).distinct().toList()) {
        for (Row part : Rows.of(files.read(file), file, new DataPath(records), true)) {
          parts.add(part);
          Object own = Values.object(part.data().value()).get(name);
          if (own != null) {
            names.add(List.of(file, own));
          }
        }
      }
      if (names.size() < parts.size() || parts.size() < 2 || Rows.keys(parts).size() < 3) {
        continue;
      }
      Candidate inner = add(key, table.folder, new SourcePath(table.from), records, parts);
      if (table.isNamed()) {
        inner.parent = table;
        table.kind += table.kind.equals(inner.kind) ? "-group" : "";
        table.omit.add(key);
        table.columns.keySet().removeIf(path -> path.startsWith(key + "."));
      } else {
        tables.remove(table);
        handDown(table, inner);
      }
    }
  }

  /** Gives records the values of the nameless groups that they stand in, such as their era. */
  private static void handDown(Candidate groups, Candidate table) {
    for (String key : Shapes.usualKeys(groups.rows).stream().sorted().toList()) {
      Candidate.Column column = groups.columns.get(key);
      // The techCost of a column of techs is the cost of those that give none of their own.
      String own =
          Words.loose(key).startsWith(Words.loose(table.kind))
              ? table.find(Words.loose(key).substring(Words.loose(table.kind).length()))
              : key;
      if (column != null
          && Candidate.variable(key).equals(key)
          && own != null
          && table.columns.containsKey(own)) {
        table.set.put(own, "{{ " + Candidate.variable(own) + " | default(_parent." + key + ") }}");
      } else if (column != null && Candidate.variable(key).equals(key)) {
        table.set.put(key, "{{ _parent." + key + " }}");
        table.columns.put(key, column);
      }
    }
  }

  private Candidate add(
      String name, SourcePath folder, SourcePath from, @Nullable String records, List<Row> rows) {
    String word = WRAPPING.matcher(Words.composed(name)).replaceFirst("").replace(':', '-');
    Candidate table =
        new Candidate(word.isBlank() ? "records" : word, folder, from.value(), records, rows);
    // A registry file is its kind's own only under the name that a build gives it.
    boolean isRegistry = from.parent().value().equals("registries") && name.equals(from.stem());
    table.kind = DataKinds.kindOf(isRegistry ? from : new SourcePath(table.word.replace('/', '-')));
    table.isHjson = rows.stream().map(Row::file).distinct().anyMatch(files::isHjsonInDisguise);
    table.listsOwnPictures =
        from.stem().matches("meta|sprites?|manifest")
            && table.names().values().stream()
                .allMatch(
                    state -> files.folder.source().files().isFile(folder.child(state + ".png")));
    tables.add(table);
    return table;
  }
}
