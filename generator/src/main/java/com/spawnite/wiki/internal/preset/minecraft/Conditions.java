package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conditions under which Forge, NeoForge and Fabric load a file. */
final class Conditions {
  static final Pattern KEY = Pattern.compile("((neo)?forge:|fabric:load_)?conditions");

  private Conditions() {}

  static List<Map<String, @Nullable Object>> of(Map<String, @Nullable Object> file) {
    return file.keySet().stream()
        .filter(KEY.asMatchPredicate())
        .flatMap(key -> Values.list(file.get(key)).stream())
        .map(Values::object)
        .toList();
  }

  private static String typeOf(Map<String, @Nullable Object> condition) {
    return Packs.pathOf(String.valueOf(condition.getOrDefault("type", condition.get("condition"))));
  }

  private static Stream<Map<String, @Nullable Object>> inside(
      Map<String, @Nullable Object> condition) {
    return Stream.concat(
            Stream.of(condition.get("value")), Values.list(condition.get("values")).stream())
        .map(Values::object)
        .filter(inner -> !inner.isEmpty());
  }

  /** Tells whether a condition has this outcome whatever is installed. */
  static boolean isAlways(Map<String, @Nullable Object> condition, boolean outcome) {
    String type = typeOf(condition);
    return switch (type) {
      case "true", "always" -> outcome;
      case "false", "never" -> !outcome;
      case "not" -> inside(condition).anyMatch(inner -> isAlways(inner, !outcome));
      case "and", "or" ->
          type.equals("or") == outcome
              ? inside(condition).anyMatch(inner -> isAlways(inner, outcome))
              : inside(condition).allMatch(inner -> isAlways(inner, outcome));
      default -> false;
    };
  }

  static String words(Map<String, @Nullable Object> condition, Names names) {
    String type = typeOf(condition);
    String or = " " + names.messages().get("link.or") + " ";
    Map<String, @Nullable Object> rest = new LinkedHashMap<>(condition);
    rest.keySet().removeAll(List.of("type", "condition"));
    String values =
        Values.leaves(rest).values().stream()
            .map(value -> Words.ofName(String.valueOf(value)))
            .collect(Collectors.joining(type.startsWith("any") ? or : ", "));
    Stream<String> inner = inside(condition).map(one -> words(one, names));
    return switch (type) {
      case "not" -> names.word("not", inner.collect(Collectors.joining()));
      case "and", "or" -> inner.collect(Collectors.joining(type.equals("or") ? or : ", "));
      case "mod_loaded", "all_mods_loaded", "any_mod_loaded", "any_mods_loaded" ->
          names.word("mod", values);
      default -> (names.label(type) + " " + values).strip();
    };
  }
}
