package com.spawnite.wiki.internal.graph.query;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code where} and {@code sort} of {@code ::entries}. */
public record EntryQuery(List<Condition> conditions, List<String> sort) {
  private static final Pattern COMPARISON =
      Pattern.compile("(?s)(.*?)\\s*(!=|<=|>=|==?|<|>)\\s*(.*)");
  private static final Pattern SECOND_CONDITION = Pattern.compile("[\\s&|;][\\w.]+\\s?(!=|[=<>])");

  /** One condition. A quote opens only after an operator, so {@code Bob's} needs none. */
  private static final Pattern UP_TO_COMMA =
      Pattern.compile("(?s)(?:[=<>]\\s*+(['\"]).*?\\1(?=\\s*+(?:,|$))|[^,])++");

  /** One comparison. With no operator, it holds when the property is present and not false. */
  record Condition(String path, String operator, Comparand operand, boolean isQuoted) {
    /** Is false for a malformed one, such as {@code price>} or {@code price=3 and slot=hand}. */
    boolean isReadable() {
      return operator.isEmpty()
          || !(path.isEmpty()
              || (operand.text().isEmpty() && !operator.endsWith("="))
              || (!isQuoted && SECOND_CONDITION.matcher(operand.text()).find()));
    }

    boolean holdsFor(EntryNode entry) {
      Object value = valueOf(entry, path);
      if (operator.isEmpty()) {
        return isPresent(value);
      }
      IntStream orders =
          comparands(value).stream()
              // A "tbd" among prices is neither above 100 nor below it.
              .filter(item -> Objects.equals(item.unit(), operand.unit()))
              .mapToInt(item -> item.compareTo(operand));
      return switch (operator) {
        case "!=" -> orders.noneMatch(order -> order == 0);
        case "<" -> orders.anyMatch(order -> order < 0);
        case "<=" -> orders.anyMatch(order -> order <= 0);
        case ">" -> orders.anyMatch(order -> order > 0);
        case ">=" -> orders.anyMatch(order -> order >= 0);
        default -> orders.anyMatch(order -> order == 0);
      };
    }
  }

  public static EntryQuery parse(@Nullable String where, @Nullable String sort) {
    List<Condition> conditions = new ArrayList<>();
    Matcher next = UP_TO_COMMA.matcher(where == null ? "" : where);
    while (next.find()) {
      String text = next.group().strip();
      Matcher parts = COMPARISON.matcher(text);
      if (parts.matches()) {
        String written = parts.group(3);
        String operand = unquoted(written);
        // In a='b' and c='d', the first and the last quote are no pair.
        boolean isQuoted = !operand.equals(written) && operand.indexOf(written.charAt(0)) < 0;
        conditions.add(
            new Condition(parts.group(1), parts.group(2), Comparand.of(operand), isQuoted));
      } else if (!text.isEmpty()) {
        conditions.add(new Condition(text, "", Comparand.of(""), false));
      }
    }
    return new EntryQuery(conditions, list(sort));
  }

  public static List<String> list(@Nullable String commaSeparated) {
    String[] parts = requireNonNullElse(commaSeparated, "").split(",");
    return Stream.of(parts).map(String::strip).filter(part -> !part.isEmpty()).toList();
  }

  /** Tells whether the path names a field that every entry has besides its properties. */
  public static boolean isOwnField(String path) {
    return path.equals("name") || path.equals("description");
  }

  static boolean isPresent(@Nullable Object value) {
    return value != null && !value.equals(false);
  }

  /** Returns a scalar, or the scalars of a list. */
  static List<Comparand> comparands(@Nullable Object value) {
    List<@Nullable Object> items =
        value instanceof List ? Values.list(value) : Collections.singletonList(value);
    return items.stream().map(Values::text).filter(Objects::nonNull).map(Comparand::of).toList();
  }

  static @Nullable Object valueOf(EntryNode entry, String path) {
    Object value = Values.at(entry.properties(), path);
    if (value != null || !isOwnField(path)) {
      return value;
    }
    return path.equals("name") ? entry.name() : entry.description();
  }

  public List<String> paths() {
    return Stream.concat(
            conditions.stream().map(Condition::path), sort.stream().map(EntryQuery::unsigned))
        .toList();
  }

  public boolean isReadable() {
    return conditions.stream().allMatch(Condition::isReadable);
  }

  List<EntryNode> select(List<EntryNode> entries, Function<String, PropertyIndex> indexes) {
    Comparator<EntryNode> order = Comparator.comparingInt(entry -> 0);
    for (String key : sort) {
      Comparator<Comparand> direction =
          key.startsWith("-") ? Comparator.reverseOrder() : Comparator.naturalOrder();
      Map<EntryNode, Comparand> parsed = new HashMap<>();
      Function<EntryNode, @Nullable Comparand> parse = entry -> sortKey(entry, unsigned(key));
      order =
          order.thenComparing(
              entry -> parsed.computeIfAbsent(entry, parse), Comparator.nullsLast(direction));
    }
    return candidates(entries, indexes)
        .filter(entry -> conditions.stream().allMatch(condition -> condition.holdsFor(entry)))
        .sorted(order)
        .toList();
  }

  /** Returns the entries that the narrowest property lets through, in their order. */
  private Stream<EntryNode> candidates(
      List<EntryNode> entries, Function<String, PropertyIndex> indexes) {
    return conditions.stream()
        .filter(condition -> !condition.operator().equals("!="))
        .collect(Collectors.groupingBy(Condition::path))
        .entrySet()
        .stream()
        .map(onPath -> indexes.apply(onPath.getKey()).candidates(onPath.getValue()))
        .min(Comparator.comparingInt(List::size))
        .map(positions -> positions.stream().sorted().distinct().map(entries::get))
        .orElseGet(entries::stream);
  }

  private static @Nullable Comparand sortKey(EntryNode entry, String path) {
    String text = Values.text(valueOf(entry, path));
    return text == null ? null : Comparand.of(text);
  }

  private static String unquoted(String operand) {
    boolean quoted =
        operand.length() > 1
            && "'\"".indexOf(operand.charAt(0)) >= 0
            && operand.charAt(operand.length() - 1) == operand.charAt(0);
    return quoted ? operand.substring(1, operand.length() - 1) : operand;
  }

  private static String unsigned(String key) {
    return key.startsWith("-") || key.startsWith("+") ? key.substring(1) : key;
  }
}
