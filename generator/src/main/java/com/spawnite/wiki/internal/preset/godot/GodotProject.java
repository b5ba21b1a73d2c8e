package com.spawnite.wiki.internal.preset.godot;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.SavedObjects;
import com.spawnite.wiki.internal.preset.Scripts;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A project's text resources, with their scripts' defaults and with every reference followed. */
final class GodotProject {
  private static final Pattern UID = Pattern.compile("uid://\\w+");
  private static final int DEEPEST = 12;
  private static final int MOST_VALUES = 200_000;

  private final DataFolder game;
  private final SourcePath root;
  private final Scripts scripts = new Scripts();
  private final Map<SourcePath, Map<String, TextResource.Section>> resources = new HashMap<>();
  private final Lazy<Map<String, SourcePath>> byUid = new Lazy<>(this::indexUids);
  private int room;

  GodotProject(DataFolder game, SourcePath root) {
    this.game = game;
    this.root = root;
  }

  SavedObjects read() {
    files("gd").forEach(file -> GdScript.read(game.text(file), file, root, scripts));
    files("cs")
        .forEach(
            file ->
                scripts.addCSharp(
                    game.text(file), file, before -> before.matches("(?s).*\\[Export[](].*")));
    List<SavedObjects.Saved> saved = new ArrayList<>();
    for (SourcePath file : files("tres")) {
      TextResource.Section main = sections(file).get("resource");
      SourcePath script = main == null ? null : scriptOf(main, file);
      room = MOST_VALUES;
      if (main != null && script != null && !script.value().contains("addons/")) {
        DataNode data =
            DataNode.of(
                object(main, file, 0),
                "",
                game.source().files().place(file),
                game.problems(),
                Code.WRONG_TYPE);
        saved.add(new SavedObjects.Saved(file, data, script.value()));
      }
    }
    Map<String, @Nullable Object> project = new HashMap<>();
    sections(root.child("project.godot"))
        .values()
        .forEach(section -> project.putAll(section.values()));
    return new SavedObjects(
        saved,
        scripts,
        Map.of(),
        Plain.object("title", project.get("config/name"), "texts", texts(project)));
  }

  private List<SourcePath> files(String ending) {
    return game.matching(root.child("**/*." + ending), file -> true).stream()
        .filter(file -> !ending.equals("tres") || !file.within(root).value().startsWith("addons/"))
        .toList();
  }

  /** The editor makes {@code words.de.translation} of the column de in {@code words.csv}. */
  private Map<String, List<String>> texts(Map<String, @Nullable Object> project) {
    Map<String, List<String>> texts =
        new TreeMap<>(Comparator.comparing(tag -> tag.equals("en") ? "" : tag));
    for (Object listed :
        Firsts.of(List.of("locale/translations", "translations"), project::get)
                instanceof TextResource.Call list
            ? list.arguments()
            : List.of()) {
      String path = String.valueOf(listed).replace("res://", "");
      Matcher tag =
          Pattern.compile("(?:^|[./_-])([a-z]{2,3}(?:[_-][A-Z]\\w+)?)\\.(po|translation)$")
              .matcher(path);
      SourcePath file = root.resolve(path.replaceFirst("\\.[^.]+\\.translation$", ".csv"));
      if (tag.find() && file != null) {
        texts
            .computeIfAbsent(LanguageTags.normal(tag.group(1)), key -> new ArrayList<>())
            .add(file.value());
      }
    }
    return texts;
  }

  /** Returns a file's sections by their names, which for a resource inside it end with its id. */
  private Map<String, TextResource.Section> sections(SourcePath file) {
    return resources.computeIfAbsent(
        file,
        key -> {
          Map<String, TextResource.Section> found = new LinkedHashMap<>();
          Objects.requireNonNullElse(
                  game.skipping(() -> TextResource.read(game.text(file), game.context(file))),
                  List.<TextResource.Section>of())
              .forEach(section -> found.put(section.name() + section.attribute("id"), section));
          return found;
        });
  }

  private @Nullable SourcePath scriptOf(TextResource.Section section, SourcePath file) {
    return section.values().get("script") instanceof TextResource.Call call
            && call.name().equals("ExtResource")
        ? external(call, file)
        : null;
  }

  private @Nullable SourcePath external(TextResource.Call call, SourcePath file) {
    TextResource.Section listed =
        sections(file)
            .get(
                "ext_resource"
                    + call.arguments().stream().map(String::valueOf).findFirst().orElse(""));
    return listed == null
        ? locate("", "", file)
        : locate(listed.attribute("path"), listed.attribute("uid"), file);
  }

  /** A file that was moved is still found by its uid. */
  private @Nullable SourcePath locate(String path, String uid, SourcePath from) {
    SourcePath file =
        path.startsWith("res://")
            ? root.resolve(path.substring("res://".length()))
            : from.parent().resolve(path);
    SourcePath found =
        file != null && game.source().files().isFile(file) ? file : byUid.get().get(uid);
    if (found == null && path.matches("(?i)|uid://.*|.*\\.(tres|gd|cs|png|svg|jpe?g|webp)")) {
      game.problems()
          .add(
              Code.MISSING_FILE,
              game.source().files().place(from),
              "it refers to "
                  + (path.isEmpty() ? "a resource" : path)
                  + ", which is not there, so that value is left out",
              "open it in Godot, and mend the reference");
    }
    return found;
  }

