package com.spawnite.wiki.internal.expression;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import io.pebbletemplates.pebble.node.expression.AddExpression;
import io.pebbletemplates.pebble.node.expression.BinaryExpression;
import io.pebbletemplates.pebble.node.expression.ConcatenateExpression;
import io.pebbletemplates.pebble.node.expression.ContainsExpression;
import io.pebbletemplates.pebble.node.expression.DivideExpression;
import io.pebbletemplates.pebble.node.expression.EqualsExpression;
import io.pebbletemplates.pebble.node.expression.GreaterThanEqualsExpression;
import io.pebbletemplates.pebble.node.expression.GreaterThanExpression;
import io.pebbletemplates.pebble.node.expression.LessThanEqualsExpression;
import io.pebbletemplates.pebble.node.expression.LessThanExpression;
import io.pebbletemplates.pebble.node.expression.ModulusExpression;
import io.pebbletemplates.pebble.node.expression.MultiplyExpression;
import io.pebbletemplates.pebble.node.expression.NotEqualsExpression;
import io.pebbletemplates.pebble.node.expression.RangeExpression;
import io.pebbletemplates.pebble.node.expression.SubtractExpression;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the operators do: exact decimals, and nothing where an operand is nothing. */
record Operators(Budget budget) {
  private static final int LONGEST_RANGE = 10_000;

  interface Operator {
    @Nullable Object apply(@Nullable Object left, @Nullable Object right);
  }

  /** Returns the operator that a node of Pebble's stands for, if it reads both of its operands. */
  @Nullable Operator of(BinaryExpression<?> node) {
    return Map.ofEntries(
            is(AddExpression.class, this::add),
            is(SubtractExpression.class, arithmetic((a, b) -> a.subtract(b, Operands.PRECISION))),
            is(MultiplyExpression.class, arithmetic((a, b) -> a.multiply(b, Operands.PRECISION))),
            is(
                DivideExpression.class,
                arithmetic((a, b) -> a.divide(divisor(b), Operands.PRECISION))),
            is(ModulusExpression.class, arithmetic((a, b) -> a.remainder(divisor(b)))),
            is(EqualsExpression.class, this::areEqual),
            is(NotEqualsExpression.class, (a, b) -> !areEqual(a, b)),
            is(LessThanExpression.class, comparison(order -> order < 0)),
            is(LessThanEqualsExpression.class, comparison(order -> order <= 0)),
            is(GreaterThanExpression.class, comparison(order -> order > 0)),
            is(GreaterThanEqualsExpression.class, comparison(order -> order >= 0)),
            is(ConcatenateExpression.class, this::concatenate),
            is(ContainsExpression.class, this::contains),
            is(RangeExpression.class, (a, b) -> range(a, b, null)))
        .get(node.getClass());
  }

  private static Map.Entry<Class<?>, Operator> is(Class<?> node, Operator operator) {
    return Map.entry(node, operator);
  }

  private static Operator arithmetic(BinaryOperator<BigDecimal> operation) {
    return (left, right) -> {
      BigDecimal a = Operands.number(left);
      BigDecimal b = Operands.number(right);
      return a == null || b == null ? null : Operands.bounded(operation.apply(a, b));
    };
  }

  private static BigDecimal divisor(BigDecimal number) {
    if (number.signum() == 0) {
      throw new ExpressionException("it divides by zero", "test for that: b != 0 ? a / b : null");
    }
    return number;
  }

  @Nullable Object add(@Nullable Object left, @Nullable Object right) {
    if (left instanceof String a
        && right instanceof String b
        && !(a.isEmpty() && b.isEmpty())
        && !areNumbers(a, b)) {
      return concatenate(a, b);
    }
    return left instanceof List<?>
        ? merge(left, right)
        : arithmetic((a, b) -> a.add(b, Operands.PRECISION)).apply(left, right);
  }

  private String concatenate(@Nullable Object left, @Nullable Object right) {
    String a = Operands.text(left);
    String b = Operands.text(right);
    budget.spendOnText((long) a.length() + b.length());
    return a + b;
  }

