package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.text.MessagePattern;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Format;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's translation files. Only those of the language being built and its fallback are parsed.
 */
public final class Texts {
  private static final String LANG = "{lang}";

  private final TextRules rules;
  private final Tables tables;
  private final String language;
  private final String first;
  private final DataNode setting;
  private final Lazy<Map<String, Text>> table;
  private final Map<String, String> cleaned = new HashMap<>();

  /** For each text that was used, whether the language has it. */
  private final Map<String, Boolean> used;

  private final Set<Tables.Found> translated = new HashSet<>();
  private final List<String> wordings = new ArrayList<>();
  private @Nullable SourcePath ownFile;

  /**
   * A text as its file has it.
   *
   * @param isOwn whether it is in the language being built
   * @param isExtra whether a translation has it, and the language to fall back on does not
   */
  record Text(DataNode data, Tables.Found source, boolean isOwn, boolean isExtra) {}

  private record LanguageFiles(String tag, List<Tables.Found> files) {}

  Texts(DataNode setting, TextRules rules, Tables tables, String language, String first) {
    this(setting, rules, tables, language, first, new TreeMap<>());
  }

  private Texts(
      DataNode setting,
      TextRules rules,
      Tables tables,
      String language,
      String first,
      Map<String, Boolean> used) {
    this.rules = rules;
    this.tables = tables;
    this.language = language;
    this.first = first;
    this.setting = setting;
    this.used = used;
    List<LanguageFiles> all =
        isByLanguage()
            ? setting.fields().stream().map(one -> find(one.key(), one)).toList()
            : Stream.of(LanguageTags.ENGLISH, first, language)
                .distinct()
                .map(tag -> find(tag, setting))
                .toList();
    this.table = new Lazy<>(() -> read(all));
  }

  private boolean isByLanguage() {
    return setting.isObject() && !setting.get("path").isPresent();
  }

  /** Returns the texts of other sources, in the same language and under the same rules. */
  Texts in(DataNode sources) {
    return new Texts(sources, rules, tables, language, first, used);
  }

  /** Returns the texts whose key is their wording in the first language, as messages for labels. */
  Map<String, String> labels() {
    Map<String, String> labels = new HashMap<>();
    if (isDeclared() && !language.equals(first)) {
      Map<String, Text> texts = all();
      for (String key : wordings) {
        labels.putIfAbsent(Messages.labelKey(key), clean(key, requireNonNull(texts.get(key))));
      }
    }
    return labels;
  }

  /** Returns, by its key, whether the language has each text that was used. */
  public Map<String, Boolean> used() {
    return used;
  }

  /** Reports the texts that were used and that the language lacks, unless it has none at all. */
  public void reportMissing() {
    List<String> missing =
        used.keySet().stream().filter(key -> !used.getOrDefault(key, true)).toList();
    if (ownFile != null && !missing.isEmpty()) {
      setting.report(
          Code.MISSING_TRANSLATION,
          "the language %s lacks %s of the %s that the wiki shows: %s"
              .formatted(
                  language,
                  missing.size(),
                  Words.count(used.size(), "text"),
                  Words.firstFew(missing)),
          "add them to " + ownFile + ", or silence this code; check --format json lists them all");
    }
  }

  public boolean isDeclared() {
    return setting.isPresent();
  }

  Map<String, Text> all() {
    return table.get();
  }

  public @Nullable String get(String key) {
    Text text = all().get(key);
    if (text == null) {
      return null;
    }
    // A file of which no key is translated, such as one of pictures' paths, is for all languages.
    if (text.isOwn() || ownFile == null || !isByLanguage() || translated.contains(text.source())) {
      used.put(key, text.isOwn());
    }
    return clean(key, text);
  }

  private String clean(String key, Text text) {
    return cleaned.computeIfAbsent(key, absent -> rules.clean(key, unquoted(text)).strip());
  }

  /**
   * A Java bundle doubles its apostrophes for {@code MessageFormat}. ICU's parser also takes a
   * single one as it is.
   */
  private static String unquoted(Text text) {
    StringBuilder words = new StringBuilder(String.valueOf(text.data().value()));
    if (words.indexOf("''") >= 0
        && text.source().options().formatOf(text.source().path()) == Format.PROPERTIES) {
      try {
        MessagePattern pattern = new MessagePattern(words.toString());
        for (int i = pattern.countParts() - 1; i >= 0; i--) {
          if (pattern.getPartType(i) == MessagePattern.Part.Type.SKIP_SYNTAX) {
            words.deleteCharAt(pattern.getPatternIndex(i));
          }
        }
      } catch (IllegalArgumentException notAPattern) {
        // Its braces are then the game's own, and so are its apostrophes.
      }
    }
    return words.toString();
  }

  String hint(String missingKey) {
    return isDeclared()
        ? "there is no text \""
            + missingKey
            + "\"; "
            + new Nearest(all().keySet())
                .hint(missingKey, "check the key against the files under texts")
        : "name the game's translation files under texts in wiki.yml";
  }

  private LanguageFiles find(String tag, DataNode sources) {
    List<Tables.Found> files = new ArrayList<>();
    for (DataNode source : sources.items()) {
      ReadOptions options = ReadOptions.of(source, List.of());
      DataNode path = source.isObject() ? source.get("path") : source;
      String written = path.requiredText("name the file, folder or glob");
      if (written != null && !(path.value() instanceof String)) {
        path.expected("a path");
      } else if (written != null) {
        files.addAll(
            written.contains(LANG)
                ? inLanguage(source, path, options, tag)
                : tables.find(source, path, options, List.of()));
      }
    }
    return new LanguageFiles(tag, files);
  }

