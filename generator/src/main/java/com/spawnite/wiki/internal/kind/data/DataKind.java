package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.draft.BodyText;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.picture.Pictures;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the records of one data kind into entries, as its declaration says. */
final class DataKind {

  private final String kind;
  private final Source source;
  private final List<Row> rows;
  private final Formulas formulas;
  private final Records records;
  private final List<Field> titles;
  private final List<Field> descriptions;
  private final List<Field> images;
  private final Pictures pictures;
  private final List<Field> bodies;
  private final String bodyFormat;
  private final List<Field> omitted;
  private final @Nullable LinkRule parent;
  private final List<LinkRule> links;

  private final List<Row> droppedBySource;
  private final Set<String> declared;
  private Map<String, List<EntryId>> byJavaName = Map.of();

  DataKind(
      String kind,
      DataNode declaration,
      List<Row> rows,
      List<Row> droppedBySource,
      Supplier<List<Row>> ofBase,
      Formulas formulas) {
    this.droppedBySource = droppedBySource;
    this.declared = Values.object(declaration.get("properties").value()).keySet();
    this.omitted = Field.pathsOf(declaration.get("omit"));
    this.kind = kind;
    this.source = formulas.folder().source();
    this.rows = rows;
    this.formulas = formulas;
    DataNode fields = declaration.get("fields");

    Set<String> keys = Rows.keys(rows);
    records = new Records(kind, declaration, rows, ofBase, formulas);
    titles = field(fields.get("title"), keys, "displayname", "title");
    descriptions = field(fields.get("description"), keys, "description");
    images = formulas.fields(fields.get("image"));
    pictures = new Pictures(formulas.folder(), fields.get("image"));
    bodies = field(fields.get("body"), keys);
    bodyFormat =
        requireNonNullElse(
            declaration.get("bodyFormat").oneOf("markdown", "text", "bbcode"), "markdown");
    parent = LinkRule.of(declaration.get("parent"), formulas);
    links =
        LinkRule.listed(declaration.get("links")).stream()
            .map(link -> LinkRule.of(link, formulas))
            .filter(Objects::nonNull)
            .toList();
  }

  List<Row> rows() {
    return rows;
  }

  /** Returns an entry with only its title and its picture, or null where there is none. */
  @Nullable Entry outline(String name) {
    if (!(records.find(name) instanceof Records.Item item)) {
      return null;
    }
    List<Field> unused = new ArrayList<>();
    return Entry.builder(kind, name)
        .title(Field.first(titles, item.row(), unused))
        .image(picture(item.row(), unused))
        .build();
  }

  Records records() {
    return records;
  }

  /**
   * Adds the entries that it makes of Java declarations, by their qualified names. It links to all
   * that are added.
   */
  void addDeclared(Map<String, List<EntryId>> all) {
    byJavaName = all;
    BiConsumer<Row, @Nullable String> add =
        (row, name) -> {
          if (row.declared() != null && name != null) {
            all.computeIfAbsent(row.declared().id(), id -> new ArrayList<>(1))
                .add(new EntryId(kind, name));
          }
        };
    droppedBySource.forEach(row -> add.accept(row, row.ownName()));
    if (rows.stream().anyMatch(row -> row.declared() != null)) {
      records.forEachName(add);
    }
  }

  /**
   * Links each reference to a class or a constant that is an entry, unless a rule links it or it is
   * not shown.
   */
  private List<Pointer> withReferences(
      List<Pointer> drawn, JavaRegistry.Declared java, Map<String, @Nullable Object> shown) {
    List<Pointer> all = new ArrayList<>(drawn);
    java.references()
        .forEach(
            (path, target) -> {
              if (Objects.equals(Values.at(shown, path), Values.at(java.values(), path))
                  && drawn.stream().noneMatch(link -> path.equals(link.at()))) {
                String relation =
                    Words.title(path.replaceFirst("\\..*", "")).toLowerCase(Locale.ROOT);
                byJavaName
                    .getOrDefault(target, List.of())
                    .forEach(
                        id ->
                            all.add(
                                new Pointer(
                                    List.of(id.kind()),
                                    id.name(),
                                    null,
                                    relation,
                                    Map.of(),
                                    path,
                                    Pointer.Missing.IGNORE)));
              }
            });
    return all;
  }

