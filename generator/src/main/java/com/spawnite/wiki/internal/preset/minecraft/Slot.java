package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One ingredient or result of a recipe, in any of the shapes that the game and its loaders read.
 */
final class Slot {
  private static final Pattern ID = Pattern.compile("#?([a-z0-9_.-]+:)?[a-z0-9_./-]+");
  private static final Pattern NAMES_IDS =
      Pattern.compile(
          "(?i)(item|fluid|block)s?|id|name|children|ingredients?|base(_ingredient)?|input|output|result|stack|value");

  /** Any one will do. A tag starts with #. */
  final Set<String> any = new LinkedHashSet<>();

  final Set<String> except = new LinkedHashSet<>();

  /** What it says beside its ids, by key. */
  final Map<String, @Nullable Object> rest = new LinkedHashMap<>();

  final String key;
  @Nullable Numeral amount;
  @Nullable Numeral chance;
  @Nullable Object name;
  boolean isFluid;
  boolean needsAll;
  boolean hasData;

  Slot(String key, @Nullable Object value) {
    this.key = key;
    read(value, key.toLowerCase(Locale.ROOT).contains("fluid") ? "fluid" : "item");
  }

  /** Tells whether an object is one slot, and not several under keys of their own. */
  static boolean isOne(Map<String, @Nullable Object> object) {
    return object.keySet().stream()
        .anyMatch(key -> NAMES_IDS.matcher(key).matches() || key.matches("(?i).*(tag|type)"));
  }

  private void read(@Nullable Object value, String registry) {
    Values.list(value).forEach(item -> read(item, registry));
    if (value instanceof String id && ID.matcher(id).matches()) {
      isFluid |= registry.equals("fluid");
      any.add(id.startsWith("#") ? "#" + Tags.name(id.substring(1), registry) : Packs.id(id));
    } else if (Values.isScalar(value)) {
      rest.put(key, value);
    }
    Values.object(value)
        .forEach(
            (field, inner) ->
                read(
                    field,
                    inner,
                    field.matches("(?i)fluid.*")
                        ? "fluid"
                        : field.startsWith("block") ? "block" : registry));
  }

  private void read(String field, @Nullable Object value, String registry) {
    if (field.matches("count|amount") && value instanceof Numeral number) {
      amount = number;
    } else if (field.matches("chance|probability") && value instanceof Numeral number) {
      chance = number;
    } else if (field.matches("(?i)(item|fluid|block)?_?tag") && value instanceof String tag) {
      read(tag.startsWith("#") ? tag : "#" + tag, registry);
    } else if (field.matches("subtracted|drops")) {
      (field.equals("drops") ? any : except).addAll(new Slot(key, value).any);
    } else if (field.matches("(?i)components|nbt|tag|potion_contents")) {
      Map<String, @Nullable Object> data = Values.object(value);
      name =
          Firsts.of(
              List.of("minecraft:item_name", "item_name", "minecraft:custom_name", "custom_name"),
              data::get);
      hasData =
          name == null
              && !Values.leaves(List.of(Objects.requireNonNullElse(value, ""))).isEmpty()
              && !Map.of().equals(value);
    } else if (field.matches("(.*[:_])?type")) {
      needsAll |= String.valueOf(value).matches(".*:(intersection|all)");
    } else if (NAMES_IDS.matcher(field).matches()) {
      read(value, registry);
    } else if (!field.equals("strict")) {
      rest.put(field, value);
    }
  }
}
