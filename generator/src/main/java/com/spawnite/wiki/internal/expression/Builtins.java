package com.spawnite.wiki.internal.expression;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import io.pebbletemplates.pebble.PebbleEngine;
import io.pebbletemplates.pebble.error.PebbleException;
import io.pebbletemplates.pebble.extension.Filter;
import io.pebbletemplates.pebble.extension.core.CoreExtension;
import io.pebbletemplates.pebble.extension.escaper.EscapeFilter;
import io.pebbletemplates.pebble.template.EvaluationContext;
import io.pebbletemplates.pebble.template.PebbleTemplate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The filters, tests and functions. Pebble's own filters are used, except those that could grow
 * without bound, lose digits, or change or reorder their input.
 */
final class Builtins {
  private static final Set<String> NOT_ON_TEXT =
      Set.of("date", "length", "numberformat", "reverse", "slice");
  private static final Pattern WIDE_FORMAT = Pattern.compile("%[^a-zA-Z%]{0,20}\\d{4}");
  private static final int MOST_DECIMALS = 100;
  private static final int KEPT_REGEXES = 100;

  private final Map<String, Builtin> filters = new TreeMap<>();
  private final Map<String, Regex> regexes = new HashMap<>();
  private final Budget budget;
  private final Operators operators;
  private final PebbleTemplate template;
  private final EvaluationContext context;

  Builtins(PebbleEngine engine, Operators operators, Budget budget, Locale locale) {
    this.budget = budget;
    this.operators = operators;
    this.template = engine.getLiteralTemplate("");
    this.context = new Context(locale);
    new CoreExtension().getFilters().forEach(this::adopt);
    filters.put(
        "default",
        new Builtin(List.of("default"), 1, (in, args) -> Operands.isEmpty(in) ? args.get(0) : in));
    filters.put(
        "merge", new Builtin(List.of("items"), 1, (in, args) -> operators.merge(in, args.get(0))));
    filters.put("raw", new Builtin(List.of(), 0, (in, args) -> in));
    adopt("escape", new EscapeFilter());
    add("abs", 0, (in, args) -> withNumber(in, BigDecimal::abs));
    add("first", 0, (in, args) -> end(in, true));
    add("last", 0, (in, args) -> end(in, false));
    add("sort", 0, (in, args) -> sorted(in, Operators::compare));
    add("rsort", 0, (in, args) -> sorted(in, (a, b) -> Operators.compare(b, a)));
    add("join", 0, (in, args) -> join(in, Operands.text(args.get(0))), "separator");
    add("replace", 1, (in, args) -> replace(Operands.text(in), args.get(0)), "replace_pairs");
    add("split", 1, (in, args) -> split(in, args.get(0), args.get(1)), "delimiter", "limit");
    add("match", 1, (in, args) -> match(in, regex(args.get(0))), "regex");
    add("number", 0, (in, args) -> Operands.parseNumber(Operands.requireOneReading(in)));
    add("round", 0, (in, args) -> round(in, Operands.integer(args.get(0), 0)), "digits");
    add("snake", 0, (in, args) -> Words.snake(String.valueOf(Values.text(in))));
    add("sum", 0, (in, args) -> sum(in));
  }

  private record Context(Locale locale) implements EvaluationContext {
    @Override
    public boolean isStrictVariables() {
      return false;
    }

    @Override
    public Locale getLocale() {
      return locale;
    }

    @Override
    public @Nullable Object getVariable(String key) {
      return null;
    }
  }

  Map<String, Builtin> filters() {
    return filters;
  }

  Map<String, Builtin> tests() {
    return Map.of(
        "null", test(Objects::isNull),
        "defined", test(Objects::nonNull),
        "empty", test(Operands::isEmpty),
        "iterable", test(value -> value instanceof List<?>),
        "map", test(value -> value instanceof Map<?, ?> || value instanceof LazyObject),
        "even", test(value -> Operands.integer(value, 1) % 2 == 0),
        "odd", test(value -> Operands.integer(value, 0) % 2 != 0));
  }

  Map<String, Builtin> functions() {
    Builtin.Body range = (in, args) -> operators.range(args.get(0), args.get(1), args.get(2));
    return Map.of(
        "min", extreme(Operators::compare),
        "max", extreme((a, b) -> Operators.compare(b, a)),
        "range", new Builtin(List.of("start", "end", "increment"), 2, range));
  }

  private static Builtin test(Predicate<@Nullable Object> holds) {
    return new Builtin(List.of(), 0, (in, args) -> holds.test(in));
  }

  private Builtin extreme(Comparator<@Nullable Object> order) {
    Builtin.Body least =
        (in, args) -> {
          budget.spendOn(args);
          Stream<@Nullable Object> items = args.stream().map(Operands::items).flatMap(List::stream);
          return items.filter(Objects::nonNull).min(order).orElse(null);
        };
    return new Builtin(List.of(), 1, least);
  }

  /** Adds a filter that gives nothing for nothing, and pays for what it reads. */
  private void add(String name, int required, Builtin.Body body, String... parameters) {
    Builtin.Body paid =
        (input, arguments) -> {
          Object whole = input instanceof LazyObject object ? object.whole() : input;
          budget.spendOn(whole);
          return whole == null ? null : body.apply(whole, arguments);
        };
    filters.put(name, new Builtin(List.of(parameters), required, paid));
  }

