package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mod's recipes, as records in one language. */
final class Recipes {
  private static final Map<String, String> VANILLA_STATIONS =
      Map.of(
          "crafting",
          "crafting_table",
          "smelting",
          "furnace",
          "blasting",
          "blast_furnace",
          "smoking",
          "smoker",
          "campfire_cooking",
          "campfire",
          "stonecutting",
          "stonecutter",
          "smithing",
          "smithing_table",
          "brewing",
          "brewing_stand");

  final Map<String, Recipe> all = new LinkedHashMap<>();
  private final Map<String, List<String>> stations = new HashMap<>();
  private final Set<String> blocks;
  private final Set<String> types;

  Recipes(Packs packs, Set<String> blocks, Predicate<String> isItem) {
    this.blocks = blocks;
    Parallel.map(
            List.copyOf(packs.own("data/recipe", ".json").entrySet()),
            file ->
                Recipe.of(
                    file.getKey(), file.getValue(), packs.read(file.getValue()), List.of(), isItem))
        .forEach(recipes -> recipes.forEach(recipe -> all.put(recipe.id, recipe)));
    types = all.values().stream().map(recipe -> recipe.type).collect(Collectors.toSet());
  }

  /** A mod's recipe that has a pattern is crafted too. */
  private static String methodOf(Recipe recipe) {
    String path = Packs.pathOf(recipe.type);
    if (recipe.type.startsWith("minecraft:")) {
      return "minecraft:" + path.replaceFirst("^(crafting|smithing)_.*", "$1");
    }
    boolean fitsTheTable =
        !recipe.grid.isEmpty() && recipe.grid.size() <= 3 && recipe.grid.get(0).size() <= 3;
    return (fitsTheTable && !path.contains("mechanical")) || path.contains("shapeless")
        ? "minecraft:crafting"
        : recipe.type;
  }

  /**
   * Returns the block with the method's name, else its tiers, else the one block whose name starts
   * with it.
   */
  List<String> stationsOf(Recipe recipe) {
    return stations.computeIfAbsent(
        blocks.contains(recipe.type) ? recipe.type : methodOf(recipe),
        method -> {
          String path = Packs.pathOf(method);
          if (method.startsWith("minecraft:") || blocks.contains(method)) {
            return Stream.ofNullable(blocks.contains(method) ? method : VANILLA_STATIONS.get(path))
                .map(Packs::id)
                .toList();
          }
          String namespace = method.substring(0, method.length() - path.length());
          List<String> free =
              blocks.stream()
                  .filter(block -> block.startsWith(namespace) && !types.contains(block))
                  .toList();
          List<String> tiers =
              free.stream()
                  .filter(
                      block ->
                          block.endsWith("_" + path) || block.endsWith(":" + path + "_default"))
                  .toList();
          List<String> begun =
              free.stream().filter(block -> block.startsWith(method + "_")).toList();
          return !tiers.isEmpty() ? tiers : begun.size() == 1 ? begun : List.of();
        });
  }

  List<Import.Found> records(
      Names names, UnaryOperator<@Nullable String> picture, UnaryOperator<String> title) {
    Map<String, Long> namesakes =
        all.values().stream()
            .collect(
                Collectors.groupingBy(
                    recipe -> title(recipe, names, title, false), Collectors.counting()));
    List<Import.Found> records = new ArrayList<>();
    for (Recipe recipe : all.values()) {
      Map<String, @Nullable Object> read =
          Plain.object(
              "name", recipe.id,
              "title",
                  title(
                      recipe,
                      names,
                      title,
                      namesakes.getOrDefault(title(recipe, names, title, false), 0L) > 1),
              "image", picture.apply(shown(recipe)));
      Map<String, Object> details = new LinkedHashMap<>();
      recipe.details.forEach((key, value) -> details.put(names.label(key), words(value, names)));
      List<String> notes = new ArrayList<>();
      recipe.slots.forEach(
          (role, slots) ->
              read.put(
                  role.name().toLowerCase(Locale.ROOT), slots(role, slots, names, title, details)));
      recipe.conditions.stream()
          .filter(condition -> !Conditions.isAlways(condition, true))
          .forEach(condition -> notes.add(names.word("only", Conditions.words(condition, names))));
      boolean isWhole =
          recipe.ids(Recipe.Role.NEEDS, Recipe.Role.USES).findAny().isPresent()
              && recipe.ids(Recipe.Role.MAKES, Recipe.Role.CHANCES).findAny().isPresent();
      if (!isWhole) {
        notes.add(names.word("partial"));
      }
      Object ticks = Firsts.of(List.of("cookingtime", "processingTime"), recipe.data.object()::get);
      Map<String, @Nullable Object> values = DataMap.copyOf(recipe.data.object());
      Plain.adding(
          values,
          "method",
          names.label(methodOf(recipe)),
          "station",
          stationsOf(recipe),
          "seconds",
          ticks instanceof Numeral number
              ? new Numeral(number.decimal().divide(BigDecimal.valueOf(20)).toPlainString())
              : null,
          "grid",
          recipe.grid.stream()
              .map(
                  row ->
                      row.stream().map(cell -> ids(cell.any.stream().limit(1).toList())).toList())
              .toList(),
          "details",
          details.entrySet().stream()
              .map(detail -> List.of(detail.getKey(), detail.getValue()))
              .toList(),
          "notes",
          notes,
          "read",
          read);
      records.add(new Import.Found(recipe.data.with(values), recipe.file));
    }
    return records;
  }

