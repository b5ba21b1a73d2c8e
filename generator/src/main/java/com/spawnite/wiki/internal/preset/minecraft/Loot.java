package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one loot table gives, as rows of an item, an amount, a chance and conditions. */
final class Loot {
  /** Tables may include each other many times over. */
  private static final int MOST_STEPS = 20_000;

  private final Packs packs;
  private final Names names;
  private final Map<Map<String, @Nullable Object>, Range> rows = new LinkedHashMap<>();
  private final Set<String> open = new HashSet<>();
  private int steps;

  private record Range(double least, double most) {
    static final Range ONE = new Range(1, 1);

    /** Reads a number provider. */
    static Range of(DataNode number) {
      if (number.value() instanceof Number constant) {
        return new Range(constant.doubleValue(), constant.doubleValue());
      }
      return number.get("n").isPresent()
          ? new Range(0, of(number.get("n")).most)
          : number.get("max").isPresent()
              ? new Range(
                  number.get("min").isPresent() ? of(number.get("min")).least : 0,
                  of(number.get("max")).most)
              : number.get("value").isPresent() ? of(number.get("value")) : ONE;
    }

    Range plus(Range other) {
      return new Range(least + other.least, most + other.most);
    }

    Object shown() {
      Numeral low = numeral(Math.max(0, least));
      return least >= most ? low : low + "–" + numeral(most);
    }
  }

  /** What must happen for an entry to be reached. */
  private record Odds(
      double chance, Range rolls, List<String> conditions, List<DataNode> functions) {}

  private Loot(Packs packs, Names names) {
    this.packs = packs;
    this.names = names;
  }

  static List<Object> of(String id, Packs packs, Names names) {
    Loot loot = new Loot(packs, names);
    loot.open.add(id);
    loot.table(packs.json("data/loot_table", id), new Odds(1, Range.ONE, List.of(), List.of()));
    if (loot.steps > MOST_STEPS) {
      packs.report(
          packs.json("data/loot_table", id),
          Code.SKIPPED_FILE,
          "with the tables that it includes, it has more than "
              + Words.number(MOST_STEPS)
              + " entries, and is left out",
          "include fewer tables");
      return List.of();
    }
    List<Object> all = new ArrayList<>();
    loot.rows.forEach(
        (row, count) -> all.add(Plain.adding(new LinkedHashMap<>(row), "amount", count.shown())));
    return all;
  }

  private static Numeral numeral(double value) {
    return new Numeral(
        BigDecimal.valueOf(Double.isFinite(value) ? value : 0)
            .round(new MathContext(4))
            .stripTrailingZeros()
            .toPlainString());
  }

  private static String typeOf(DataNode node, String key) {
    return Packs.pathOf(
        Objects.toString(node.object().getOrDefault(key, node.object().get("type")), ""));
  }

  private void table(DataNode table, Odds outer) {
    for (DataNode pool : table.get("pools").items()) {
      Range rolls = Range.of(pool.get("rolls"));
      Odds odds = within(pool, within(table, outer));
      double total =
          pool.get("entries").items().stream()
              .mapToDouble(entry -> Range.of(entry.get("weight")).most)
              .sum();
      for (DataNode entry : pool.get("entries").items()) {
        double share = total > 0 ? Range.of(entry.get("weight")).most / total : 0;
        entry(
            entry,
            new Odds(
                odds.chance * share,
                new Range(odds.rolls.least * rolls.least, odds.rolls.most * rolls.most),
                odds.conditions,
                odds.functions));
      }
    }
  }