  /** Joins two objects, of which the second wins, or else two lists. */
  @Nullable Object merge(@Nullable Object left, @Nullable Object right) {
    Object a = Operands.plain(left);
    Object b = Operands.plain(right);
    budget.spendOn(a);
    budget.spendOn(b);
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    if (a instanceof Map<?, ?> && b instanceof Map<?, ?>) {
      Map<String, @Nullable Object> both = new LinkedHashMap<>(Values.object(a));
      both.putAll(Values.object(b));
      return both;
    }
    List<@Nullable Object> both = new ArrayList<>(Operands.items(a));
    both.addAll(Operands.items(b));
    return both;
  }

  /** Numbers are equal by value. Other single values are equal by their text, as in a link. */
  private boolean areEqual(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return left == null && right == null;
    }
    if ((left instanceof Number || Operands.isSigned(left))
        && (right instanceof Number || Operands.isSigned(right))) {
      return compare(left, right) == 0;
    }
    Object a = Operands.plain(left);
    Object b = Operands.plain(right);
    budget.spendOn(a);
    return Values.isScalar(a)
        ? Objects.equals(Values.text(a), Values.text(b))
        : Objects.equals(a, b);
  }

  private static Operator comparison(IntPredicate holds) {
    return (a, b) ->
        Operands.isEmpty(a) || Operands.isEmpty(b) ? null : (Object) holds.test(compare(a, b));
  }

  /** Orders two texts, or two numbers. Nothing comes first. */
  static int compare(@Nullable Object left, @Nullable Object right) {
    if (left instanceof String a && right instanceof String b && !areNumbers(a, b)) {
      return a.compareTo(b);
    }
    BigDecimal a = Operands.number(left);
    BigDecimal b = Operands.number(right);
    return a == null || b == null
        ? Boolean.compare(a != null, b != null)
        : Operands.settled(a).compareTo(Operands.settled(b));
  }

  private boolean contains(@Nullable Object whole, @Nullable Object part) {
    if (whole == null || part == null) {
      return false;
    }
    if (whole instanceof List<?> list) {
      return Operands.items(part).stream()
          .allMatch(
              wanted -> {
                budget.spend(list.size());
                return list.stream().anyMatch(item -> areEqual(item, wanted));
              });
    }
    if (!Values.isScalar(whole)) {
      return attribute(whole, part) != null;
    }
    String text = Operands.text(whole);
    String wanted = Operands.text(part);
    budget.spend(text.length() * (1L + wanted.length() / Budget.STEPS_PER_VALUE));
    return text.contains(wanted);
  }

  /** Reads an object's key or a list's position. A list's key is that key of each element. */
  @Nullable Object attribute(@Nullable Object owner, @Nullable Object key) {
    if (key == null) {
      return null;
    }
    if (!(owner instanceof List<?> list)) {
      String name = Operands.text(key);
      return owner instanceof LazyObject object ? object.get(name) : Values.object(owner).get(name);
    }
    if (key instanceof Number) {
      int index = Operands.integer(key, 0);
      return index >= 0 && index < list.size() ? list.get(index) : null;
    }
    budget.spend((long) list.size() * Budget.STEPS_PER_VALUE);
    List<Object> each =
        list.stream().map(item -> attribute(item, key)).filter(Objects::nonNull).toList();
    return each.isEmpty() ? null : each;
  }

  @Nullable Object range(@Nullable Object first, @Nullable Object last, @Nullable Object step) {
    if (first == null || last == null) {
      return null;
    }
    long from = Operands.integer(first, 0);
    long by = Operands.integer(step, 1);
    long count = by == 0 ? Long.MAX_VALUE : Math.floorDiv(Operands.integer(last, 0) - from, by) + 1;
    if (count > LONGEST_RANGE) {
      throw ExpressionException.pastLimit(
          "a range has more than " + Words.count(LONGEST_RANGE, "number"), "make it shorter");
    }
    budget.spend(Math.max(0, count) * Budget.STEPS_PER_VALUE * Budget.STEPS_PER_VALUE);
    return LongStream.range(0, count)
        .mapToObj(i -> new Numeral(Long.toString(from + i * by)))
        .toList();
  }

  /** Tells whether two texts are a sheet's numbers, which must not be joined or sorted as words. */
  private static boolean areNumbers(String a, String b) {
    return Stream.of(a, b)
        .allMatch(text -> Operands.isSigned(text) || Operands.hasTwoReadings(text));
  }
}