  /** Returns the declared field, or else the keys that are spelt like the defaults. */
  private List<Field> field(DataNode setting, Set<String> keys, String... defaults) {
    Field declared = formulas.field(setting);
    if (declared != null) {
      return List.of(declared);
    }
    // A merged file may bring the key, so the usual spelling is always tried.
    Set<String> candidates = new LinkedHashSet<>();
    for (String usual : defaults) {
      keys.stream().filter(key -> Words.loose(key).equals(usual)).forEach(candidates::add);
      candidates.add(usual.replace("displayname", "displayName"));
    }
    if (!rows.isEmpty() && rows.get(0).data().isXmlElement()) {
      List.copyOf(candidates).forEach(key -> candidates.add(key + ".$text"));
    }
    return candidates.stream()
        .filter(key -> omitted.stream().noneMatch(path -> (key + ".").startsWith(path + ".")))
        .map(key -> Field.of(key, null))
        .toList();
  }

  List<Draft> drafts() {
    List<Draft> drafts = new ArrayList<>();
    List<Row> kept = new ArrayList<>();
    List<Row> nameless = new ArrayList<>();
    for (Records.Item item : records.kept()) {
      Row row = item.row();
      kept.add(row);
      List<Field> consumed = new ArrayList<>();
      String name = item.name(consumed);
      if (name == null) {
        nameless.add(row);
      } else {
        drafts.add(draft(row, name, consumed, item.inherited()));
      }
    }
    records.naming().reportNameless(kept, nameless);
    records.reportUnmatchedPaths();
    if (!drafts.isEmpty()) {
      Stream.of(titles, descriptions, images, bodies)
          .flatMap(List::stream)
          .forEach(field -> field.reportIfNeverFound(kept));
      pictures.reportIfNoneFound();
      // What is omitted is often the mark of the records that where leaves out.
      List<Row> all =
          omitted.isEmpty() ? kept : Stream.concat(kept.stream(), rows.stream()).toList();
      omitted.stream()
          .filter(field -> !field.reportUnknownKeys(all, List.of()))
          .forEach(field -> field.reportIfAbsent(all));
      Stream.concat(Stream.ofNullable(parent), links.stream())
          .forEach(rule -> rule.reportUnmatchedPaths(kept));
    }
    return drafts;
  }

  private @Nullable String picture(Row row, List<Field> consumed) {
    List<String> candidates = new ArrayList<>();
    for (Field image : images) {
      List<String> paths = image.texts(row);
      if (!paths.isEmpty()) {
        paths.forEach(path -> candidates.add(path.strip()));
        consumed.add(image);
      }
    }
    return pictures.first(candidates, row.file());
  }

  private Draft draft(Row row, String name, List<Field> consumed, Map<String, String> inherited) {
    Entry.Builder entry =
        Entry.builder(kind, name)
            .title(Field.first(titles, row, consumed))
            .description(Field.first(descriptions, row, consumed))
            .image(picture(row, consumed))
            .source(row.file().value());
    Map<String, @Nullable Object> all = row.values();
    BodyText prose = null;
    for (Field body : bodies) {
      String text = String.join("\n\n", body.texts(row));
      prose = text.isEmpty() ? null : new BodyText(text, bodyFormat, row.file(), null);
      all = body.removeFrom(all);
    }
    Map<String, @Nullable Object> shown = all;
    for (Field field : consumed) {
      shown = field.removeFrom(shown);
    }
    for (List<Field> fields : List.of(titles, descriptions, images)) {
      for (Field field : fields) {
        shown = field.removeIfBlank(shown);
      }
    }
    for (Field field : omitted) {
      shown = field.removeFrom(shown);
    }
    List<LinkRule.Drawn> parents = parent == null ? List.of() : parent.draw(row, name);
    List<Pointer> pointers =
        LinkGroups.of(
            links.stream().flatMap(rule -> rule.draw(row, name).stream()).toList(),
            value -> isShown(value, row));
    JavaRegistry.Declared java = row.declared();
    if (java != null) {
      pointers = withReferences(pointers, java, shown);
      prose =
          prose == null && !java.doc().text().isEmpty()
              ? BodyText.of(java.doc(), row.file())
              : prose;
    }
    return new Draft(
        entry.properties(shown).build(),
        new Origin(source, row.data().place()),
        parents.isEmpty() ? null : parents.get(0).pointer(),
        pointers,
        prose,
        hidden(row, all, shown),
        inherited);
  }