  private void adopt(String name, Filter filter) {
    List<String> names = Objects.requireNonNullElse(filter.getArgumentNames(), List.of());
    Builtin.Body body =
        (input, arguments) -> {
          Map<String, @Nullable Object> named = new HashMap<>();
          for (int i = 0; i < arguments.size(); i++) {
            named.put(
                names.isEmpty() ? Integer.toString(i) : names.get(i), toPebble(arguments.get(i)));
          }
          Object given = NOT_ON_TEXT.contains(name) ? toPebble(input) : Operands.text(input);
          if (name.equals("format")) {
            checkFormat(Operands.text(input), arguments);
          }
          try {
            return fromPebble(filter.apply(given, named, template, context, 1));
          } catch (ExpressionException e) {
            throw e;
          } catch (RuntimeException e) {
            String why =
                e instanceof PebbleException said
                    ? ": " + said.getPebbleMessage().replaceFirst("\\. Actual type.*", "")
                    : "";
            throw new ExpressionException(
                "the filter " + name + " fails on " + Operands.describe(input) + why,
                "check its input and its arguments " + names);
          }
        };
    add(name, 0, body, names.toArray(String[]::new));
  }

  private void checkFormat(String format, List<@Nullable Object> arguments) {
    if (WIDE_FORMAT.matcher(format).find()) {
      throw ExpressionException.pastLimit("a format is wider than 999", "make it narrower");
    }
    int longest = arguments.stream().mapToInt(one -> Operands.text(one).length()).max().orElse(0);
    budget.spendOnText(format.chars().filter(c -> c == '%').count() * longest);
    if (format.length() > Budget.LONGEST_TEXT / 250) {
      throw ExpressionException.pastLimit("a format is too long", "join its parts with ~");
    }
  }

  private static @Nullable Object toPebble(@Nullable Object value) {
    BigDecimal number = value instanceof Number ? Operands.number(Operands.plain(value)) : null;
    if (number != null) {
      return number.scale() == 0 && number.precision() < 19 ? (Object) number.longValue() : number;
    }
    return value instanceof List<?> list ? new ArrayList<>(list) : value;
  }

  private @Nullable Object fromPebble(@Nullable Object value) {
    if (value == null || value instanceof List<?>) {
      return value;
    }
    String text = value.toString();
    budget.spendOnText(text.length());
    return value instanceof Number ? new Numeral(text) : text;
  }

  private static @Nullable Object match(@Nullable Object value, Regex regex) {
    if (!(value instanceof List<?> list)) {
      return regex.find(Operands.text(value));
    }
    Stream<String> texts = list.stream().filter(Values::isScalar).map(Operands::text);
    return texts.map(regex::find).filter(Objects::nonNull).toList();
  }

  private Object split(@Nullable Object text, @Nullable Object by, @Nullable Object limit) {
    return regex(by).split(Operands.text(text), Operands.integer(limit, 0));
  }

  private Regex regex(@Nullable Object written) {
    if (regexes.size() > KEPT_REGEXES) {
      regexes.clear();
    }
    return regexes.computeIfAbsent(Operands.text(written), text -> new Regex(text, budget));
  }

  private static @Nullable Object withNumber(
      @Nullable Object value, UnaryOperator<BigDecimal> change) {
    BigDecimal number = Operands.number(value);
    return number == null ? null : change.apply(number);
  }

  private static @Nullable Object round(@Nullable Object value, int digits) {
    int scale = Math.max(-MOST_DECIMALS, Math.min(MOST_DECIMALS, digits));
    return withNumber(
        value, number -> Operands.settled(number).setScale(scale, RoundingMode.HALF_UP));
  }

  private static @Nullable Object end(@Nullable Object value, boolean isFirst) {
    List<@Nullable Object> items =
        value instanceof String text
            ? text.codePoints().<@Nullable Object>mapToObj(Character::toString).toList()
            : Operands.items(value);
    return items.isEmpty() ? null : items.get(isFirst ? 0 : items.size() - 1);
  }

  private static Object sorted(@Nullable Object value, Comparator<@Nullable Object> order) {
    return Operands.items(value).stream().filter(Objects::nonNull).sorted(order).toList();
  }

  private static Object sum(@Nullable Object value) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Object item : value instanceof Map<?, ?> map ? map.values() : Operands.items(value)) {
      BigDecimal number = requireNonNullElse(Operands.number(item), BigDecimal.ZERO);
      sum = sum.add(number, Operands.PRECISION);
    }
    return sum;
  }

  private String join(@Nullable Object value, String separator) {
    List<String> texts =
        Operands.items(value).stream().filter(Objects::nonNull).map(Operands::text).toList();
    budget.spendOnText(
        texts.stream().mapToLong(text -> (long) text.length() + separator.length()).sum());
    return String.join(separator, texts);
  }

  private String replace(String text, @Nullable Object pairs) {
    if (!(pairs instanceof Map<?, ?> map)) {
      throw new ExpressionException(
          "the filter replace needs an object", "write replace({'old': 'new'})");
    }
    String result = text;
    for (Map.Entry<?, ?> pair : map.entrySet()) {
      String with = Matcher.quoteReplacement(Operands.text(pair.getValue()));
      result = regex(Pattern.quote(pair.getKey().toString())).replaceAll(result, with);
    }
    return result;
  }
}