  private Map<String, SourcePath> indexUids() {
    Map<String, SourcePath> index = new HashMap<>();
    for (SourcePath file : files("{tres,uid,import}")) {
      boolean isOwn = file.extension().equals("tres");
      UID.matcher(isOwn ? game.text(file).split("\n", 2)[0] : game.text(file))
          .results()
          .limit(1)
          .forEach(uid -> index.put(uid.group(), isOwn ? file : file.parent().child(file.stem())));
    }
    return index;
  }

  /** Godot leaves a value out of the file where it is the script's default. */
  private Map<String, @Nullable Object> object(
      TextResource.Section section, SourcePath file, int depth) {
    Map<String, Scripts.Field> fields = scripts.fieldsOf(String.valueOf(scriptOf(section, file)));
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    fields.forEach((key, field) -> values.put(key, scripts.initial(field)));
    section
        .values()
        .forEach(
            (key, value) -> {
              if (!key.matches("script|resource_.*|metadata/.*|_.*")) {
                values.put(key, scripts.named(fields.get(key), value(value, file, depth + 1)));
              }
            });
    return values;
  }

  private @Nullable Object value(@Nullable Object value, SourcePath file, int depth) {
    if (depth > DEEPEST || --room < 0) {
      game.problems()
          .add(
              Code.SKIPPED_FILE,
              game.source().files().place(file),
              "its resources hold each other too deeply, so the innermost are left out",
              "save them as files of their own");
      return null;
    } else if (value instanceof List<?> list) {
      return list.stream().map(item -> value(item, file, depth)).toList();
    } else if (value instanceof String text && text.matches("(res|uid)://.*")) {
      return file(locate(text, text, file), depth);
    }
    if (!(value instanceof TextResource.Call call)) {
      return value;
    }
    List<@Nullable Object> arguments = call.arguments();
    return switch (call.name()
        .replaceFirst("^(Packed|Pool)(String|Int|Float|Real).*", "list")
        .replaceFirst("Vector[23]i?", "list")) {
      case "ExtResource" -> file(external(call, file), depth);
      case "SubResource" ->
          resource(
              sections(file)
                  .get(
                      "sub_resource"
                          + arguments.stream().map(String::valueOf).findFirst().orElse("")),
              file,
              depth);
      case "Array", "Dictionary" ->
          arguments.isEmpty() ? null : value(arguments.get(0), file, depth);
      case "list" -> arguments;
      case "{" -> dictionary(arguments, file, depth);
      default -> null;
    };
  }

  /** A dictionary whose keys are resources lists those, each with its amount. */
  private Object dictionary(List<@Nullable Object> items, SourcePath file, int depth) {
    Map<String, @Nullable Object> byName = new LinkedHashMap<>();
    List<Object> pairs = new ArrayList<>();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      Object key = value(items.get(i), file, depth);
      Object value = value(items.get(i + 1), file, depth);
      if (Values.isScalar(key)) {
        byName.put(String.valueOf(key), value);
      } else {
        pairs.add(Plain.object("key", key, value instanceof Number ? "amount" : "value", value));
      }
    }
    return pairs.isEmpty() ? byName : pairs;
  }

  private @Nullable Object file(@Nullable SourcePath file, int depth) {
    if (file == null || !file.extension().equals("tres")) {
      return file != null && Media.isPicture(file) ? new SavedObjects.Picture(file.value()) : null;
    }
    TextResource.Section main = sections(file).get("resource");
    return main != null && scriptOf(main, file) != null
        ? new SavedObjects.Reference(file)
        : resource(main, file, depth);
  }

  /**
   * Of the engine's own resources, only a part of an atlas and an animation's first frame are
   * shown.
   */
  private @Nullable Object resource(
      TextResource.@Nullable Section section, SourcePath file, int depth) {
    if (section == null || scriptOf(section, file) != null) {
      return section == null ? null : object(section, file, depth);
    }
    if (value(section.values().get("atlas"), file, depth + 1) instanceof SavedObjects.Picture atlas
        && section.values().get("region") instanceof TextResource.Call region) {
      return new SavedObjects.Picture(
          atlas.path()
              + region.arguments().stream()
                  .map(side -> String.valueOf(side).replaceFirst("\\..*", ""))
                  .collect(Collectors.joining(",", "#xywh=", "")));
    }
    return firstPicture(value(section.values().get("animations"), file, depth + 1));
  }

  private static @Nullable Object firstPicture(@Nullable Object value) {
    return value instanceof SavedObjects.Picture
        ? value
        : Firsts.of(
            List.copyOf(Values.children(value).entrySet()),
            child -> firstPicture(child.getValue()));
  }
}