  private static Map<String, @Nullable Object> hidden(
      Row row, Map<String, @Nullable Object> all, Map<String, @Nullable Object> shown) {
    Map<String, @Nullable Object> hidden = new LinkedHashMap<>();
    all.forEach(
        (key, value) -> {
          if (!Objects.equals(value, shown.get(key))) {
            hidden.put(key, value);
          }
        });
    for (String variable : List.of("$key", "$index", "$file")) {
      String value = row.variable(variable);
      if (value != null) {
        hidden.put(variable, value);
      }
    }
    if (row.declared() != null) {
      hidden.put("$type", row.declared().type());
    }
    if (row.isWholeFile() && row.path().contains("/")) {
      hidden.put("$path", row.path());
    }
    return hidden;
  }

  /** Tells whether a value may stand beside a link unasked. Of the undeclared, only a flag may. */
  private boolean isShown(DataNode value, Row row) {
    String path = value.key();
    for (DataNode above = value.parent();
        above != null && !above.equals(row.data());
        above = above.parent()) {
      path = above.key() + "." + path;
    }
    String whole = path + ".";
    return omitted.stream()
            .noneMatch(
                field ->
                    whole.matches(
                        Pattern.quote(field + ".").replace("*.", "\\E([^.]+\\.)?\\Q") + ".*"))
        && (declared.isEmpty()
            || value.value() instanceof Boolean
            || declared.stream().anyMatch(key -> whole.startsWith(key + ".")));
  }

  /**
   * Adds what the kind withholds to its listing, from which it takes the names of dropped bases.
   */
  Listing withholding(Listing listing, Map<String, @Nullable Object> audience) {
    List<Withheld.Dropped> dropped = records.dropped(droppedBySource);
    Set<String> files =
        Stream.of(
                rows.stream(),
                droppedBySource.stream(),
                records.merged(),
                links.stream().flatMap(rule -> rule.joined().stream()))
            .flatMap(some -> some.map(Row::file))
            .distinct()
            .map(source.files()::label)
            .collect(Collectors.toSet());
    // An abstract record is a pattern for others, and no secret.
    Set<String> secret =
        dropped.stream()
            .filter(
                record ->
                    record.values().entrySet().stream()
                        .noneMatch(
                            field ->
                                field.getKey().matches("(?i)(is_?)?abstract")
                                    && Operands.isTrue(field.getValue())))
            .map(Withheld.Dropped::name)
            .collect(Collectors.toSet());
    listing.drafts().forEach(draft -> secret.remove(draft.id().name()));
    return listing.with(
        secret.isEmpty() || !records.inherits()
            ? listing.drafts()
            : listing.drafts().stream().map(draft -> withoutBases(draft, secret)).toList(),
        new Withheld(dropped, omitted.stream().map(Field::toString).toList(), files),
        audience);
  }

  private Draft withoutBases(Draft draft, Set<String> secret) {
    Map<String, String> inherited = new LinkedHashMap<>(draft.inherited());
    inherited.values().removeAll(secret);
    return draft.with(
        records.withoutBases(Values.object(draft.entry().properties()), secret),
        draft.parent(),
        draft.links(),
        records.withoutBases(draft.hidden(), secret),
        inherited);
  }
}
