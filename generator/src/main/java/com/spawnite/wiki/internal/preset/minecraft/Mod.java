package com.spawnite.wiki.internal.preset.minecraft;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.expression.Builtin;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mod, read once for all languages. */
final class Mod extends Import {
  private static final Pattern ITEM_KEY = Pattern.compile("(item|block)\\.([^.]+)\\.([^.]+)");

  /** The pictures of the dev server's last loads, by all that went into each. */
  private static final AtomicReference<SoftReference<Map<Object, byte[]>>> DRAWN =
      new AtomicReference<>(new SoftReference<>(null));

  final Recipes recipes;
  private final Packs packs;
  private final Tags tags;
  private final Models models;
  private final Textures textures;
  private final Guides guides;
  private final Minecraft preset;
  private final Set<String> items = new TreeSet<>();
  private final Set<String> named = new HashSet<>();
  private final Set<String> wantedTags = new LinkedHashSet<>();
  private final Map<String, Optional<String>> pictures = new HashMap<>();
  private final Map<Object, byte[]> drawn = new ConcurrentHashMap<>();
  private final Map<Object, byte[]> earlier =
      Objects.requireNonNullElse(DRAWN.getAndSet(new SoftReference<>(drawn)).get(), Map.of());
  private final Map<String, Optional<String>> picturedByTag = new HashMap<>();

  Mod(Minecraft preset, DataFolder game) {
    super(game.source().pagesFolder());
    this.preset = preset;
    packs = new Packs(game);
    tags = new Tags(packs);
    textures = new Textures(game.source().files());
    models = new Models(packs, preset.resource("shapes.yml"));
    Set<String> blocks = new TreeSet<>();
    packs
        .own("assets/lang", "en_us.json")
        .values()
        .forEach(
            file ->
                packs.read(file).object().keySet().stream()
                    .map(ITEM_KEY::matcher)
                    .filter(Matcher::matches)
                    .forEach(
                        key -> {
                          items.add(key.group(2) + ":" + key.group(3));
                          blocks.addAll(
                              key.group(1).equals("block")
                                  ? List.of(key.group(2) + ":" + key.group(3))
                                  : List.of());
                        }));
    Set<String> namespaces =
        items.stream().map(id -> id.replaceFirst(":.*", ":")).collect(Collectors.toSet());
    recipes =
        new Recipes(
            packs,
            blocks,
            id ->
                items.contains(id)
                    || !(id.contains(".") || namespaces.contains(id.replaceFirst(":.*", ":"))));
    recipes.all.values().forEach(recipe -> recipe.ids(Recipe.Role.values()).forEach(named::add));
    wantedTags.addAll(packs.own("data/tags/item", ".json").keySet());
    named.stream()
        .filter(id -> id.startsWith("#"))
        .sorted()
        .forEach(id -> wantedTags.add(id.substring(1)));
    guides = new Guides(this, packs);
    PatchouliBook.addAll(guides);
    Map<String, Long> counts =
        items.stream()
            .collect(
                Collectors.groupingBy(
                    id -> id.replaceFirst(":.*", ""), TreeMap::new, Collectors.counting()));
    GuideMe.addAll(
        guides,
        counts.keySet().stream().max(Comparator.comparing(counts::get)).orElse("minecraft"));
    reportMissingData(game);
  }

  private void reportMissingData(DataFolder game) {
    for (SourcePath build : game.matching(new SourcePath("build.gradle*"), any -> true)) {
      boolean generates =
          Pattern.compile("src/generated|src/main/generated|configureDataGeneration")
              .matcher(DataFiles.text(game.source().files(), build, game.limits()))
              .find();
      if (generates && packs.roots.stream().noneMatch(root -> root.value().contains("generated"))) {
        game.problems()
            .add(
                Code.MISSING_FILE,
                game.source().files().place(build),
                "this mod generates data, which is not there, so recipes, models or names may be missing",
                "run its data generator first, as with gradle runData or runDatagen");
      }
    }
  }

  /** Tells whether an item has a page, if only as a stub. */
  boolean hasEntry(String id) {
    return items.contains(id) || named.contains(id);
  }

