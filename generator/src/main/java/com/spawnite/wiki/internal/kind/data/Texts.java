package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's translation files. Only those of the language being built and the first are parsed. */
final class Texts {
  private static final String LANG = "{lang}";

  /** The language to fall back on where the sources do not name their languages. */
  private static final String USUAL_LANGUAGE = "en";

  private final TextRules rules;
  private final Tables tables;
  private final String language;
  private final boolean isDeclared;
  private final Lazy<Map<String, Text>> table;
  private final Map<String, String> cleaned = new HashMap<>();

  /** A text as its file has it. */
  record Text(DataNode data, Tables.Found source) {}

  private record Language(String tag, List<Tables.Found> files) {}

  Texts(DataNode setting, TextRules rules, Tables tables, String language) {
    this.rules = rules;
    this.tables = tables;
    this.language = language;
    this.isDeclared = setting.isPresent();
    boolean isByLanguage = setting.isObject() && !setting.get("path").isPresent();
    List<Language> all =
        isByLanguage
            ? setting.fields().stream().map(one -> find(one.key(), one)).toList()
            : Stream.of(USUAL_LANGUAGE, language)
                .distinct()
                .map(tag -> find(tag, setting))
                .toList();
    this.table = new Lazy<>(() -> read(all, setting));
  }

  /** Returns the texts of other sources, in the same language and under the same rules. */
  Texts in(DataNode sources) {
    return new Texts(sources, rules, tables, language);
  }

  boolean isDeclared() {
    return isDeclared;
  }

  Map<String, Text> all() {
    return table.get();
  }

  @Nullable String get(String key) {
    Text text = all().get(key);
    return text == null
        ? null
        : cleaned.computeIfAbsent(
            key, absent -> rules.clean(key, String.valueOf(text.data().value())).strip());
  }

  String hint(String missingKey) {
    return isDeclared
        ? "there is no text \""
            + missingKey
            + "\"; "
            + new Nearest(all().keySet())
                .hint(missingKey, "check the key against the files under texts")
        : "name the game's translation files under texts in wiki.yml";
  }

  private Language find(String tag, DataNode sources) {
    List<Tables.Found> files = new ArrayList<>();
    for (DataNode source : sources.items()) {
      ReadOptions options = ReadOptions.of(source, List.of());
      DataNode path = source.isObject() ? source.get("path") : source;
      String written = path.requiredText("name the file, folder or glob");
      if (written != null && !(path.value() instanceof String)) {
        path.expected("a path");
      } else if (written != null) {
        List<Tables.Found> found =
            tables.find(source, path.with(written.replace(LANG, "*")), options, List.of());
        files.addAll(written.contains(LANG) ? inLanguage(found, written, tag) : found);
      }
    }
    return new Language(tag, files);
  }

  /** Keeps the files that have the best spelling of the tag in the place of {@code {lang}}. */
  private static List<Tables.Found> inLanguage(
      List<Tables.Found> files, String pattern, String tag) {
    String path = String.valueOf(SourcePath.ROOT.resolve(pattern));
    for (String spelling : spellings(tag)) {
      Glob glob = new Glob(normal(path.replace(LANG, spelling)));
      List<Tables.Found> kept =
          files.stream()
              .filter(file -> glob.matchesOrHolds(new SourcePath(normal(file.path().value()))))
              .toList();
      if (!kept.isEmpty()) {
        return kept;
      }
    }
    return List.of();
  }

  /** Returns the spellings that answer for a tag, best first: de, de_de, then any other de_*. */
  private static List<String> spellings(String tag) {
    String bare = normal(tag).replaceFirst("_.*", "");
    return List.of(normal(tag), bare, bare + "_" + (bare.equals("en") ? "us" : bare), bare + "_*");
  }

  private static String normal(String text) {
    return text.toLowerCase(Locale.ROOT).replace('-', '_');
  }

  /** Returns the one of these tags that best answers for another, or null. */
  private static @Nullable String best(Collection<String> tags, String wanted) {
    return spellings(wanted).stream()
        .flatMap(
            spelling ->
                tags.stream()
                    .filter(
                        tag ->
                            spelling.endsWith("*")
                                ? normal(tag).startsWith(spelling.replace("*", ""))
                                : normal(tag).equals(spelling)))
        .findFirst()
        .orElse(null);
  }

  private Map<String, Text> read(List<Language> all, DataNode setting) {
    Map<String, Text> texts = new LinkedHashMap<>();
    String chosen = best(all.stream().map(Language::tag).toList(), language);
    boolean hasOwn = false;
    for (Language one : all) {
      boolean isChosen = one.tag().equals(chosen);
      if (isChosen || one.equals(all.get(0))) {
        for (Tables.Found file : one.files()) {
          hasOwn |= add(file, one.tag(), one.equals(all.get(0)), texts) && isChosen;
        }
      }
    }
    boolean hasFiles = all.stream().anyMatch(one -> !one.files().isEmpty());
    if (!hasOwn && isDeclared && hasFiles && !language.equals(USUAL_LANGUAGE)) {
      setting.report(
          Code.MISSING_FILE,
          "there are no texts in the language \"" + language + "\"",
          "add its file to texts, or set lang to a language that the game has");
    }
    return texts;
  }

  /** Adds a file's texts over the earlier ones. Returns whether it is in this language. */
  private boolean add(Tables.Found file, String tag, boolean isFirst, Map<String, Text> out) {
    DataNode root = tables.read(file, false);
    if (!root.isList()) {
      root.fields().forEach(field -> addNested(field.key(), field, file, out));
      return true;
    }
    List<String> columns =
        root.items().stream()
            .flatMap(row -> row.object().keySet().stream())
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (columns.size() < 2) {
      return false;
    }
    String key =
        columns.stream()
            .filter(name -> name.matches("(?i)keys?"))
            .findFirst()
            .orElse(columns.get(0));
    columns.remove(key);
    String own = columns.size() == 1 ? columns.get(0) : best(columns, tag);
    String column = own == null && isFirst ? columns.get(0) : own;
    for (DataNode row : root.items()) {
      String name = row.get(key).text();
      if (name != null && column != null) {
        addNested(name, row.get(column), file, out);
      }
    }
    return own != null;
  }

  private static void addNested(
      String key, DataNode value, Tables.Found file, Map<String, Text> out) {
    if (value.isObject() || value.isList()) {
      for (DataNode child : value.isList() ? value.items() : value.fields()) {
        addNested(key + "." + child.key(), child, file, out);
      }
    } else if (value.text() != null) {
      out.put(key, new Text(value, file));
    }
  }
}