  private void entry(DataNode entry, Odds outer) {
    if (++steps > MOST_STEPS) {
      return;
    }
    Odds odds = within(entry, outer);
    DataNode target = entry.get("name").isPresent() ? entry.get("name") : entry.get("value");
    String id = Packs.id(String.valueOf(target.value()));
    switch (typeOf(entry, "type")) {
      case "item" -> add("item", id, odds);
      case "tag" -> add("tag", id, odds);
      case "loot_table" -> {
        if (target.isObject()) {
          table(target, odds);
        } else if (open.add(id)) {
          table(packs.json("data/loot_table", id), odds);
          open.remove(id);
        }
      }
      default -> {
        for (DataNode child : entry.get("children").items()) {
          entry(child, odds);
          // Of alternatives, a later one is reached only where the earlier ones fail.
          Odds own = within(child, new Odds(1, Range.ONE, List.of(), List.of()));
          if (typeOf(entry, "type").equals("alternatives")) {
            List<String> failed =
                own.conditions.isEmpty()
                    ? List.of()
                    : List.of(names.word("not", String.join(", ", own.conditions)));
            odds =
                new Odds(
                    odds.chance * (own.conditions.isEmpty() ? 1 - own.chance : 1),
                    odds.rolls,
                    concat(odds.conditions, failed),
                    odds.functions);
          }
        }
      }
    }
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Adds the conditions and the functions of a table, a pool or an entry. */
  private Odds within(DataNode part, Odds outer) {
    double chance = outer.chance;
    List<String> conditions = new ArrayList<>(outer.conditions);
    for (DataNode condition : part.get("conditions").items()) {
      Object fixed =
          Firsts.of(
              List.of("chance", "unenchanted_chance", "chances.0"),
              path -> Values.at(condition.value(), path));
      if (fixed instanceof Number number) {
        chance *= number.doubleValue();
      } else if (!typeOf(condition, "condition").equals("survives_explosion")) {
        conditions.add(words(condition));
      }
    }
    return new Odds(
        chance, outer.rolls, conditions, concat(part.get("functions").items(), outer.functions));
  }

  private String words(DataNode condition) {
    String type = typeOf(condition, "condition");
    Stream<String> terms = condition.get("terms").items().stream().map(this::words);
    return switch (type) {
      case "inverted" -> names.word("not", words(condition.get("term")));
      case "any_of", "alternative" ->
          terms.collect(Collectors.joining(" " + names.messages().get("link.or") + " "));
      case "all_of" -> terms.collect(Collectors.joining(", "));
      default -> {
        String said =
            Values.leaves(condition.value()).entrySet().stream()
                .filter(leaf -> !leaf.getKey().matches("condition|type|block|entity|.*levels.*"))
                .map(
                    leaf ->
                        leaf.getKey().startsWith("properties.")
                                || !(leaf.getValue() instanceof String)
                            ? names.label(leaf.getKey().replaceFirst(".*\\.(?!min$|max$)", ""))
                                + " "
                                + leaf.getValue()
                            : names.label(
                                String.valueOf(leaf.getValue())
                                    .replaceAll(".*[:/]|_(dig|cut)$", "")))
                .collect(Collectors.joining(", "));
        yield said.isEmpty() ? names.label(type) : said;
      }
    };
  }

  private void add(String kind, String id, Odds odds) {
    Range count = Range.ONE;
    List<String> notes = new ArrayList<>(odds.conditions);
    for (DataNode function : odds.functions) {
      String type = typeOf(function, "function");
      List<String> when = function.get("conditions").items().stream().map(this::words).toList();
      if (type.equals("set_count")) {
        Range set =
            Range.of(function.get("count"))
                .plus(function.get("add").flag(false) ? count : new Range(0, 0));
        count = when.isEmpty() ? set : count;
        notes.addAll(
            when.isEmpty() ? List.of() : List.of(String.join(", ", when) + ": ×" + set.shown()));
      } else if (type.equals("limit_count") && function.get("limit").isObject()) {
        Range limit = Range.of(function.get("limit"));
        count =
            function.get("limit").get("max").isPresent()
                ? new Range(Math.max(count.least, limit.least), Math.min(count.most, limit.most))
                : count;
      } else if (type.matches("apply_bonus|looting_enchant|enchanted_count_increase")) {
        count =
            count.plus(
                function.get("parameters").get("extra").value() instanceof Number extra
                    ? new Range(0, extra.doubleValue())
                    : new Range(0, 0));
        notes.add(
            names.word(
                "more",
                names.label(Objects.toString(function.get("enchantment").value(), "looting"))));
      } else if (type.matches("enchant_.*|furnace_smelt")) {
        notes.add(String.join(": ", concat(when, List.of(names.label(type)))));
      }
    }
    if (odds.chance > 0) {
      rows.merge(
          Plain.object(
              kind,
              id,
              "chance",
              numeral(odds.chance),
              "rolls",
              odds.rolls.equals(Range.ONE) ? null : odds.rolls.shown(),
              "condition",
              notes.isEmpty() ? null : notes.stream().distinct().collect(Collectors.joining("; "))),
          count,
          (a, b) ->
              odds.chance == 1
                  ? a.plus(b)
                  : new Range(Math.min(a.least, b.least), a.most + b.most));
    }
  }
}