  String message(String language, String key) {
    String tag =
        Objects.requireNonNullElse(
            LanguageTags.best(Messages.LANGUAGES, language), LanguageTags.ENGLISH);
    return String.valueOf(preset.resource("messages/" + tag + ".properties").get(key).value());
  }

  /** A loader's manifest may leave the name to Gradle's properties. */
  @Override
  public Map<String, @Nullable Object> settings() {
    Pattern name =
        Pattern.compile(
            "(?m)^(?:mod_name *= *|\\s*displayName *= *\"|\\s{0,4}\"name\" *: *\")([^\"$\\r\\n]+)\"?,?\\s*(#.*)?$");
    Stream<SourcePath> files =
        packs.roots.stream()
            .flatMap(
                root ->
                    Stream.of(
                            "fabric.mod.json", "META-INF/neoforge.mods.toml", "META-INF/mods.toml")
                        .map(root::child));
    return Plain.object(
        "title",
        Stream.concat(files, Stream.of(new SourcePath("gradle.properties")))
            .filter(packs.game.source().files()::isFile)
            .flatMap(file -> name.matcher(packs.game.text(file)).results())
            .map(found -> found.group(1).strip())
            .findFirst()
            .orElse(null));
  }

  @Override
  public List<String> languages() {
    return Stream.concat(
            Stream.of("en_us"),
            packs.own("assets/lang", ".json").keySet().stream().map(Packs::pathOf))
        .map(tag -> LanguageTags.normal(tag.replaceFirst("^(\\w\\w)_(\\1|us|jp|kr)$", "$1")))
        .filter(LanguageTags::isKnown)
        .distinct()
        .toList();
  }

  @Override
  public Map<String, Builtin> functions(Wording wording) {
    Names names = new Names(wording.text(), wording.messages());
    return Map.of(
        "picture", Builtin.ofTexts(List.of("id"), id -> picture(Packs.id(id.get(0)))),
        "about",
            Builtin.ofTexts(
                List.of("id"), id -> guides.about(wording.messages().language().tag(), id.get(0))),
        "drops", Builtin.ofTexts(List.of("id"), id -> dropsOf(id.get(0), names)),
        "words",
            new Builtin(
                List.of("component"),
                1,
                (input, arguments) ->
                    arguments.get(0) == null ? null : names.component(arguments.get(0))));
  }

  @Override
  public @Nullable List<Found> records(String name, Wording wording) {
    Names names = new Names(wording.text(), wording.messages());
    return switch (name) {
      case "recipes" ->
          recipes.records(
              names,
              id -> id == null ? null : picture(id),
              id -> id.startsWith("#") ? titleOfTag(id.substring(1), names) : names.item(id));
      case "tags" -> tags(names);
      case "loot" -> loot(names);
      case "advancements" ->
          packs.own("data/advancement", ".json").entrySet().stream()
              .filter(
                  file ->
                      !file.getKey().contains(":recipes/")
                          && packs.read(file.getValue()).get("display").isObject())
              .map(
                  file ->
                      found(
                          file.getValue(),
                          DataMap.copyOf(packs.read(file.getValue()).object()),
                          "name",
                          file.getKey()))
              .toList();
      default -> null;
    };
  }

  private Found found(
      SourcePath file, Map<String, @Nullable Object> values, @Nullable Object... more) {
    return new Found(packs.read(file).with(Plain.adding(values, more)), file);
  }