  /**
   * Returns the files that have the best match for a tag in the place of {@code {lang}}. A file
   * with no tag there, as Java's bundles have, is the base under English.
   */
  private List<Tables.Found> inLanguage(
      DataNode source, DataNode path, ReadOptions options, String tag) {
    String written = String.valueOf(path.text());
    DataNode untagged = path.with(written.replaceFirst("(?<=[^/])[-_.]\\{lang}", ""));
    List<Tables.Found> base =
        new ArrayList<>(
            tables.find(source, untagged.reportingTo(new Problems()), options, List.of()));
    Set<String> untaggedPaths =
        base.stream().map(file -> file.path().value()).collect(Collectors.toSet());
    DataNode any = path.with(written.replace(LANG, "*"));
    Map<String, List<Tables.Found>> byTag = new LinkedHashMap<>();
    Pattern tagged =
        new Glob(String.valueOf(SourcePath.ROOT.resolve(written.replace(LANG, Glob.CAPTURE))))
            .capturing();
    for (Tables.Found file :
        tables.find(
            source, base.isEmpty() ? any : any.reportingTo(new Problems()), options, List.of())) {
      Matcher match = tagged.matcher(file.path().value());
      if (match.matches()) {
        // Under a wildcard, a base file's pattern also fits its translations.
        String whole = file.path().value();
        if (match.start(1) > 0
            && untaggedPaths.contains(
                whole.substring(0, match.start(1) - 1) + whole.substring(match.end(1)))) {
          base.remove(file);
        }
        // Android writes pt-rBR.
        byTag
            .computeIfAbsent(
                LanguageTags.fold(match.group(1).replaceFirst("-r(?=[A-Z])", "-")),
                key -> new ArrayList<>())
            .add(file);
      }
    }
    List<Tables.Found> own = byTag.getOrDefault(LanguageTags.best(byTag.keySet(), tag), List.of());
    boolean takesBase = tag.equals(LanguageTags.ENGLISH) || (tag.equals(first) && own.isEmpty());
    return takesBase ? Stream.concat(base.stream(), own.stream()).toList() : own;
  }

  /**
   * Reads up to three languages, each of which overrides the one before: the first that the setting
   * names, the wiki's first, and the one being built.
   */
  private Map<String, Text> read(List<LanguageFiles> all) {
    List<String> tags = all.stream().map(LanguageFiles::tag).toList();
    String chosen = LanguageTags.best(tags, language);
    String ofWiki = LanguageTags.best(tags, first);
    // If the wiki's first language has no file, the keys or the data hold its words.
    String lastResort =
        ofWiki == null && !tables.source().settings().languages().declared().isEmpty()
            ? null
            : tags.get(0);
    Map<String, Text> texts = new LinkedHashMap<>();
    Set<@Nullable String> layers = new LinkedHashSet<>(Arrays.asList(lastResort, ofWiki));
    layers.remove(chosen);
    layers.add(chosen);
    for (String tag : layers.stream().filter(Objects::nonNull).toList()) {
      boolean isOwn = tag.equals(chosen);
      boolean isFallback = tag.equals(lastResort) || tag.equals(ofWiki);
      boolean isOnly = texts.isEmpty();
      for (Tables.Found file : all.get(tags.indexOf(tag)).files()) {
        boolean fits =
            add(
                file,
                tag,
                tag.equals(lastResort),
                (key, data) -> {
                  Text old = texts.get(key);
                  if (old != null && isOwn) {
                    translated.add(old.source());
                  }
                  if (isOwn
                      && !isFallback
                      && (old == null || key.equalsIgnoreCase(old.data().text()))) {
                    wordings.add(key);
                  }
                  texts.put(
                      key,
                      new Text(
                          data, file, isOwn, old == null ? !isFallback && !isOnly : old.isExtra()));
                });

        ownFile = fits && isOwn ? file.path() : ownFile;
      }
    }
    // A file that is named and absent has been reported already.
    boolean isReported =
        all.stream().allMatch(one -> one.files().isEmpty())
            || (isByLanguage()
                && chosen != null
                && all.get(tags.indexOf(chosen)).files().isEmpty());
    if (ownFile == null
        && !isReported
        && !LanguageTags.base(language).equals(LanguageTags.ENGLISH)) {
      setting.report(
          Code.MISSING_FILE,
          "there are no texts in the language \"" + language + "\"",
          "add its file to texts, or name only languages that the game has");
    }
    return texts;
  }

  /** Passes on a file's texts. Returns whether it is in this language. */
  private boolean add(
      Tables.Found file, String tag, boolean isFirst, BiConsumer<String, DataNode> out) {
    DataNode root = tables.read(file, false);
    if (AndroidStrings.areIn(root)) {
      AndroidStrings.read(root, out);
      return true;
    }
    if (!root.isList()) {
      root.fields().forEach(field -> addNested(field.key(), field, out));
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
    String own = columns.size() == 1 ? columns.get(0) : LanguageTags.best(columns, tag);
    String column = own == null && isFirst ? columns.get(0) : own;
    for (DataNode row : root.items()) {
      String name = row.get(key).text();
      if (name != null && column != null) {
        addNested(name, row.get(column), out);
      }
    }
    return own != null;
  }

  private static void addNested(String key, DataNode value, BiConsumer<String, DataNode> out) {
    if (value.isObject() || value.isList()) {
      for (DataNode child : value.isList() ? value.items() : value.fields()) {
        addNested(key + "." + child.key(), child, out);
      }
    } else if (value.text() != null) {
      out.accept(key, value);
    }
  }
}
