package com.spawnite.wiki.internal.java;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java's operators and casts on constants. Anything else gives {@link Evaluator.Blank#UNKNOWN}. */
final class Arithmetic {
  private static final Object UNKNOWN = Evaluator.Blank.UNKNOWN;

  private Arithmetic() {}

  /** Converts a value, or each item of a list, to a type that is given by its name. */
  static Object cast(Object value, String type) {
    if (value instanceof List<?> items) {
      return items.stream()
          .map(item -> cast(item, type.replaceFirst("(\\[]|\\.\\.\\.)$", "")))
          .toList();
    }
    Number number = numberOf(value);
    return number == null
        ? value
        : switch (type) {
          case "byte" -> (Object) (int) (byte) number.intValue();
          case "short" -> (Object) (int) (short) number.intValue();
          case "char" -> (Object) (char) number.intValue();
          case "int" -> (Object) number.intValue();
          case "long" -> (Object) number.longValue();
          case "float" -> (Object) number.floatValue();
          case "double" -> (Object) number.doubleValue();
          default -> value;
        };
  }

  private static @Nullable Number numberOf(Object value) {
    if (value instanceof Character letter) {
      return (int) letter;
    }
    return value instanceof Number number ? number : null;
  }

  static Object apply(Tree.Kind operator, Object operand) {
    return switch (operator) {
      case UNARY_PLUS -> apply(Tree.Kind.MULTIPLY, operand, 1);
      case UNARY_MINUS -> apply(Tree.Kind.MULTIPLY, operand, -1);
      case BITWISE_COMPLEMENT -> apply(Tree.Kind.XOR, operand, -1);
      default -> apply(Tree.Kind.XOR, operand, true);
    };
  }

  static Object apply(Tree.Kind operator, Object left, Object right) {
    if (operator == Tree.Kind.PLUS && (left instanceof String || right instanceof String)) {
      return Stream.of(left, right)
              .allMatch(
                  side ->
                      side instanceof String || side instanceof Boolean || numberOf(side) != null)
          ? "" + left + right
          : UNKNOWN;
    }
    if (left instanceof Boolean a && right instanceof Boolean b) {
      return switch (operator) {
        case AND, CONDITIONAL_AND -> a && b;
        case OR, CONDITIONAL_OR -> a || b;
        case XOR, NOT_EQUAL_TO -> !a.equals(b);
        default -> a.equals(b);
      };
    }
    Number a = numberOf(left);
    Number b = numberOf(right);
    if (a == null || b == null) {
      return UNKNOWN;
    }
    if (a instanceof Double || b instanceof Double) {
      return fractional(operator, a.doubleValue(), b.doubleValue());
    }
    if (a instanceof Float || b instanceof Float) {
      // A double holds enough digits that rounding its result gives the float's.
      return cast(fractional(operator, a.floatValue(), b.floatValue()), "float");
    }
    boolean isLong = a instanceof Long || (b instanceof Long && !operator.name().endsWith("SHIFT"));
    return cast(whole(operator, a.longValue(), b.longValue(), isLong), isLong ? "long" : "int");
  }

  private static Object fractional(Tree.Kind operator, double a, double b) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      default ->
          Double.isNaN(a + b) ? UNKNOWN : compared(operator, a == b ? 0 : Double.compare(a, b));
    };
  }

  private static Object whole(Tree.Kind operator, long a, long b, boolean isLong) {
    long distance = b & (isLong ? 63 : 31);
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? UNKNOWN : a / b;
      case REMAINDER -> b == 0 ? UNKNOWN : a % b;
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case LEFT_SHIFT -> a << distance;
      case RIGHT_SHIFT -> a >> distance;
      case UNSIGNED_RIGHT_SHIFT -> (isLong ? a : a & 0xFFFFFFFFL) >>> distance;
      default -> compared(operator, Long.compare(a, b));
    };
  }

  private static Object compared(Tree.Kind operator, int order) {
    return switch (operator) {
      case LESS_THAN -> order < 0;
      case LESS_THAN_EQUAL -> order <= 0;
      case GREATER_THAN -> order > 0;
      case GREATER_THAN_EQUAL -> order >= 0;
      case EQUAL_TO -> order == 0;
      case NOT_EQUAL_TO -> order != 0;
      default -> UNKNOWN;
    };
  }
}
