package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How one record is laid over another.
 *
 * @param mergeBy for each key of a list, the key by which its elements are paired
 * @param append the keys of the lists that are joined
 * @param stop the key that, where it is false, keeps an object from inheriting
 * @param changes the keys under which a record has numbers to add to, or to multiply, what it
 *     inherits
 */
record Merging(
    Map<String, String> mergeBy,
    List<String> append,
    @Nullable String stop,
    Map<String, BinaryOperator<BigDecimal>> changes) {
  static Merging read(DataNode setting) {
    Map<String, BinaryOperator<BigDecimal>> changes = new LinkedHashMap<>();
    setting
        .get("add")
        .texts()
        .forEach(key -> changes.put(key, (a, b) -> a.add(b, MathContext.DECIMAL64)));
    setting
        .get("multiply")
        .texts()
        .forEach(key -> changes.put(key, (a, b) -> a.multiply(b, MathContext.DECIMAL64)));
    return new Merging(
        setting.get("mergeBy").textsByKey(),
        setting.get("append").texts(),
        setting.get("stop").text(),
        changes);
  }

  boolean stops(@Nullable Object own) {
    return stop != null
        && Values.object(own).containsKey(stop)
        && !Operands.isTrue(Values.object(own).get(stop));
  }

  boolean joins(String key) {
    return mergeBy.containsKey(key) || append.contains(key);
  }

  /** Returns the base's elements, each under its own pair, and then the rest of its own. */
  List<Object> joined(String key, @Nullable Object own, @Nullable Object base) {
    Map<Object, Object> all = new LinkedHashMap<>();
    for (DataNode list : List.of(DataNode.quiet(base), DataNode.quiet(own))) {
      for (DataNode item : list.items().stream().filter(DataNode::isPresent).toList()) {
        Object name = Values.object(item.value()).get(mergeBy.getOrDefault(key, ""));
        all.merge(
            name == null ? new Object() : name,
            requireNonNull(item.value()),
            (lower, upper) -> Overlay.of(item, item.with(lower)));
      }
    }
    return List.copyOf(all.values());
  }

  private Map<String, @Nullable Object> withoutStops(Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> rest = DataMap.copyOf(object);
    rest.remove(stop);
    rest.replaceAll(
        (key, value) -> value instanceof Map<?, ?> ? withoutStops(Values.object(value)) : value);
    return rest;
  }

  /** Applies a record's changes to its values, and takes out the keys that only steer the merge. */
  Map<String, @Nullable Object> changed(Map<String, @Nullable Object> record) {
    Map<String, @Nullable Object> result = stop == null ? record : withoutStops(record);
    for (Map.Entry<String, BinaryOperator<BigDecimal>> change : changes.entrySet()) {
      result = changed(result, Values.object(record.get(change.getKey())), change.getValue());
      result.remove(change.getKey());
    }
    return result;
  }

  private static Map<String, @Nullable Object> changed(
      Map<String, @Nullable Object> values,
      Map<String, @Nullable Object> by,
      BinaryOperator<BigDecimal> change) {
    Map<String, @Nullable Object> result = DataMap.copyOf(values);
    by.forEach(
        (key, operand) ->
            result.computeIfPresent(
                key,
                (same, old) ->
                    old instanceof Numeral a && operand instanceof Numeral b
                        ? new Numeral(change.apply(a.decimal(), b.decimal()).toString())
                        : old instanceof Map<?, ?>
                            ? changed(Values.object(old), Values.object(operand), change)
                            : old));
    return result;
  }
}