  private static @Nullable String shown(Recipe recipe) {
    return recipe
        .ids(Recipe.Role.MAKES, Recipe.Role.CHANCES, Recipe.Role.INVOLVES)
        .findFirst()
        .orElse(null);
  }

  private static String title(
      Recipe recipe, Names names, UnaryOperator<String> title, boolean withIngredient) {
    String shown = shown(recipe);
    Object own =
        recipe.in(Recipe.Role.MAKES).stream()
            .limit(1)
            .map(slot -> slot.name)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    String method = names.label(methodOf(recipe));
    String from =
        recipe
            .ids(Recipe.Role.NEEDS)
            .findFirst()
            .filter(id -> withIngredient)
            .map(title)
            .orElse(null);
    String what =
        own != null
            ? nameOf(own, names)
            : shown != null ? title.apply(shown) : Words.title(recipe.file.stem());
    return what.equals(method)
        ? what
        : names
            .messages()
            .get(
                "column.unit",
                what,
                from == null ? method : names.messages().get("list.title", method, from));
  }

  /** Before 1.21.5, a name is a text component inside a JSON text. */
  private static String nameOf(Object component, Names names) {
    Object inner =
        component instanceof String text && text.matches("(?s)[\"{\\[].*")
            ? new Problems().attempt(() -> DataFiles.json(text, "", Limits.DEFAULT))
            : null;
    return names.component(inner != null ? inner : component);
  }

  /** Equal slots are one, with their amounts added. One that names nothing joins the details. */
  private static List<Object> slots(
      Recipe.Role role,
      List<Slot> slots,
      Names names,
      UnaryOperator<String> title,
      Map<String, Object> details) {
    Map<Map<String, @Nullable Object>, BigDecimal> amounts = new LinkedHashMap<>();
    for (Slot slot : slots) {
      List<String> notes = new ArrayList<>();
      slot.except.forEach(id -> notes.add(names.word("not", title.apply(id))));
      slot.rest.forEach(
          (key, value) ->
              notes.add(
                  Conditions.KEY.matcher(key).matches()
                      ? Conditions.of(slot.rest).stream()
                          .map(one -> Conditions.words(one, names))
                          .collect(Collectors.joining(", "))
                      : (key.equals(slot.key) || key.equals("action") ? "" : names.label(key) + " ")
                          + words(value, names)));
      Stream.of(
              slot.name == null ? null : nameOf(slot.name, names),
              slot.hasData ? names.word("data") : null,
              slot.needsAll ? names.word("all") : null)
          .filter(Objects::nonNull)
          .forEach(notes::add);
      if (slot.any.isEmpty()) {
        details.merge(
            names.label(slot.key),
            notes.isEmpty() ? names.word("unread") : String.join(", ", notes),
            (a, b) -> a + "; " + b);
      } else {
        boolean isLabelled =
            role == Recipe.Role.INVOLVES
                || (role == Recipe.Role.USES && !slot.key.contains("input"))
                || slot.key.equals("container");
        amounts.merge(
            Plain.adding(
                ids(slot.any),
                "chance",
                slot.chance,
                "unit",
                slot.isFluid && slot.amount != null ? "mB" : null,
                "role",
                isLabelled ? names.label(slot.key) : null,
                "note",
                notes.isEmpty() ? null : String.join(", ", notes)),
            slot.amount == null ? BigDecimal.ONE : slot.amount.decimal(),
            (a, b) -> a.add(b, MathContext.DECIMAL64));
      }
    }
    List<Object> all = new ArrayList<>();
    amounts.forEach(
        (slot, amount) ->
            all.add(
                Plain.adding(new LinkedHashMap<>(slot), "amount", new Numeral(amount.toString()))));
    return all;
  }

  /** Divides ids into the items and the tags that a link rule reads. */
  static Map<String, @Nullable Object> ids(Collection<String> ids) {
    return Plain.object(
        "items", ids.stream().filter(id -> !id.startsWith("#")).toList(),
        "tags", ids.stream().filter(id -> id.startsWith("#")).map(id -> id.substring(1)).toList());
  }

  private static String words(@Nullable Object value, Names names) {
    if (value instanceof String text) {
      return text.matches("#?[a-z0-9_.:/-]+") ? Words.ofName(text) : text;
    }
    return Values.isScalar(value)
        ? PropertyStyle.UNSTYLED.format(value, names.messages())
        : Values.children(value).entrySet().stream()
            .map(
                child ->
                    (value instanceof List<?> || child.getKey().equals("type")
                            ? ""
                            : names.label(child.getKey()) + " ")
                        + words(child.getValue(), names))
            .collect(Collectors.joining(", "));
  }
}
