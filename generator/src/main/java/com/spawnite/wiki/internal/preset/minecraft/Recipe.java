package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One recipe of any type. A key's name tells the role of the ids under it. Where it does not, they
 * are kept under that key, and so is every other value.
 */
final class Recipe {
  private static final Pattern UNSHOWN =
      Pattern.compile(
          "type|group|category|show_notification|recipe_book_tab|sound|render|success_function|experience|cookingtime|processingTime");
  private static final Pattern RESULT = Pattern.compile("(?i).*(result|output|secondar|product).*");
  private static final Pattern TOOL = Pattern.compile("(?i).*(tool|catalyst|mold|mould|soil).*");
  private static final Pattern INGREDIENT =
      Pattern.compile(
          "(?i).*(input|ingredient).*|base|addition|template|reagent|material|container");

  /** Where a slot stands, and the key under which its record lists it. */
  enum Role {
    NEEDS,
    USES,
    INVOLVES,
    MAKES,
    CHANCES
  }

  final String id;
  final SourcePath file;
  final DataNode data;
  final String type;
  final List<Map<String, @Nullable Object>> conditions;
  final Map<Role, List<Slot>> slots = new EnumMap<>(Role.class);
  final Map<String, @Nullable Object> details = new LinkedHashMap<>();

  /** The cells of a shaped recipe, row by row. */
  final List<List<Slot>> grid = new ArrayList<>();

  private Recipe(
      String id,
      SourcePath file,
      DataNode data,
      List<Map<String, @Nullable Object>> conditions,
      Predicate<String> isItem) {
    this.id = id;
    this.file = file;
    this.data = data;
    this.conditions = conditions;
    this.type = Packs.id(Objects.toString(data.object().get("type"), "crafting"));
    boolean isShaped = data.get("key").isObject() && data.get("pattern").isList();
    for (String row :
        isShaped
            ? data.get("pattern").items().stream().map(it -> String.valueOf(it.value())).toList()
            : List.<String>of()) {
      grid.add(
          row.codePoints()
              .mapToObj(
                  cell -> new Slot("key", data.get("key").get(Character.toString(cell)).value()))
              .toList());
    }
    grid.forEach(
        row ->
            row.stream()
                .filter(cell -> !cell.any.isEmpty() || !cell.rest.isEmpty())
                .forEach(cell -> add(Role.NEEDS, cell)));
    data.object()
        .forEach(
            (key, value) -> {
              if (!UNSHOWN.matcher(key).matches()
                  && !Conditions.KEY.matcher(key).matches()
                  && !(isShaped && key.matches("key|pattern"))) {
                read(key, value, isItem);
              }
            });
    // A count beside a bare result is the result's. Otherwise it is that of a lone ingredient.
    List<Slot> counted =
        data.get("result").value() instanceof String
            ? in(Role.MAKES)
            : data.get("ingredient").isPresent() ? in(Role.NEEDS) : List.of();
    if (details.get("count") instanceof Numeral count
        && counted.size() == 1
        && counted.get(0).amount == null) {
      counted.get(0).amount = count;
      details.remove("count");
    }
  }

  /** Returns the recipes of a file, which may wrap others, without those that are switched off. */
  static List<Recipe> of(
      String id,
      SourcePath file,
      DataNode data,
      List<Map<String, @Nullable Object>> outer,
      Predicate<String> isItem) {
    List<Map<String, @Nullable Object>> conditions =
        Stream.concat(outer.stream(), Conditions.of(data.object()).stream()).toList();
    if (!data.isObject()
        || conditions.stream().anyMatch(condition -> Conditions.isAlways(condition, false))) {
      return List.of();
    }
    List<DataNode> wrapped =
        data.fields().stream()
            .flatMap(field -> field.items().stream())
            .filter(Recipe::isOrWrapsOne)
            .toList();
    if (wrapped.isEmpty() || data.object().keySet().stream().anyMatch(RESULT.asMatchPredicate())) {
      return List.of(new Recipe(id, file, data, conditions, isItem));
    }
    List<Recipe> all = new ArrayList<>();
    for (DataNode inner : wrapped) {
      // Of alternatives under keys of their own, the key is all that tells when each holds.
      List<Map<String, @Nullable Object>> own = new ArrayList<>(conditions);
      own.addAll(
          all.isEmpty() || inner.key().matches("\\d+")
              ? List.of()
              : List.of(Plain.object("type", inner.key())));
      all.addAll(of(all.isEmpty() ? id : id + "/" + inner.key(), file, inner, own, isItem));
    }
    return all;
  }

  private static boolean isOrWrapsOne(DataNode value) {
    Set<String> keys = Values.object(value.value()).keySet();
    return keys.contains("recipe")
        || (keys.contains("type") && keys.stream().anyMatch(RESULT.asMatchPredicate()));
  }

  List<Slot> in(Role role) {
    return slots.getOrDefault(role, List.of());
  }

  Stream<String> ids(Role... roles) {
    return Stream.of(roles).flatMap(role -> in(role).stream()).flatMap(slot -> slot.any.stream());
  }

  private void read(String key, @Nullable Object value, Predicate<String> isItem) {
    boolean isVanilla = type.startsWith("minecraft:") && !key.equals("pattern");
    Role role =
        RESULT.matcher(key).matches()
            ? Role.MAKES
            : TOOL.matcher(key).matches()
                ? Role.USES
                : INGREDIENT.matcher(key).matches() || isVanilla ? Role.NEEDS : Role.INVOLVES;
    boolean areSeveral = key.endsWith("s") || role == Role.MAKES;
    Map<String, @Nullable Object> object = Values.object(value);
    List<Slot> found = new ArrayList<>();
    if (value instanceof List<?> list && areSeveral) {
      list.forEach(item -> found.add(new Slot(key, item)));
    } else if (!Slot.isOne(object)
        && !object.isEmpty()
        && (areSeveral
            || role == Role.INVOLVES
            || !new Slot(key, List.copyOf(object.values())).any.isEmpty())) {
      object.forEach(
          (inner, item) -> found.add(new Slot(role == Role.INVOLVES ? inner : key, item)));
    } else {
      found.add(new Slot(key, value));
    }
    boolean isThing =
        found.stream()
            .anyMatch(
                slot ->
                    role == Role.INVOLVES
                        ? slot.isFluid
                            || object.containsKey("item")
                            || slot.amount != null
                            || slot.any.stream()
                                .anyMatch(
                                    one ->
                                        String.valueOf(value).matches("(?s).*[:#].*")
                                            && (one.startsWith("#") || isItem.test(one)))
                        : !slot.any.isEmpty()
                            || (!Values.isScalar(value) && !key.matches(".*_(count|generations)")));
    if (isThing) {
      found.forEach(slot -> add(role, slot));
    } else if (value != null && !List.of().equals(value)) {
      details.put(key, value);
    }
  }

  private void add(Role role, Slot slot) {
    if (role == Role.NEEDS && type.startsWith("minecraft:")) {
      // The game takes one of each ingredient, whatever count is written, and eight to imbue.
      slot.amount =
          type.endsWith("_imbue") && slot.key.equals("material") ? new Numeral("8") : null;
    }
    double chance = slot.chance == null ? 1 : slot.chance.doubleValue();
    slot.chance = chance == 1 || (chance == 0 && role == Role.NEEDS) ? null : slot.chance;
    Role real =
        role == Role.NEEDS && chance == 0
            ? Role.USES
            : role == Role.MAKES && chance != 1 ? Role.CHANCES : role;
    slots.computeIfAbsent(real, key -> new ArrayList<>()).add(slot);
  }
}
