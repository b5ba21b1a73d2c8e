package com.spawnite.wiki.internal.preset;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.text.Verbs;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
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
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects that an editor saved, as kinds: one for each class of the game's scripts. A reference
 * becomes a link, and what only the editor or the game's code needs is left out.
 */
public final class SavedObjects extends Import {
  private static final int FEWEST_OF_A_SUBCLASS = 3;
  private static final int MOST_BESIDE_A_LINK = 4;
  private static final List<String> TITLES =
      List.of(
          "(display|full|localized)?(name|title)",
          "(?!.*(file|scene|anim|sound|node|bone|state|param)).*(name|title)",
          "label");
  private static final List<String> DESCRIPTIONS =
      List.of("desc(ription)?", ".*(desc(ription)?|tooltip(text)?|summary|flavou?r(text)?)");
  private static final List<String> PICTURES =
      List.of(".*(icon|portrait).*", ".*(sprite|image|art).*", ".*");
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\[/?(b|i|u|s|center|right|left|fill|color|font\\w*|url|wave|shake|rainbow|p|outline\\w*)([ =][^]]*)?]|\\[img[^]]*][^\\[]*\\[/img]|</?(b|i|u|s|color|size|sprite|align|style|link|font)([ =][^>]*)?>");
  private static final Pattern PLACEHOLDER = Pattern.compile("%[sd]|\\{\\d}");
  private static final Pattern UNSHOWN =
      Pattern.compile(
          "(.*(colou?r|sound|audio|sfx|vfx|anim(ation)?|offset|pivot|layer|mask|prefab|scene|path|delay|guid|uid)(s|type|name|clip)?|id)");
  private static final Pattern TECHNICAL =
      Pattern.compile(
          ".*(settings?|config\\w*|sound\\w*|audio\\w*|channel|input\\w*|theme|anim\\w*|startup|init|pool|container|database|palette|variable|event)");

  private final Map<String, @Nullable Object> settings;
  private final Map<String, List<Saved>> byKind = new TreeMap<>();
  private final Map<SourcePath, EntryId> ids = new HashMap<>();
  private final Map<Saved, Parts> parts = new HashMap<>();

  /** One file's object, of the class that has this key. */
  public record Saved(SourcePath file, DataNode data, String script) {}

  /** A value that stands for another file's object. */
  public record Reference(SourcePath file) {}

  /** A value that stands for a picture, or for a part of one. */
  public record Picture(String path) {}

  private static final class Parts {
    final Map<String, @Nullable Object> values = new LinkedHashMap<>();
    final Map<String, String> pictures = new LinkedHashMap<>();

    /** By their relation, and then the kind that they lead to. */
    final Map<List<String>, List<Map<String, @Nullable Object>>> links = new LinkedHashMap<>();
  }

  /**
   * Sorts the objects into kinds.
   *
   * @param named the kinds that the game's own settings give to classes
   */
  public SavedObjects(
      List<Saved> all,
      Scripts scripts,
      Map<String, String> named,
      Map<String, @Nullable Object> settings) {
    this.settings = settings;
    Map<String, Long> counts =
        all.stream().collect(Collectors.groupingBy(Saved::script, Collectors.counting()));
    all.forEach(
        saved ->
            byKind
                .computeIfAbsent(
                    named.getOrDefault(saved.script, kindOf(saved, scripts, counts)),
                    key -> new ArrayList<>())
                .add(saved));
    byKind.forEach(
        (kind, members) -> {
          Map<String, Long> stems =
              members.stream()
                  .collect(
                      Collectors.groupingBy(saved -> saved.file.stem(), Collectors.counting()));
          members.forEach(
              saved ->
                  ids.put(
                      saved.file,
                      new EntryId(
                          kind,
                          (stems.getOrDefault(saved.file.stem(), 0L) > 1
                              ? saved.file.parent().child(saved.file.stem()).value()
                              : saved.file.stem()))));
        });
    for (Saved saved : all) {
      Parts own = new Parts();
      saved
          .data
          .object()
          .forEach(
              (key, value) ->
                  own.values.compute(
                      shortened(key), (same, old) -> split(key, key, joined(key, value), own)));
      parts.put(saved, own);
    }
    Map<String, @Nullable Object> kinds = new LinkedHashMap<>();
    Set<String> shown = shown();
    byKind
        .keySet()
        .forEach(
            kind ->
                kinds.put(
                    kind, declaration(kind, shown.contains(kind) || named.containsValue(kind))));
    settings.put("kinds", kinds);
  }

  /** A class with no name, or with hardly any objects, counts as the one that it extends. */
  private static String kindOf(Saved saved, Scripts scripts, Map<String, Long> counts) {
    List<Scripts.Script> line = scripts.lineOf(saved.script);
    boolean isRare = counts.getOrDefault(saved.script, 0L) < FEWEST_OF_A_SUBCLASS;
    List<String> names =
        line.stream().filter(Scripts.Script::isNamed).map(Scripts.Script::key).toList();
    String family =
        names.stream()
            .skip(1)
            .filter(base -> isRare && word(names.get(0)).endsWith(word(base)))
            .reduce((near, far) -> far)
            .orElse(null);
    String name =
        family != null
            ? family
            : !names.isEmpty()
                ? names.get(0)
                : line.isEmpty()
                    ? Words.singular(saved.file.parent().fileName())
                    : new SourcePath(line.get(line.size() - 1).key()).stem();
    return word(name.isEmpty() ? "asset" : name);
  }

  private static String word(String className) {
    return Words.snake(
            className.replaceFirst(
                "(?<=.)_?(?i:data|resource|definition|def|info|base|scriptableobject)?(SO)?$", ""))
        .replaceAll("[_: ]+", "-");
  }

  private static String shortened(String key) {
    return key.replaceFirst("(?<=[a-z])(Data)?(List|Array)$", "");
  }

  /**
   * A description may be a list of pieces, of which the game's code fills in those with no text.
   */
  private static @Nullable Object joined(String key, @Nullable Object value) {
    if (!(value instanceof List<?> pieces) || !Words.loose(key).contains("description")) {
      return value;
    }
    return pieces.stream()
        .map(
            piece ->
                piece instanceof String
                    ? piece
                    : Values.object(piece).get(keyOf(Values.object(piece), List.of(".*text"))))
        .map(text -> Objects.toString(text, "…").strip())
        .collect(Collectors.joining(" "));
  }

  private static boolean isUnshown(String key) {
    return UNSHOWN.matcher(Words.loose(key)).matches() || key.matches(".*(I[Dd]|_id)");
  }

  /** Takes the references and the pictures out of a value, and returns what is left to show. */
  private @Nullable Object split(String top, String key, @Nullable Object value, Parts own) {
    if (value instanceof Picture picture) {
      own.pictures.putIfAbsent(key, picture.path);
      return null;
    }
    List<Map.Entry<String, @Nullable Object>> references =
        Values.object(value instanceof Reference ? Map.of(key, value) : value).entrySet().stream()
            .filter(
                field ->
                    field.getValue() instanceof Reference reference
                        && ids.containsKey(reference.file))
            .toList();
    if (references.size() == 1
        && Values.object(value).values().stream()
            .noneMatch(inner -> inner instanceof List<?> || inner instanceof Map<?, ?>)) {
      EntryId target =
          requireNonNull(ids.get(((Reference) requireNonNull(references.get(0).getValue())).file));
      Map<String, @Nullable Object> link = Plain.object("to", target.name());
      Values.object(value)
          .forEach(
              (name, beside) ->
                  link.putIfAbsent(
                      Words.loose(name).matches("amount|count|quantity|qty")
                              && beside instanceof Number
                          ? "amount"
                          : name,
                      Values.isScalar(beside) && !isUnshown(name) ? beside : null));
      link.values().removeIf(Objects::isNull);
      own.links
          .computeIfAbsent(List.of(relation(top), target.kind()), absent -> new ArrayList<>())
          .add(link);
      return null;
    }
    Map<String, @Nullable Object> rest = new LinkedHashMap<>();
    Values.children(value)
        .forEach(
            (inner, child) ->
                rest.compute(
                    inner,
                    (same, old) -> split(top, value instanceof List<?> ? key : inner, child, own)));
    if (Values.isScalar(value)) {
      return isUnshown(key) || "".equals(value) ? null : value;
    }
    return rest.isEmpty() || isUnshown(key)
        ? null
        : value instanceof List<?> ? new ArrayList<>(rest.values()) : rest;
  }

  private static String relation(String key) {
    String words =
        Words.title(key).toLowerCase(Locale.ROOT).replaceAll("( (data|list|so|ref|array))+$", "");
    return words.matches("ingredients?|inputs?|materials|(crafting|required) (items|materials)")
        ? "needs"
        : words.matches("results?( item)?|outputs?( item)?|products?")
            ? "makes"
            : words.matches("prerequisites?|requirements?|requires")
                ? "requires"
                : Verbs.isVerb(words) ? words : "has " + words;
  }

  private static @Nullable String keyOf(Map<String, ?> values, List<String> patterns) {
    return Firsts.of(
        patterns,
        pattern ->
            values.keySet().stream()
                .filter(
                    key -> values.get(key) instanceof String && Words.loose(key).matches(pattern))
                .findFirst()
                .orElse(null));
  }

  /** Players get the kinds that have a title or a picture, and those that these link to. */
  private Set<String> shown() {
    Predicate<String> isContent =
        kind ->
            !TECHNICAL.matcher(Words.loose(kind)).matches()
                && !byKind.getOrDefault(kind, List.of()).stream()
                    .allMatch(
                        saved ->
                            TECHNICAL
                                .matcher(
                                    Words.singular(Words.loose(saved.file.parent().fileName())))
                                .matches());
    List<String> shown =
        new ArrayList<>(
            byKind.keySet().stream()
                .filter(isContent)
                .filter(
                    kind ->
                        partsOf(kind)
                            .anyMatch(
                                one ->
                                    !one.pictures.isEmpty()
                                        || keyOf(one.values, TITLES) != null
                                        || keyOf(one.values, DESCRIPTIONS) != null
                                        || one.links.keySet().stream()
                                            .anyMatch(link -> link.get(0).equals("makes"))))
                .toList());
    for (int i = 0; i < shown.size(); i++) {
      partsOf(shown.get(i))
          .flatMap(one -> one.links.keySet().stream())
          .map(link -> link.get(1))
          .filter(isContent)
          .distinct()
          .filter(kind -> !shown.contains(kind))
          .toList()
          .forEach(shown::add);
    }
    return Set.copyOf(
        shown.isEmpty() ? byKind.keySet().stream().filter(isContent).toList() : shown);
  }

  private Stream<Parts> partsOf(String kind) {
    return byKind.getOrDefault(kind, List.of()).stream()
        .map(saved -> requireNonNull(parts.get(saved)));
  }

  private Object declaration(String kind, boolean isForPlayers) {
    Map<List<String>, Set<String>> beside = new LinkedHashMap<>();
    Set<List<String>> counted = new HashSet<>();
    partsOf(kind)
        .forEach(
            one ->
                one.links.forEach(
                    (rule, links) -> {
                      links.forEach(
                          link ->
                              beside
                                  .computeIfAbsent(rule, key -> new LinkedHashSet<>())
                                  .addAll(link.keySet()));
                      counted.addAll(
                          links.stream().map(link -> link.get("to")).distinct().count()
                                  < links.size()
                              ? List.of(rule)
                              : List.of());
                    }));
    Map<String, Object> rules = new LinkedHashMap<>();
    beside.forEach(
        (rule, keys) ->
            rules.put(
                nameOf(rule),
                Plain.object(
                    "each",
                    "read.links." + nameOf(rule) + ".*",
                    "at",
                    "to",
                    "kind",
                    rule.get(1),
                    "relation",
                    rule.get(0),
                    "amount",
                    keys.contains("amount")
                        ? "amount"
                        : counted.contains(rule) ? new Numeral("1") : null,
                    "show",
                    keys.stream()
                        .filter(key -> !key.matches("to|amount"))
                        .limit(MOST_BESIDE_A_LINK)
                        .toList())));
    Set<String> relations =
        beside.keySet().stream().map(rule -> rule.get(0)).collect(Collectors.toSet());
    String group =
        Firsts.of(
            List.of("type", "category", "rarity", "tier"),
            ending ->
                partsOf(kind)
                    .flatMap(one -> one.values.keySet().stream())
                    .distinct()
                    .filter(
                        key ->
                            Words.loose(key).endsWith(ending)
                                && partsOf(kind)
                                    .allMatch(one -> one.values.get(key) instanceof String))
                    .filter(
                        key -> {
                          long values =
                              partsOf(kind).map(one -> one.values.get(key)).distinct().count();
                          return values > 1 && values * 2 <= partsOf(kind).count();
                        })
                    .findFirst()
                    .orElse(null));
    return Plain.object(
        "from",
        Map.of("preset", kind),
        "audience",
        isForPlayers ? null : "developers",
        "fields",
        Plain.object(
            "name",
            "read.name",
            "title",
            "read.title",
            "description",
            "read.description",
            "image",
            "read.image"),
        "omit",
        List.of("read"),
        "groupBy",
        group,
        "tree",
        beside.containsKey(List.of("requires", kind)) ? "requires" : null,
        "cost",
        relations.contains("needs")
            ? Plain.object("needs", "needs", "makes", relations.contains("makes") ? "makes" : null)
            : null,
        "links",
        rules);
  }

  private static String nameOf(List<String> rule) {
    return String.join("-", rule).replaceAll("[^\\p{L}\\p{N}]+", "-");
  }

  @Override
  public Map<String, @Nullable Object> settings() {
    return settings;
  }

  @Override
  public @Nullable List<Found> records(String name, Wording wording) {
    List<Saved> members = byKind.get(name);
    List<Saved> ofClass =
        byKind.values().stream()
            .flatMap(List::stream)
            .filter(saved -> new SourcePath(saved.script).stem().equals(name))
            .toList();
    return members == null && ofClass.isEmpty()
        ? null
        : (members != null ? members : ofClass)
            .stream().map(saved -> found(saved, wording)).toList();
  }

  private Found found(Saved saved, Wording wording) {
    Parts own = requireNonNull(parts.get(saved));
    Map<String, @Nullable Object> values = new LinkedHashMap<>(own.values);
    values.replaceAll((key, value) -> value instanceof String text ? words(text, wording) : value);
    Object title = values.remove(keyOf(values, TITLES));
    Map<String, Object> links = new LinkedHashMap<>();
    own.links.forEach((rule, all) -> links.put(nameOf(rule), all));
    values.put(
        "read",
        Plain.object(
            "name", requireNonNull(ids.get(saved.file)).name(),
            "title", title != null ? title : Words.title(saved.file.stem()),
            "description", values.remove(keyOf(values, DESCRIPTIONS)),
            "image", own.pictures.get(keyOf(own.pictures, PICTURES)),
            "links", links));
    return new Found(saved.data.with(values), saved.file);
  }

  /** A text may be a key of the translations. What the game's code fills in is an ellipsis. */
  private static String words(String written, Wording wording) {
    String text = Objects.requireNonNullElse(wording.text().apply(written), written);
    return PLACEHOLDER
        .matcher(MARKUP.matcher(text).replaceAll(""))
        .replaceAll("…")
        .replace("%%", "%")
        .strip();
  }
}
