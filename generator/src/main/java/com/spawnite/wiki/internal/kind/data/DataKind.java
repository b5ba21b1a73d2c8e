package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.BodyText;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the records of one data kind into entries, as its declaration says. */
final class DataKind {
  static final List<String> KEYS =
      List.of(
          "title",
          "plural",
          "description",
          "page",
          "from",
          "records",
          "fields",
          "bodyFormat",
          "merge",
          "omit",
          "columns",
          "parent",
          "links");
  static final List<String> FIELDS = List.of("name", "title", "description", "image", "body");
  static final List<String> MERGE_KEYS = List.of("from", "match");

  private final String kind;
  private final Source source;
  private final List<Row> rows;
  private final @Nullable Field givenName;
  private final List<Field> names;
  private final List<Field> titles;
  private final List<Field> descriptions;
  private final List<Field> images;
  private final List<Field> bodies;
  private final String bodyFormat;
  private final List<Join> merges = new ArrayList<>();
  private final List<Field> omitted;
  private final @Nullable LinkRule parent;
  private final List<LinkRule> links;

  DataKind(String kind, DataNode declaration, List<Row> rows, Tables tables, Source source) {
    this.kind = kind;
    this.source = source;
    this.rows = rows;
    DataNode fields = declaration.get("fields");
    fields.allowOnly(FIELDS);
    Set<String> keys = Rows.keys(rows);
    givenName = Field.of(fields.get("name"));
    names = Rows.nameKeys(rows).stream().map(key -> new Field(key, null)).toList();
    titles = field(fields.get("title"), keys, "displayname", "title");
    descriptions = field(fields.get("description"), keys, "description");
    images = field(fields.get("image"), keys);
    bodies = field(fields.get("body"), keys);
    bodyFormat = bodyFormat(declaration.get("bodyFormat"));
    omitted = Field.allOf(declaration.get("omit"));
    for (DataNode merge : declaration.get("merge").items()) {
      merge.allowOnly(MERGE_KEYS);
      if (merge.get("from").isObject()
          || merge.get("from").requiredText("name the file to merge") != null) {
        merges.add(new Join(tables.joined(merge.get("from")), merge.get("match")));
      }
    }
    parent = LinkRule.of(declaration.get("parent"), tables);
    links =
        declaration.get("links").items().stream()
            .map(link -> LinkRule.of(link, tables))
            .filter(Objects::nonNull)
            .toList();
  }

  /** Returns the declared field, or else the keys that are spelt like the defaults. */
  private List<Field> field(DataNode setting, Set<String> keys, String... defaults) {
    Field declared = Field.of(setting);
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
    return candidates.stream().map(key -> new Field(key, null)).toList();
  }

  private static String bodyFormat(DataNode setting) {
    String format = setting.text();
    if (format != null && !BodyText.FORMATS.contains(format)) {
      setting.expected("markdown, text or bbcode");
    }
    return format != null && BodyText.FORMATS.contains(format) ? format : "markdown";
  }

  List<Draft> drafts() {
    List<Draft> drafts = new ArrayList<>();
    List<Row> records = new ArrayList<>();
    List<Row> nameless = new ArrayList<>();
    for (Row row : rows) {
      Row record = row;
      for (Join merge : merges) {
        record = merge.mergeInto(record, name(record, new ArrayList<>()));
      }
      records.add(record);
      List<Field> consumed = new ArrayList<>();
      String name = name(record, consumed);
      if (name == null) {
        nameless.add(record);
      } else {
        drafts.add(draft(record, name, consumed));
      }
    }
    if (givenName == null || !givenName.reportIfNeverFound(records)) {
      reportNameless(nameless);
    }
    if (!drafts.isEmpty()) {
      Stream.of(titles, descriptions, images, bodies)
          .flatMap(List::stream)
          .forEach(field -> field.reportIfNeverFound(records));
      omitted.forEach(field -> field.reportIfAbsent(records));
      merges.forEach(merge -> merge.reportUnmatchedPaths(records));
      Stream.concat(Stream.ofNullable(parent), links.stream())
          .forEach(rule -> rule.reportUnmatchedPaths(records));
    }
    return drafts;
  }

  private @Nullable String name(Row row, List<Field> consumed) {
    if (givenName != null) {
      return first(List.of(givenName), row, consumed);
    }
    String own = row.ownName();
    if (own != null) {
      return own.isBlank() ? null : own;
    }
    return row.data().isObject() ? first(names, row, consumed) : Values.text(row.data().value());
  }

  private static @Nullable String first(List<Field> fields, Row row, List<Field> consumed) {
    for (Field field : fields) {
      String text = field.text(row);
      if (text != null) {
        consumed.add(field);
        return text.strip();
      }
    }
    return null;
  }

  private Draft draft(Row row, String name, List<Field> consumed) {
    Entry.Builder entry =
        Entry.builder(kind, name)
            .title(first(titles, row, consumed))
            .description(first(descriptions, row, consumed))
            .image(image(first(images, row, consumed), row.file()))
            .source(row.file().value());
    Map<String, @Nullable Object> all = Values.object(row.data().value());
    if (!row.data().isObject() && row.data().isPresent() && row.key() != null) {
      all = Collections.singletonMap("value", row.data().value());
    }
    BodyText prose = null;
    for (Field body : bodies) {
      String text = String.join("\n\n", body.texts(row));
      prose = text.isEmpty() ? null : new BodyText(text, bodyFormat, row.file());
      all = body.removeFrom(all);
    }
    Map<String, @Nullable Object> shown = all;
    for (Field field : consumed) {
      shown = field.removeFrom(shown);
    }
    for (List<Field> candidates : List.of(titles, descriptions, images)) {
      for (Field field : candidates) {
        shown = field.removeIfBlank(shown);
      }
    }
    for (Field field : omitted) {
      shown = field.removeFrom(shown);
    }
    List<Pointer> parents = new ArrayList<>();
    if (parent != null) {
      parent.addPointers(row, name, parents);
    }
    List<Pointer> pointers = new ArrayList<>();
    links.forEach(rule -> rule.addPointers(row, name, pointers));
    return new Draft(
        entry.properties(shown).build(),
        source,
        row.data().place(),
        source.isEngine(),
        false,
        parents.isEmpty() ? null : parents.get(0),
        pointers,
        prose,
        hidden(row, all, shown));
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
    return hidden;
  }

  /** Resolves a picture's path against the game's folder, and then against the data file's. */
  private @Nullable String image(@Nullable String written, SourcePath dataFile) {
    if (written == null) {
      return null;
    }
    String path = written.startsWith("res://") ? written.substring("res://".length()) : written;
    for (SourcePath base : List.of(SourcePath.ROOT, dataFile.parent())) {
      SourcePath file = path.contains(":") ? null : base.resolve(path);
      if (file != null && source.files().isFile(file)) {
        return file.value();
      }
    }
    return path;
  }

  private void reportNameless(List<Row> nameless) {
    if (!nameless.isEmpty()) {
      Object field = givenName != null ? givenName : names.isEmpty() ? "name" : names.get(0);
      String others =
          nameless.size() == 1 ? "" : " with " + Words.count(nameless.size() - 1, "other");
      DataNode first = nameless.get(0).data();
      first.report(
          Code.MISSING_FIELD,
          "this %s has no \"%s\" to name it, and is left out%s".formatted(kind, field, others),
          "fill it in, or set kinds." + kind + ".fields.name in wiki.yml");
    }
  }
}
