package com.spawnite.wiki.internal.java;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Works out expressions from their text alone. A value is a boxed primitive, a string, a list, an
 * {@link Element} that is referred to, or a {@link Blank}.
 */
final class Evaluator {
  private static final Pattern LIST_FACTORY =
      Pattern.compile("(java\\.util\\.)?((List|Set|EnumSet)\\.of|Arrays\\.asList)");

  private final Compilation java;
  private final Map<VariableElement, Object> statics = new HashMap<>();
  private final Map<TypeElement, Map<String, VariableElement>> fields = new HashMap<>();

  /** What stands where there is no value. */
  enum Blank {
    NULL,
    /** Only running code knows it. */
    UNKNOWN
  }

  /** The code around an expression. */
  interface Scope {
    /** Returns the type in whose text the expression stands. */
    TypeElement type();

    /**
     * Returns the value of a local variable or of a field of {@code this}, or null for any other
     * expression.
     */
    default @Nullable Object variable(Tree name) {
      return null;
    }

    /** Handles an expression that is no constant, and that may change variables. */
    default Object run(Tree expression) {
      return Blank.UNKNOWN;
    }
  }

  Evaluator(Compilation java) {
    this.java = java;
  }

  Object value(Tree tree, Scope scope) {
    if (tree instanceof LiteralTree literal) {
      return Objects.requireNonNullElse(literal.getValue(), Blank.NULL);
    } else if (tree instanceof ParenthesizedTree inner) {
      return value(inner.getExpression(), scope);
    } else if (tree instanceof TypeCastTree cast) {
      return Arithmetic.cast(value(cast.getExpression(), scope), cast.getType().toString());
    } else if (tree instanceof BinaryTree both) {
      return Arithmetic.apply(
          both.getKind(),
          value(both.getLeftOperand(), scope),
          value(both.getRightOperand(), scope));
    } else if (tree instanceof UnaryTree unary && !tree.getKind().name().endsWith("CREMENT")) {
      return Arithmetic.apply(tree.getKind(), value(unary.getExpression(), scope));
    } else if (tree instanceof ConditionalExpressionTree choice
        && value(choice.getCondition(), scope) instanceof Boolean isFirst) {
      return value(isFirst ? choice.getTrueExpression() : choice.getFalseExpression(), scope);
    } else if (tree instanceof NewArrayTree array && array.getInitializers() != null) {
      return list(array.getInitializers().stream().map(item -> value(item, scope)).toList());
    } else if (tree instanceof MethodInvocationTree call
        && LIST_FACTORY.matcher(call.getMethodSelect().toString()).matches()) {
      return list(call.getArguments().stream().map(item -> value(item, scope)).toList());
    } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
      Object variable = scope.variable(tree);
      return variable != null ? variable : named(tree, scope);
    }
    return scope.run(tree);
  }

  static Object list(List<Object> items) {
    return items.contains(Blank.UNKNOWN) ? Blank.UNKNOWN : items;
  }

  private Object named(Tree tree, Scope scope) {
    VariableElement field;
    if (tree instanceof MemberSelectTree select) {
      String owner = select.getExpression().toString();
      TypeElement type = java.typeNamed(owner, scope.type());
      if (select.getIdentifier().contentEquals("class")) {
        return type != null ? type : owner.replaceFirst(".*\\.", "");
      }
      field = type == null ? null : fieldOf(type, select.getIdentifier().toString());
    } else {
      field = inScope(tree.toString(), scope.type());
    }
    return field != null && field.getModifiers().contains(Modifier.STATIC)
        ? valueOf(field)
        : scope.run(tree);
  }

  /** Finds a field that a type declares or inherits. */
  @Nullable VariableElement fieldOf(TypeElement type, String name) {
    return fields
        .computeIfAbsent(
            type,
            unused ->
                Stream.concat(Stream.of(type), java.supertypesOf(type).stream())
                    .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
                    .collect(
                        Collectors.toMap(
                            Object::toString, field -> field, (nearer, farther) -> nearer)))
        .get(name);
  }

  /** Looks in a type, in those around it, and then in the static imports. */
  private @Nullable VariableElement inScope(String name, TypeElement type) {
    Stream<TypeElement> imported =
        java.unitOf(type).getImports().stream()
            .filter(ImportTree::isStatic)
            .map(line -> (MemberSelectTree) line.getQualifiedIdentifier())
            .filter(
                select ->
                    select.getIdentifier().contentEquals(name)
                        || select.getIdentifier().contentEquals("*"))
            .sorted(Comparator.comparing(select -> select.getIdentifier().contentEquals("*")))
            .map(select -> java.typeNamed(select.getExpression().toString(), type))
            .filter(Objects::nonNull);
    return Stream.concat(
            Stream.<Element>iterate(
                    type, TypeElement.class::isInstance, Element::getEnclosingElement)
                .map(TypeElement.class::cast),
            imported)
        .map(owner -> fieldOf(owner, name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns a static field's value if it has a constant one, and otherwise the field, as a
   * reference.
   */
  Object valueOf(VariableElement field) {
    Object value = field.getConstantValue() != null ? field.getConstantValue() : statics.get(field);
    if (value == null) {
      boolean isFinal = field.getModifiers().contains(Modifier.FINAL);
      boolean isPlain =
          field.asType().getKind().isPrimitive()
              || field.asType().toString().matches("java.lang.String|.*\\[]");
      value =
          (isPlain && !isFinal) || field.getModifiers().contains(Modifier.PRIVATE)
              ? Blank.UNKNOWN
              : field;
      statics.put(field, value);
      if (isFinal
          && java.treeOf(field) instanceof VariableTree tree
          && tree.getInitializer() != null) {
        Object stated =
            Arithmetic.cast(
                value(tree.getInitializer(), () -> Compilation.ownerOf(field)),
                field.asType().toString());
        value = stated == Blank.UNKNOWN ? value : stated;
        statics.put(field, value);
      }
    }
    return value;
  }
}