  /** A base's tag is listed only where the mod uses it. */
  private List<Found> tags(Names names) {
    List<Found> found = new ArrayList<>();
    List<String> all = new ArrayList<>(wantedTags);
    Set<String> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      String tag = all.get(i);
      tags.members(tag).stream()
          .filter(one -> one.startsWith("#"))
          .map(one -> one.substring(1))
          .filter(seen::add)
          .forEach(all::add);
      tags.files(tag).stream()
          .reduce((lower, upper) -> upper)
          .ifPresent(
              file ->
                  found.add(
                      found(
                          file,
                          Recipes.ids(tags.members(tag)),
                          "name",
                          tag,
                          "title",
                          titleOfTag(tag, names),
                          "image",
                          picture("#" + tag))));
    }
    return found;
  }

  /**
   * Ids are English, so in another language a tag that has no text is called after its pictured
   * item.
   */
  private String titleOfTag(String tag, Names names) {
    String rest = tag.replace(':', '.').replace('/', '.');
    String given = Firsts.of(List.of("tag.item." + rest, "tag." + rest), names.texts());
    String item = names.messages().language().isEnglish() ? null : pictured(tag);
    List<String> words =
        new ArrayList<>(List.of(Packs.pathOf(tag).replaceFirst("^(block|fluid)/", "").split("/")));
    Collections.reverse(words);
    return given != null
        ? given
        : item != null ? names.item(item) : Words.title(String.join(" ", words));
  }

  private @Nullable String pictured(String tag) {
    if (picturedByTag.putIfAbsent(tag, Optional.empty()) == null) {
      picturedByTag.put(
          tag,
          tags.members(tag).stream()
              .sorted(Comparator.comparing(one -> one.startsWith("#")))
              .map(
                  one ->
                      one.startsWith("#")
                          ? pictured(one.substring(1))
                          : picture(one) == null ? null : one)
              .filter(Objects::nonNull)
              .findFirst());
    }
    return requireNonNull(picturedByTag.get(tag)).orElse(null);
  }

  /** That a block drops itself goes without saying. */
  private List<Object> dropsOf(String block, Names names) {
    List<Object> rows = Loot.of(block.replaceFirst(":", ":blocks/"), packs, names);
    Numeral one = new Numeral("1");
    return rows.equals(List.of(Plain.object("item", block, "chance", one, "amount", one)))
        ? List.of()
        : rows;
  }

  /** Lists the tables of mobs, chests and the like. A block's own is on its page. */
  private List<Found> loot(Names names) {
    List<Found> found = new ArrayList<>();
    packs
        .own("data/loot_table", ".json")
        .forEach(
            (id, file) -> {
              String[] parts = Packs.pathOf(id).split("/", 2);
              String subject = id.replaceFirst(":[^/]*/", ":");
              List<Object> rows =
                  !parts[0].equals("blocks")
                      ? Loot.of(id, packs, names)
                      : items.contains(subject) ? List.of() : dropsOf(subject, names);
              if (!rows.isEmpty()) {
                String title =
                    Objects.requireNonNullElse(
                        names.texts().apply("entity." + subject.replace(':', '.')),
                        Words.title(Packs.pathOf(subject).replace('/', ' ')));
                found.add(
                    found(
                        file,
                        Plain.object(
                            "name",
                            id,
                            "title",
                            title,
                            "form",
                            parts.length > 1 ? names.label(parts[0]) : null),
                        "drops",
                        rows));
              }
            });
    return found;
  }

  /**
   * Returns the path of an item's or a tag's picture: its texture where that is all, and else a
   * drawing.
   */
  private @Nullable String picture(String id) {
    if (id.startsWith("#")) {
      String item = pictured(id.substring(1));
      return item == null ? null : picture(item);
    }
    return pictures.computeIfAbsent(id, key -> Optional.ofNullable(draw(id))).orElse(null);
  }

  private @Nullable String draw(String id) {
    List<Face> faces = id.matches("[a-z0-9_.-]+:[a-z0-9_/-]+") ? models.ofItem(id) : List.of();
    FileTree files = packs.game.source().files();
    if (faces.isEmpty()) {
      return null;
    }
    SourcePath first = faces.get(0).texture();
    if (faces.equals(List.of(Face.flat(first, 0xffffff)))
        && !files.isFile(new SourcePath(first + ".mcmeta"))) {
      return first.value();
    }
    Object key =
        List.of(
            faces,
            faces.stream()
                .map(Face::texture)
                .distinct()
                .map(file -> requireNonNull(files.find(file)))
                .toList());
    SourcePath path = new SourcePath("presets/minecraft/" + id.replace(':', '/') + ".png");
    byte[] known = earlier.get(key);
    add(
        path,
        key.hashCode(),
        () ->
            drawn.computeIfAbsent(
                key, absent -> known != null ? known : Canvas.draw(faces, textures)));
    return path.value();
  }
}
