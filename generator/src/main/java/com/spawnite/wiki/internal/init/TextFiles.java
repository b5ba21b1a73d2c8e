package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's translation files, in families that differ only by language. */
final class TextFiles {
  private static final Pattern TAGGED =
      Pattern.compile("(?:(.*?)[-_.])??([a-z]{2})([-_][A-Za-z]{2,4})?");
  private static final Pattern SPACED_KEY = Pattern.compile("(?m)^\\w++ \\w[^=\\n]*+=");
  private static final String DEFAULT = "en";
  private static final int FEWEST_OF_A_KIND = 5;

  /** Common markup, and what to put in its place. */
  private static final List<Map.Entry<Pattern, String>> MARKUP =
      List.of(
          Map.entry(Pattern.compile("\\{\\{plural:[^}]*?\\|one=([^|}]*)[^}]*}}"), "$1"),
          Map.entry(
              Pattern.compile("\\{\\{tag:[^}]*?\\|(?:country|default)=([^|}]*)[^}]*}}"), "$1"),
          Map.entry(Pattern.compile("\\[(#\\w{3,8}|/?[a-z]+)?]"), ""),
          Map.entry(Pattern.compile("</?[a-z]+([ =][^<>]*)?>"), ""),
          Map.entry(Pattern.compile("§."), ""));

  private final Map<String, String> languages = new HashMap<>();
  private final Map<String, Family> families = new LinkedHashMap<>();
  private final Set<Family> used = new LinkedHashSet<>();
  private final Set<Map.Entry<Pattern, String>> rules = new HashSet<>();
  private final DataFolder folder;

  /** The same texts in each language. */
  static final class Family {
    final Map<String, SourcePath> files = new TreeMap<>();
    boolean hasSpacedKeys;

    SourcePath first() {
      return files.getOrDefault(DEFAULT, files.values().iterator().next());
    }
  }

  /** One text of a family's first language. */
  record Text(Family family, String value) {}

  TextFiles(GameFiles files) {
    folder = files.folder;
    for (String code : Locale.getISOLanguages()) {
      languages.put(code, code);
      String name = Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
      languages.putIfAbsent(name.toLowerCase(Locale.ROOT), code);
    }
    files.texts.forEach(this::add);
  }

  /** Takes the language from the file's name, or else from its folder's. */
  private void add(SourcePath file) {
    for (SourcePath named : List.of(file, file.parent())) {
      Matcher tagged = TAGGED.matcher(named.stem());
      boolean isTagged = tagged.matches();
      String language =
          languages.get(isTagged ? tagged.group(2) : named.stem().toLowerCase(Locale.ROOT));
      if (language != null) {
        String rest = isTagged ? Objects.requireNonNullElse(tagged.group(1), "") : "";
        Family family =
            family(named.parent().child(rest) + file.value().substring(named.value().length()));
        String region = isTagged && tagged.group(3) != null ? tagged.group(3).substring(1) : "";
        boolean isMain =
            region.isEmpty() || region.equalsIgnoreCase(language) || region.equalsIgnoreCase("us");
        family.files.put(isMain ? language : language + "-" + region, file);
        return;
      }
    }
    family(file.parent().child(file.stem()).value()).files.putIfAbsent(DEFAULT, file);
  }

  private Family family(String key) {
    return families.computeIfAbsent(key, absent -> new Family());
  }

  /** Indexes the keys of each family's first language by the names that they hold. */
  NameIndex<Text> index(Set<String> names) {
    NameIndex<Text> index = new NameIndex<>(names);
    for (Family family : families.values()) {
      SourcePath file = family.first();
      if (folder.read(file).isPresent() && file.extension().equals("properties")) {
        String text = new String(folder.source().files().read(file), StandardCharsets.UTF_8);
        family.hasSpacedKeys = SPACED_KEY.matcher(text).find();
      }
      ReadOptions options = ReadOptions.of(DataNode.quiet(source(family, file)), List.of());
      Values.leaves(folder.readListing(file, options).value())
          .forEach((key, value) -> index.add(key, new Text(family, Objects.toString(value, ""))));
    }
    return index;
  }

  /**
   * Returns a kind for each family of keys such as {@code item.axe.name}, where nothing else names
   * the things.
   */
  Map<String, Map<String, @Nullable Object>> kinds() {
    Map<String, Map<String, @Nullable Object>> kinds = new TreeMap<>();
    for (Family family : families.values()) {
      Map<String, @Nullable Object> texts = Values.leaves(folder.read(family.first()).value());
      Map<String, List<String>> byPattern =
          texts.keySet().stream()
              .filter(key -> key.matches("\\p{L}+\\..+\\.(name|title)"))
              .collect(
                  Collectors.groupingBy(
                      key -> key.replaceFirst("\\..*\\.", ".{id}."),
                      TreeMap::new,
                      Collectors.toList()));
      byPattern.forEach(
          (pattern, keys) -> {
            String word = pattern.substring(0, pattern.indexOf('.'));
            String ending =
                Firsts.of(
                    List.of(".desc", ".description"),
                    one ->
                        keys.stream()
                                .anyMatch(
                                    key -> texts.containsKey(key.replaceFirst("\\.\\w+$", one)))
                            ? one
                            : null);
            if (ending != null
                && keys.size() >= FEWEST_OF_A_KIND
                && !word.matches(
                    "(?i)ui|gui|menus?|options?|settings?|windows?|screens?|scenes?|dialogs?|errors?|keys?")) {
              keys.forEach(key -> use(new Text(family, String.valueOf(texts.get(key)))));
              kinds.putIfAbsent(
                  Words.singular(word),
                  Plain.object(
                      "keys",
                      pattern,
                      "fields",
                      Plain.object(
                          "title",
                          "text",
                          "description",
                          "{{ text('" + word + ".' ~ id ~ '" + ending + "') }}")));
            }
          });
    }
    return kinds;
  }

  /** Notes that the wiki shows a text, so that its file is read and its markup is removed. */
  void use(Text text) {
    used.add(text.family());
    for (Map.Entry<Pattern, String> rule : MARKUP) {
      if (!rules.contains(rule) && rule.getKey().matcher(text.value()).find()) {
        rules.add(rule);
      }
    }
  }

  /** Returns what {@code texts} should say. The first language is the one to fall back on. */
  Map<String, Object> setting() {
    Map<String, List<Object>> sources =
        new TreeMap<>(Comparator.comparing(tag -> tag.equals(DEFAULT) ? "" : tag));
    for (Family family : used) {
      family.files.forEach(
          (tag, file) ->
              sources.computeIfAbsent(tag, absent -> new ArrayList<>()).add(source(family, file)));
    }
    Map<String, Object> setting = new LinkedHashMap<>();
    sources.forEach((tag, all) -> setting.put(tag, all.size() == 1 ? all.get(0) : all));
    return setting;
  }

  List<Map<String, ?>> rules() {
    return MARKUP.stream()
        .filter(rules::contains)
        .<Map<String, ?>>map(
            rule -> Plain.object("find", rule.getKey().pattern(), "with", rule.getValue()))
        .toList();
  }

  private static Object source(Family family, SourcePath file) {
    return family.hasSpacedKeys
        ? Plain.object("path", file.value(), "separator", "=")
        : file.value();
  }
}
